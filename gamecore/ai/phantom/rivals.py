"""What the other players are likely to do, learned from the crimes so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp

from gamecore.ai.phantom.counting import (
    BACKS,
    ONE_TOKEN_IN_THREE,
    Cards,
    Sight,
    culprit_odds,
    sight_of,
)
from gamecore.rules.phantom import PHANTOM, CrimeView, View
from gamecore.rules.phantom.table import PLACES, owner_of

MEMORY = 12
"""Crimes. It is even, so that memory starts with a round."""
CARE_LEVELS = (0.0, 0.6, 0.97)
"""The kinds of player considered: how often each counts cards rather than guesses blindly."""
SHARPNESS = 6
"""How strongly a counter prefers the likeliest suspect to the next."""
THREAT_SCALE = 4.0
"""A rival who is this many points further ahead matters e times as much."""
RIVALRY = 1.0
"""What a point for the rivals costs, beside a point of one's own."""

Guess = Sequence[float]
"""The chance that a magnifier goes on each place."""


@dataclass(frozen=True)
class Rivals:
    care: tuple[float, ...]
    """By seat, how often it counts cards."""
    stakes: tuple[float, ...]
    """By seat, what a point of theirs is worth to the viewer."""
    phantom_weights: tuple[float, ...]
    """By place, for `possible_tables`."""


def study(view: View, table: CrimeView) -> Rivals:
    remembered = view.crimes[max(0, table.number - table.nth - MEMORY) :]
    return Rivals(_care(view, remembered), _stakes(view), _phantom_weights(view, table, remembered))


def backs_of(crime: CrimeView) -> Sight:
    """The table as the group sees it before the reveal."""
    return tuple(
        BACKS[suspect.token] if suspect.token else seen
        for suspect, seen in zip(crime.suspects, sight_of(crime), strict=True)
    )


def seen_by(seat: int, seats: int, cards: Cards, backs: Sight) -> Sight:
    sight = list(backs)
    for place in _places_of(seat, seats):
        sight[place] = cards[place]
    return tuple(sight)


@lru_cache
def _places_of(seat: int, seats: int) -> tuple[int, ...]:
    return tuple(place for place in range(PLACES) if owner_of(seats, place) == seat)


def likely_guess(phantoms: int, elsewhere: Cards, sight: Sight, care: float) -> Guess:
    appeal = [odds**SHARPNESS for odds in culprit_odds(phantoms, elsewhere, sight)]
    scale, blind = care / sum(appeal), (1 - care) / PLACES
    return [blind + scale * each for each in appeal]


def _care(view: View, crimes: Sequence[CrimeView]) -> tuple[float, ...]:
    beliefs = [[1.0] * len(CARE_LEVELS) for _ in range(view.seats)]
    shown: Cards = ()
    for crime in crimes:
        cards, backs = sight_of(crime), backs_of(crime)
        for suspect in crime.suspects:
            for seat in suspect.magnifiers:
                sight = seen_by(seat, view.seats, cards, backs)
                counted = likely_guess(view.phantoms, shown, sight, 1.0)[suspect.place]
                for kind, care in enumerate(CARE_LEVELS):
                    beliefs[seat][kind] *= care * counted + (1 - care) / PLACES
        shown = tuple(sorted(cards)) if crime.nth == 1 else ()
    return tuple(
        sum(care * weight for care, weight in zip(CARE_LEVELS, belief, strict=True)) / sum(belief)
        for belief in beliefs
    )


def _stakes(view: View) -> tuple[float, ...]:
    threats = {
        seat: exp(score / THREAT_SCALE)
        for seat, score in enumerate(view.scores)
        if seat != view.seat
    }
    total = sum(threats.values())
    return tuple(
        -RIVALRY * threats[seat] / total if seat in threats else 1.0 for seat in range(view.seats)
    )


def _phantom_weights(
    view: View, table: CrimeView, crimes: Sequence[CrimeView]
) -> tuple[float, ...]:
    """Rivals who have spent their Phantoms early will do so again, and those who saved them too."""
    played = {1: 2.0, 2: 2.0}
    for crime in crimes:
        for suspect in crime.suspects:
            if suspect.card == PHANTOM and suspect.seat not in (view.seat, None):
                played[crime.nth] += 1
    habit = 2 * played[table.nth] / sum(played.values())
    return (habit * ONE_TOKEN_IN_THREE,) * PLACES
