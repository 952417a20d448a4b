"""Tricks and the Phantom on a web page: a step for each move."""

from collections.abc import Sequence
from typing import Any

from gamecore.models import MatchMove
from gamecore.rules.base import Move
from gamecore.rules.phantom import View
from gamecore.rules.phantom.seating import FOURTH_PLACE
from telegrambot.art.lettering import CLUE_NAMES
from telegrambot.games.drawing import Drawing, Moment, Played, Step
from telegrambot.games.phantom import layout
from telegrambot.games.phantom.words import POSITIONS, card_name, crime_title, place_label
from telegrambot.text import plain, plain_text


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
        labels, chapter, move = moment.labels, moment.step.chapter, moment.last_move.data
        crime = view.crimes[chapter - 1] if chapter <= len(view.crimes) else view.table
        solved = crime if crime and crime.result else None

        def card(number: int) -> layout.Card:
            return layout.card(number, moment.picture_url)

        return {
            "title": plain(crime_title(crime)) if crime else self.chapter_name(chapter),
            "caption": plain_text("The cards are turned over") if solved else _caption(moment),
            "timed_out": moment.last_move.source == MatchMove.Source.TIMEOUT,
            "places": layout.places(crime, labels, moment.picture_url) if crime else [],
            "fresh": move["investigator"] if move["do"] == "play" else None,
            "verdict": solved and layout.verdict(solved, labels),
            "hands": [
                {
                    "player": layout.player(hand.seat, labels),
                    "label": place_label(labels, hand.investigator),
                    "cards": [card(number) for number in hand.cards],
                    "discard": hand.discard and card(hand.discard),
                }
                for hand in view.hands
                if hand.cards or hand.discard
            ],
            "shown": [] if solved else [card(number) for number in view.shown],
            "centre": [card(number) for number in view.rounds[-1].centre],
            "standings": layout.standings(view, solved, labels),
            "overtime": view.overtime and not view.winners,
            **layout.chart(view, labels),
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


def _clue(colour: str) -> str:
    return plain_text(CLUE_NAMES[colour])


def _guessed(move: Move) -> int:
    return FOURTH_PLACE if move["on"] == "fourth" else int(move["on"])
