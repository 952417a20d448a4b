"""Who sits where, and who moves when.

A table always has four places, 0 to 3. Each is the investigator of that number, except that
with three players the last holds the fourth person.
"""

from functools import cache
from typing import Literal

PLACES = 4
FOURTH_PLACE = 3
CRIMES_PER_ROUND = 2

On = int | Literal["fourth"]
"""A place as a guess names it."""


def has_fourth(seats: int) -> bool:
    return seats == 3


def investigators(seats: int) -> int:
    return 3 if has_fourth(seats) else PLACES


def hand_size(seats: int) -> int:
    return 3 if has_fourth(seats) else 2


def seat_of(seats: int, investigator: int) -> int:
    return investigator % seats


@cache
def owner_of(seats: int, place: int) -> int | None:
    """The seat whose card lies at a place. Nobody owns the fourth person."""
    return seat_of(seats, place) if place < investigators(seats) else None


def place_name(seats: int, place: int) -> On:
    return place if place < investigators(seats) else "fourth"


@cache
def play_order(seats: int, lead: int) -> tuple[int, ...]:
    """Investigators, clockwise from the lead."""
    count = investigators(seats)
    return tuple((lead + step) % count for step in range(count))


@cache
def guess_order(seats: int, lead: int) -> tuple[int, ...]:
    """Seats, counter-clockwise from whoever played last."""
    return tuple(seat_of(seats, player) for player in reversed(play_order(seats, lead)))[:seats]
