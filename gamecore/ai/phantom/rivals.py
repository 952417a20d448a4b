"""What the other players are likely to do, learned from the crimes so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, prod
from statistics import fmean

from gamecore.ai.phantom import counting
from gamecore.ai.phantom.counting import BACKS, ONE_TOKEN_IN_THREE, Cards, Sight
from gamecore.rules.phantom import PHANTOM, CrimeView, View
from gamecore.rules.phantom.seating import PLACES, owner_of

MEMORY = 12
"""How many crimes are remembered. It is even, so that memory starts with a round."""
COUNTERS_SHARE = 0.2
"""How likely it is, before any evidence, that a rival counts cards rather than guesses blindly."""
COUNTERS_CARE = 0.9
"""How often such a rival follows the count."""
LIKE_COMPANY = 0.8
"""How likely it is, before any evidence, that all rivals are of one kind."""
BLIND = 0.05
"""Less care than this is not worth working out."""
PHANTOM_HABIT = {1: 9, 2: 3}
"""By a round's crime, the Phantoms imagined as played before the match: most are spent early."""
SHARPNESS = 6
"""How strongly a counter prefers the likeliest suspect to the next."""
THREAT_SCALE = 4.0
"""A rival who is this many points further ahead matters e times as much."""
EDGE_ON_COUNTER, EDGE_ON_BLIND = 0.4, 0.8
"""The points that the hard player gains on each kind of rival in a crime."""

Guess = Sequence[float]
"""The chance that a magnifier goes on each place."""
ANYWHERE: Guess = (1 / PLACES,) * PLACES


@dataclass(frozen=True)
class Rivals:
    care: tuple[float, ...]
    """By seat, how often it counts cards."""
    stakes: tuple[float, ...]
    """By seat, what a point of theirs is worth to the viewer."""
    eagerness: float
    """How often they play a Phantom in a round's first crime rather than save it."""

    def phantom_weight(self, nth: int) -> float:
        """How likely a token is to lie on a Phantom, beside any one card of its colour."""
        return 2 * (self.eagerness if nth == 1 else 1 - self.eagerness) * ONE_TOKEN_IN_THREE

    def phantom_weights(self, shown: Cards) -> list[float]:
        """By place. Whoever has played one Phantom had no choice about saving the other."""
        if not shown:
            return [self.phantom_weight(1)] * PLACES
        twin = ONE_TOKEN_IN_THREE / self.eagerness
        return [twin if first == PHANTOM else self.phantom_weight(2) for first in shown]

    @property
    def edge(self) -> tuple[float, ...]:
        return tuple(EDGE_ON_COUNTER * care + EDGE_ON_BLIND * (1 - care) for care in self.care)


def study(view: View, table: CrimeView) -> Rivals:
    remembered = view.crimes[max(0, table.number - table.nth - MEMORY) :]
    return Rivals(_care(view, remembered), _stakes(view), _eagerness(view, remembered))


def backs_of(crime: CrimeView) -> Sight:
    """The table as the group sees it before the reveal."""
    return tuple(
        BACKS[suspect.token] if suspect.token else seen
        for suspect, seen in zip(crime.suspects, counting.sight_of(crime), strict=True)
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
    if care < BLIND:
        return ANYWHERE
    appeal = [odds**SHARPNESS for odds in counting.culprit_odds(phantoms, elsewhere, sight)]
    scale, blind = care / sum(appeal), (1 - care) / PLACES
    return [blind + scale * each for each in appeal]


def _care(view: View, crimes: Sequence[CrimeView]) -> tuple[float, ...]:
    # By seat, how many times better counting explains its guesses than blind luck does.
    evidence = [1.0] * view.seats
    shown: Cards = ()
    for crime in crimes:
        cards, backs = counting.sight_of(crime), backs_of(crime)
        for suspect in crime.suspects:
            for seat in set(suspect.magnifiers) - {view.seat}:
                sight = seen_by(seat, view.seats, cards, backs)
                counted = likely_guess(view.phantoms, shown, sight, COUNTERS_CARE)
                evidence[seat] *= counted[suspect.place] / ANYWHERE[suspect.place]
        shown = tuple(sorted(cards)) if crime.nth == 1 else ()

    def plausibility(ratio: float) -> float:
        return COUNTERS_SHARE * ratio + 1 - COUNTERS_SHARE

    def care(ratio: float) -> float:
        return COUNTERS_CARE * COUNTERS_SHARE * ratio / plausibility(ratio)

    alike = LIKE_COMPANY * plausibility(prod(evidence))
    unlike = (1 - LIKE_COMPANY) * prod(map(plausibility, evidence))
    return tuple(fmean((care(prod(evidence)), care(own)), (alike, unlike)) for own in evidence)


def _stakes(view: View) -> tuple[float, ...]:
    threats = {
        seat: exp(score / THREAT_SCALE)
        for seat, score in enumerate(view.scores)
        if seat != view.seat
    }
    total = sum(threats.values())
    return tuple(-threats[seat] / total if seat in threats else 1.0 for seat in range(view.seats))


def _eagerness(view: View, crimes: Sequence[CrimeView]) -> float:
    played = dict(PHANTOM_HABIT)
    for crime in crimes:
        for suspect in crime.suspects:
            if suspect.card == PHANTOM and suspect.seat not in (view.seat, None):
                played[crime.nth] += 1
    # A few distinct values keep the counting cache useful.
    return min(7, max(1, round(8 * played[1] / sum(played.values())))) / 8
