"""The characters, and which of them sit at a table."""

from collections.abc import Sequence
from enum import StrEnum

MIN_SEATS = 4
MAX_SEATS = 20


class Character(StrEnum):
    KIRA = "kira"
    L = "l"
    NEAR = "near"
    MELLO = "mello"
    MISA = "misa"
    MIKAMI = "mikami"
    BURNED_MELLO = "burned_mello"
    X = "x"


INVESTIGATORS = (Character.L, Character.NEAR)
MELLOS = (Character.MELLO, Character.BURNED_MELLO)
KIRAS_TARGETS = (*INVESTIGATORS, Character.MELLO)
REQUIRED = (Character.KIRA, *KIRAS_TARGETS)
STANDARD_CAST = (*REQUIRED, Character.MISA, Character.MIKAMI, Character.BURNED_MELLO)
WALKTHROUGH_CAST = (*REQUIRED, Character.MISA, Character.MIKAMI, Character.X)


def cast_for(seats: int, chosen: Sequence[str] | None = None) -> tuple[Character, ...]:
    """Fit a room's choice to a table: the required four, the chosen ones in order, then X."""
    extras = [Character(name) for name in chosen or STANDARD_CAST if name not in REQUIRED]
    return (*REQUIRED, *extras, *[Character.X] * seats)[:seats]


def repeats_a_name(cast: Sequence[Character]) -> bool:
    named = [character for character in cast if character is not Character.X]
    return len(named) != len(set(named))


def unordered(cast: Sequence[Character]) -> tuple[Character, ...]:
    """The cast in the manual's order, which says nothing of who sits where."""
    return tuple(sorted(cast, key=list(Character).index))
