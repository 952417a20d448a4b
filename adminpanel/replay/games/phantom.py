"""Tricks and the Phantom: a step for each move. A crime's last guess turns its cards over."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from adminpanel.replay.art import picture_url
from adminpanel.replay.games import Moment, Played, Step
from adminpanel.replay.games.score_chart import score_chart
from gamecore.models import MatchMove
from gamecore.rules.base import Move
from gamecore.rules.phantom import CrimeView, Suspect, View
from gamecore.rules.phantom.table import FOURTH_PLACE
from telegrambot import text as bot
from telegrambot.art.lettering import CLUE_NAMES
from telegrambot.games.phantom.reveal import EARNED, reasoning
from telegrambot.games.phantom.words import card_name, crime_title, place_label, signed


@dataclass(frozen=True)
class Card:
    name: str
    picture: str


def steps(moves: Sequence[Played], seats: int) -> list[Step]:
    found, guesses = [], 0
    for count, move in enumerate(moves, 1):
        if move.data["do"] != "lead":
            found.append(Step(count, guesses // seats + 1))
        guesses += move.data["do"] == "guess"
    return found


def chapter_name(chapter: int) -> str:
    return _("Crime %(number)s") % {"number": chapter}


def describe(move: Move, labels: Sequence[str]) -> str:
    match move["do"]:
        case "discard":
            return _("Discard: %(card)s") % {"card": card_name(move["card"])}
        case "play":
            values = {"card": card_name(move["card"]), "clue": _clue(move["token"])}
            return _("Card: %(card)s, clue: %(clue)s") % values
        case "guess":
            return _("Magnifier → %(place)s") % {"place": _place_name(labels, _guessed(move))}
    return _("The match ends on its scores")


def scene(moment: Moment) -> dict[str, Any]:
    view: View = moment.view
    labels, chapter = moment.labels, moment.step.chapter
    crime = view.crimes[chapter - 1] if chapter <= len(view.crimes) else view.table
    result = crime.result if crime else None
    history = [(0,) * view.seats, *(past.result.scores for past in view.crimes if past.result)]
    return {
        "title": bot.plain(crime_title(crime)) if crime else chapter_name(chapter),
        "caption": _("The cards are turned over") if result else _caption(moment),
        "timed_out": moment.last_move.source == MatchMove.Source.TIMEOUT,
        "places": _places(moment, crime) if crime else [],
        "culprit": result
        and {
            "card": card_name(result.verdict.culprit),
            "owner": _place_name(labels, result.culprit_place),
        },
        "reasoning": [bot.plain(line) for line in reasoning(crime)] if crime and result else [],
        "hands": [
            {
                "number": hand.seat + 1,
                "initial": _initial(labels[hand.seat]),
                "label": _place_name(labels, hand.investigator),
                "cards": [_card(card) for card in hand.cards],
                "discard": hand.discard and _card(hand.discard),
            }
            for hand in view.hands
            if hand.cards or hand.discard
        ],
        "shown": [] if result else [_card(card) for card in view.shown],
        "centre": [_card(card) for card in view.rounds[-1].centre],
        "standings": [_standing(view, crime, seat, label) for seat, label in enumerate(labels)],
        "target": view.target,
        "overtime": view.overtime and not view.winners,
        "chart": score_chart(history, view.target, [_initial(label) for label in labels]),
    }


def _caption(moment: Moment) -> str:
    """Only what the whole table saw of the move."""
    move, seat = moment.last_move.data, moment.last_move.seat
    name = "" if seat is None else moment.labels[seat]
    match move["do"]:
        case "deal":
            return _("The cards are dealt")
        case "discard":
            return _("%(name)s discards a card") % {"name": name}
        case "play":
            values = {"name": name, "clue": _clue(move["token"])}
            return _("%(name)s plays a card. The clue: %(clue)s") % values
        case "guess":
            values = {"name": name, "place": _place_name(moment.labels, _guessed(move))}
            return _("%(name)s puts a magnifier on %(place)s") % values
    return _("The match ends on its scores")


def _places(moment: Moment, crime: CrimeView) -> list[dict[str, Any]]:
    result, move = crime.result, moment.last_move.data
    cleared = [clearing.cleared for clearing in result.verdict.clearings] if result else []

    def place(suspect: Suspect) -> dict[str, Any]:
        return {
            "number": None if suspect.seat is None else suspect.seat + 1,
            "initial": "" if suspect.seat is None else _initial(moment.labels[suspect.seat]),
            "label": _place_name(moment.labels, suspect.place),
            "card": suspect.card and _card(suspect.card),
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
        standing["floored"] = change != crime.result.net[seat]
        standing["awards"] = [
            f"{bot.plain(bot._(EARNED[award.reason]))} {signed(award.points)}"
            for award in crime.result.awards
            if award.seat == seat and award.points
        ]
    return standing


def _initial(label: str) -> str:
    return next(filter(str.isalnum, label), label[:1])


def _card(number: int) -> Card:
    return Card(card_name(number), picture_url(f"phantom-{number}"))


def _clue(colour: str) -> str:
    return bot.plain(bot._(CLUE_NAMES[colour]))


def _guessed(move: Move) -> int:
    return FOURTH_PLACE if move["on"] == "fourth" else int(move["on"])


def _place_name(labels: Sequence[str], place: int) -> str:
    return bot.plain(bot.Markup.escape(place_label(labels, place)))
