"""Tricks and the Phantom on a web page: a step for each move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gamecore.models import MatchMove
from gamecore.rules.base import Move
from gamecore.rules.phantom import CrimeView, Suspect, View
from gamecore.rules.phantom.seating import FOURTH_PLACE
from telegrambot.art.lettering import CLUE_NAMES
from telegrambot.games.drawing import Drawing, Moment, Played, Step
from telegrambot.games.phantom.reveal import points_earned, reasoning
from telegrambot.games.phantom.words import POSITIONS, card_name, crime_title, place_label, signed
from telegrambot.text import plain, plain_text
from telegrambot.ui.score_chart import score_chart


@dataclass(frozen=True)
class Card:
    name: str
    picture: str


class PhantomDrawing(Drawing):
    template = "phantom/drawing.html"
    stylesheet = "phantom/drawing.css"

    def steps(self, moves: Sequence[Played], seats: int) -> list[Step]:
        found, guesses = [], 0
        for count, move in enumerate(moves, 1):
            if move.data["do"] != "lead":
                found.append(Step(count, guesses // seats + 1))
            guesses += move.data["do"] == "guess"
        return found

    def chapter_name(self, chapter: int) -> str:
        return plain_text("Crime {number}", number=chapter)

    def describe(self, move: Move, labels: Sequence[str]) -> str:
        match move["do"]:
            case "discard":
                return plain_text("Discard: {card}", card=card_name(move["card"]))
            case "play":
                card, clue = card_name(move["card"]), _clue(move["token"])
                return plain_text("Card: {card}, clue: {clue}", card=card, clue=clue)
            case "guess":
                return plain_text("Magnifier → {place}", place=place_label(labels, _guessed(move)))
        return plain_text("The match ends on its scores")

    def describe_button(self, arguments: Sequence[str], labels: Sequence[str]) -> str:
        letters = {str(position): letter for position, letter in enumerate(POSITIONS)}
        match arguments:
            case ["discard", position] if position in letters:
                return plain_text("Discard {letter}", letter=letters[position])
            case ["play", position, colour] | ["ahead", _, position, colour] if (
                position in letters and colour in CLUE_NAMES
            ):
                card, clue = letters[position], _clue(colour)
                return plain_text("Card: {card}, clue: {clue}", card=card, clue=clue)
            case ["guess", place] if place in map(str, range(FOURTH_PLACE + 1)):
                return plain_text("Magnifier → {place}", place=place_label(labels, int(place)))
            case ["hand"]:
                return plain_text("🃏 My hand")
            case ["summary"]:
                return plain_text("📋 Summary card")
            case ["revoke"]:
                return plain_text("↩️ Take my choice back")
        return ""

    def scene(self, moment: Moment) -> dict[str, Any]:
        view: View = moment.view
        labels, chapter = moment.labels, moment.step.chapter
        crime = view.crimes[chapter - 1] if chapter <= len(view.crimes) else view.table
        result = crime.result if crime else None
        history = [(0,) * view.seats, *(past.result.scores for past in view.crimes if past.result)]
        return {
            "title": plain(crime_title(crime)) if crime else self.chapter_name(chapter),
            "caption": plain_text("The cards are turned over") if result else _caption(moment),
            "timed_out": moment.last_move.source == MatchMove.Source.TIMEOUT,
            "places": _places(moment, crime) if crime else [],
            "culprit": result
            and {
                "card": card_name(result.verdict.culprit),
                "owner": place_label(labels, result.culprit_place),
            },
            "reasoning": [plain(line) for line in reasoning(crime)] if crime and result else [],
            "hands": [
                {
                    "number": hand.seat + 1,
                    "initial": _initial(labels[hand.seat]),
                    "label": place_label(labels, hand.investigator),
                    "cards": [_card(moment, card) for card in hand.cards],
                    "discard": hand.discard and _card(moment, hand.discard),
                }
                for hand in view.hands
                if hand.cards or hand.discard
            ],
            "shown": [] if result else [_card(moment, card) for card in view.shown],
            "centre": [_card(moment, card) for card in view.rounds[-1].centre],
            "standings": [_standing(view, crime, seat, label) for seat, label in enumerate(labels)],
            "target": view.target,
            "overtime": view.overtime and not view.winners,
            "chart": score_chart(history, view.target, [_initial(label) for label in labels]),
        }


def _caption(moment: Moment) -> str:
    """Only what the whole table saw of the move."""
    move, seat = moment.last_move.data, moment.last_move.seat
    name = "" if seat is None else moment.mover or moment.labels[seat]
    match move["do"]:
        case "deal":
            return plain_text("The cards are dealt")
        case "discard":
            return plain_text("{name} discards a card", name=name)
        case "play":
            clue = _clue(move["token"])
            return plain_text("{name} plays a card. The clue: {clue}", name=name, clue=clue)
        case "guess":
            place = place_label(moment.labels, _guessed(move))
            return plain_text("{name} puts a magnifier on {place}", name=name, place=place)
    return plain_text("The match ends on its scores")


def _places(moment: Moment, crime: CrimeView) -> list[dict[str, Any]]:
    result, move = crime.result, moment.last_move.data
    cleared = [clearing.cleared for clearing in result.verdict.clearings] if result else []

    def place(suspect: Suspect) -> dict[str, Any]:
        return {
            "number": None if suspect.seat is None else suspect.seat + 1,
            "initial": "" if suspect.seat is None else _initial(moment.labels[suspect.seat]),
            "label": place_label(moment.labels, suspect.place),
            "card": suspect.card and _card(moment, suspect.card),
            "token": suspect.token,
            "clue": suspect.token and _clue(suspect.token),
            "face_down": result is None and suspect.token is not None,
            "lead": suspect.place == crime.lead,
            "culprit": result is not None and suspect.place == result.culprit_place,
            "cleared": suspect.card in cleared,
            "fresh": move["do"] == "play" and move["investigator"] == suspect.place,
            "magnifiers": [(seat + 1, moment.labels[seat]) for seat in suspect.magnifiers],
        }

    # Each card keeps its place from crime to crime, as on a real table.
    return [place(suspect) for suspect in crime.suspects]


def _standing(view: View, crime: CrimeView | None, seat: int, label: str) -> dict[str, Any]:
    standing: dict[str, Any] = {
        "number": seat + 1,
        "initial": _initial(label),
        "label": label,
        "score": view.scores[seat],
    }
    if crime and crime.result:
        change = view.scores[seat] - crime.scores_before[seat]
        standing["change"] = signed(change) if change else ""
        standing["lost"] = change < 0
        standing["awards"] = [plain(line) for line in points_earned(crime, seat)]
    return standing


def _initial(label: str) -> str:
    return next(filter(str.isalnum, label), label[:1])


def _card(moment: Moment, number: int) -> Card:
    return Card(card_name(number), moment.picture_url(f"phantom-{number}"))


def _clue(colour: str) -> str:
    return plain_text(CLUE_NAMES[colour])


def _guessed(move: Move) -> int:
    return FOURTH_PLACE if move["on"] == "fourth" else int(move["on"])
