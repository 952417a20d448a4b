"""The deck, and who among four cards is the culprit."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

import msgspec


class Colour(StrEnum):
    YELLOW = "yellow"
    RED = "red"
    BLUE = "blue"


class Card(msgspec.Struct, frozen=True):
    number: int
    key: str
    colour: Colour | None
    """None lets its player pick any."""
    clears: int | None = None


PHANTOM, BARTENDER, COURIER, SHOP_OWNER, FORENSIC_SCIENTIST, DETECTIVE = range(1, 7)
BUSINESSMAN, MADAM, GANGSTER, POLITICIAN = range(7, 11)

CARDS = {
    card.number: card
    for card in (
        Card(PHANTOM, "phantom", None),
        Card(BARTENDER, "bartender", Colour.YELLOW),
        Card(COURIER, "courier", Colour.YELLOW),
        Card(SHOP_OWNER, "shop_owner", Colour.RED, clears=GANGSTER),
        Card(FORENSIC_SCIENTIST, "forensic_scientist", Colour.RED, clears=POLITICIAN),
        Card(DETECTIVE, "detective", Colour.YELLOW),
        Card(BUSINESSMAN, "businessman", Colour.BLUE),
        Card(MADAM, "madam", Colour.RED),
        Card(GANGSTER, "gangster", Colour.BLUE),
        Card(POLITICIAN, "politician", Colour.BLUE),
    )
}
COURIER_COMPANY = 5
"""The Courier is the culprit when no other card on the table is lower than this."""


def deck(phantoms: int) -> tuple[int, ...]:
    return (PHANTOM,) * phantoms + tuple(number for number in CARDS if number != PHANTOM)


def tokens_for(card: int) -> tuple[Colour, ...]:
    colour = CARDS[card].colour
    return tuple(Colour) if colour is None else (colour,)


class Why(StrEnum):
    BARTENDER = "bartender"
    COURIER = "courier"
    HIGHEST = "highest"


class Clearing(msgspec.Struct, frozen=True):
    by: int
    cleared: int


class Verdict(msgspec.Struct, frozen=True):
    """The reasoning, in card numbers."""

    culprit: int
    why: Why
    clearings: tuple[Clearing, ...]


def judge(cards: Iterable[int]) -> Verdict:
    return _judge(tuple(sorted(cards)))


@cache
def _judge(cards: tuple[int, ...]) -> Verdict:
    clearings = tuple(
        Clearing(card, cleared)
        for card in cards
        if (cleared := CARDS[card].clears) is not None and cleared in cards
    )
    suspects = set(cards) - {clearing.cleared for clearing in clearings}
    if BARTENDER in suspects and POLITICIAN in suspects:
        return Verdict(BARTENDER, Why.BARTENDER, clearings)
    if COURIER in suspects and all(card >= COURIER_COMPANY for card in cards if card != COURIER):
        return Verdict(COURIER, Why.COURIER, clearings)
    return Verdict(max(suspects), Why.HIGHEST, clearings)
