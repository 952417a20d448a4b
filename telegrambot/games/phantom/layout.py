"""The cards, the verdict and the scores as plain data, for the replay and the live table."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gamecore.rules.phantom import CARDS, PHANTOM, Colour, CrimeView, Suspect, View
from telegrambot.art.lettering import CLUE_NAMES
from telegrambot.games.phantom.reveal import deductions, notes_on_points, points_earned
from telegrambot.games.phantom.words import card_name, place_label, signed
from telegrambot.text import plain, plain_text
from telegrambot.ui.score_chart import score_chart

NUMBERS = {
    colour: "·".join(str(card.number) for card in CARDS.values() if card.colour is colour)
    for colour in Colour
}


class Card(NamedTuple):
    name: str
    picture: str


class Player(NamedTuple):
    number: int
    """From 1. It picks the seat's colour."""
    initial: str
    label: str


class Beats(NamedTuple):
    """A reveal counts from 1: a beat for each card turned, for each deduction, and the points."""

    turned: int
    culprit: int
    points: int


def card(number: int, picture_url: Callable[[str], str]) -> Card:
    return Card(card_name(number), picture_url(f"phantom-{number}"))


def player(seat: int, labels: Sequence[str]) -> Player:
    label = labels[seat]
    return Player(seat + 1, next(filter(str.isalnum, label), label[:1]), label)


def beats_of(crime: CrimeView) -> Beats:
    turned = len(crime.play_order)
    culprit = turned + len(list(deductions(crime)))
    return Beats(turned, culprit, culprit + 1)


def places(
    crime: CrimeView, labels: Sequence[str], picture_url: Callable[[str], str]
) -> list[dict[str, Any]]:
    """Each card keeps its place from crime to crime, as on a real table."""
    return [
        {
            "place": suspect.place,
            "player": None if suspect.seat is None else player(suspect.seat, labels),
            "label": place_label(labels, suspect.place),
            "card": suspect.card and card(suspect.card, picture_url),
            "token": suspect.token,
            "clue": suspect.token and plain_text(CLUE_NAMES[suspect.token]),
            "numbers": suspect.token and NUMBERS[suspect.token],
            "face_down": crime.result is None and suspect.token is not None,
            "lead": suspect.place == crime.lead,
            "magnifiers": [player(seat, labels) for seat in suspect.magnifiers],
            **_fate(crime, suspect),
        }
        for suspect in crime.suspects
    ]


def verdict(crime: CrimeView, labels: Sequence[str]) -> dict[str, Any]:
    assert crime.result is not None
    beats = beats_of(crime)
    return {
        "card": card_name(crime.result.verdict.culprit),
        "owner": place_label(labels, crime.result.culprit_place),
        "beat": beats.culprit,
        "lines": [
            *enumerate(map(plain, deductions(crime)), beats.turned + 1),
            *((beats.points, plain(note)) for note in notes_on_points(crime)),
        ],
    }


def standings(view: View, solved: CrimeView | None, labels: Sequence[str]) -> list[dict[str, Any]]:
    """With what each seat earned in the crime just solved, if there is one."""

    def standing(seat: int) -> dict[str, Any]:
        change = view.scores[seat] - solved.scores_before[seat] if solved else 0
        return {
            "player": player(seat, labels),
            "score": view.scores[seat],
            "change": signed(change) if change else "",
            "lost": change < 0,
            "awards": [plain(line) for line in points_earned(solved, seat)] if solved else [],
        }

    return [standing(seat) for seat in range(view.seats)]


def chart(view: View, labels: Sequence[str]) -> dict[str, Any]:
    history = [(0,) * view.seats, *(past.result.scores for past in view.crimes if past.result)]
    initials = [player(seat, labels).initial for seat in range(view.seats)]
    return {"chart": score_chart(history, view.target, initials), "target": view.target}


def _fate(crime: CrimeView, suspect: Suspect) -> dict[str, Any]:
    """What the reveal does with a card, and at which beat. Nothing until the crime is solved."""
    if crime.result is None:
        return {}
    fate: dict[str, Any] = {}
    if suspect.token:
        fate["turned_at"] = crime.play_order.index(suspect.place) + 1
        fate["bluff"] = suspect.card == PHANTOM
    if suspect.place == crime.result.culprit_place:
        fate["culprit_at"] = beats_of(crime).culprit
    cards = [each.card for each in crime.suspects]
    for lane, clearing in enumerate(crime.result.verdict.clearings):
        beat = len(crime.play_order) + 1 + lane
        if suspect.card == clearing.cleared:
            fate["cleared_at"] = beat
        elif suspect.card == clearing.by:
            reach = cards.index(clearing.cleared) - suspect.place
            fate["clears"] = {"beat": beat, "lane": lane, "reach": abs(reach), "left": reach < 0}
    return fate
