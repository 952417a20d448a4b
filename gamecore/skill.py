"""Skill as openskill estimates it.

A match counts as a duel between every two people who placed differently, and each moves by the
mean over all the others. Rated as one race, a large table with shared places would barely move;
rated as two teams, the larger side would be taken for the favourite.
"""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

PLACEMENT_MATCHES = 3
"""With fewer, a rating is provisional."""
STARTING_POINTS = 1000
POINTS_PER_MU = 20


class Skill(NamedTuple):
    mu: float
    sigma: float


NEWCOMER = Skill(25.0, 25.0 / 3)


def points(mu: float) -> int:
    return round(STARTING_POINTS + POINTS_PER_MU * (mu - NEWCOMER.mu))


def after_match(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """A lower place is better."""
    # Only a process in which a match ends pays for the import.
    from openskill.models import PlackettLuce

    model, others = PlackettLuce(mu=NEWCOMER.mu, sigma=NEWCOMER.sigma), len(skills) - 1
    after = list(skills)
    for pair in permutations(range(len(skills)), 2):
        if places[pair[0]] < places[pair[1]]:
            duel = model.rate([[model.rating(*skills[person])] for person in pair])
            for person, (rated,) in zip(pair, duel, strict=True):
                after[person] = Skill(
                    after[person].mu + (rated.mu - skills[person].mu) / others,
                    after[person].sigma + (rated.sigma - skills[person].sigma) / others,
                )
    return after
