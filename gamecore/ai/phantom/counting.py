"""Card counting: which cards can lie face down, and how likely each is to be the culprit."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gamecore.rules.phantom import CARDS, PHANTOM, Colour, CrimeView, View, judge
from gamecore.rules.phantom.cards import DETECTIVE, deck

Cards = tuple[int, ...]
Sight = tuple[int, ...]
"""A table as someone sees it: at each place a card's number, a BACKS value, or EMPTY."""

EMPTY = 0
BACKS = {colour: -number for number, colour in enumerate(Colour, 1)}
TRUE_BACK = {card.number: BACKS[card.colour] for card in CARDS.values() if card.colour}
ONE_TOKEN_IN_THREE = 1 / len(Colour)


def sight_of(crime: CrimeView) -> Sight:
    return tuple(
        suspect.card or (BACKS[suspect.token] if suspect.token else EMPTY)
        for suspect in crime.suspects
    )


def off_table(view: View) -> Cards:
    """The cards that the viewer knows to be elsewhere than on the table."""
    held = [card for hand in view.hands for card in hand.cards]
    discarded = [hand.discard for hand in view.hands if hand.discard]
    return tuple(sorted([*view.shown, *held, *discarded]))


def without(cards: Cards, known: Iterable[int]) -> list[int]:
    """Less one copy of each known card. Backs and empty places are passed over."""
    left = list(cards)
    for card in known:
        if card > EMPTY:
            left.remove(card)
    return left


def possible_tables(
    phantoms: int, elsewhere: Cards, sight: Sight, phantom_weights: Sequence[float]
) -> Iterator[tuple[Cards, float]]:
    """Every way to turn the face-down cards over, with its relative likelihood.

    `phantom_weights` says, by place, how likely a Phantom is beside a card of the token's colour.
    """
    pool = without(deck(phantoms), (*elsewhere, *sight))
    spare_phantoms = pool.count(PHANTOM)
    partial: list[tuple[Cards, float, int]] = [((), 1.0, spare_phantoms)]
    for seen, phantom_weight in zip(sight, phantom_weights, strict=True):
        if seen >= EMPTY:
            partial = [((*cards, seen), weight, spare) for cards, weight, spare in partial]
            continue
        honest = [card for card in pool if TRUE_BACK.get(card) == seen]
        partial = [
            ((*cards, card), weight, spare)
            for cards, weight, spare in partial
            for card in honest
            if card not in cards
        ] + [
            ((*cards, PHANTOM), weight * spare * phantom_weight, spare - 1)
            for cards, weight, spare in partial
            if spare
        ]
    return ((cards, weight) for cards, weight, _ in partial)


@cache
def culprit_place(cards: Cards) -> int:
    return cards.index(judge(cards).culprit)


class Prospect(NamedTuple):
    """The chances for one place, from the cards and the clue tokens alone."""

    culprit: float
    guilty_detective: float
    phantom: float


def prospects(
    phantoms: int, elsewhere: Cards, sight: Sight, phantom_weight: float
) -> list[Prospect]:
    by_look = _prospects_by_look(phantoms, elsewhere, tuple(sorted(sight)), phantom_weight)
    return [by_look[seen] for seen in sight]


def culprit_odds(phantoms: int, elsewhere: Cards, sight: Sight) -> list[float]:
    return [place.culprit for place in prospects(phantoms, elsewhere, sight, ONE_TOKEN_IN_THREE)]


# Places that look alike have the same chances, so one entry serves every seating of a table.
@lru_cache(maxsize=2**14)
def _prospects_by_look(
    phantoms: int, elsewhere: Cards, sight: Sight, phantom_weight: float
) -> dict[int, Prospect]:
    guilty, doubled, phantom = ([0.0] * len(sight) for _ in Prospect._fields)
    weights = [phantom_weight] * len(sight)
    for cards, weight in possible_tables(phantoms, elsewhere, sight, weights):
        culprit = culprit_place(cards)
        guilty[culprit] += weight
        if cards[culprit] == DETECTIVE:
            doubled[culprit] += weight
        for place, card in enumerate(cards):
            if card == PHANTOM:
                phantom[place] += weight
    total = sum(guilty)
    return {
        seen: Prospect(guilty[place] / total, doubled[place] / total, phantom[place] / total)
        for place, seen in enumerate(sight)
    }
