"""How many people a tournament takes, and how they are split into tables."""

import math
from collections.abc import Sequence
from typing import TypeVar

from gamecore.games import rules_for

T = TypeVar("T")


def fewest_people(game: str) -> int:
    """One more than a table holds."""
    return rules_for(game).best_seats + 1


def most_people(game: str) -> int:
    """So many that the best of each table fill the final."""
    return rules_for(game).best_seats ** 2


def split(people: Sequence[T], game: str) -> list[Sequence[T]]:
    """Into as few tables as will do, whose numbers of people differ by one at most."""
    tables = math.ceil(len(people) / rules_for(game).best_seats)
    return [people[first::tables] for first in range(tables)]
