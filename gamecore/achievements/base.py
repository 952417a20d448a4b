"""A game's `Judge` finds a seat's achievements, and its right guesses, once a match has ended."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gamecore.rules.base import Move

CULPRIT = "culprit"
"""The key of a game's main riddle. Keys are stored, and have at most 12 letters."""


class SeatMove(NamedTuple):
    phase: int
    move: Move
    own: bool
    """Made by the person, rather than by a computer player or the seat's former holder."""


@dataclass(frozen=True)
class SeatHistory:
    """One seat's part in a match."""

    seat: int
    moves: Sequence[SeatMove] = ()
    guesses: Mapping[int, int] = field(default_factory=dict)
    """By phase, the seat that its person named while out."""


@dataclass(frozen=True)
class Assessment:
    suspicions: Sequence[bool] = ()
    guesses: Sequence[bool] = ()
    """For each suspicion and each guess, whether it was right."""
    achievements: Sequence[str] = ()


Judge = Callable[[Any, SeatHistory], Assessment]
"""It gets the all-seeing view of a match that has ended."""


class Asked(NamedTuple):
    turn: int
    targets: Sequence[int]


@dataclass(frozen=True)
class Riddle:
    """Something that watchers and players who are out may guess, once a turn."""

    asked: Callable[[Any], Asked | None]
    """From the group's view. All of a game's riddles count their turns alike."""
    answers: Callable[[Any, int], Collection[int] | None]
    """A turn's right targets, or None if this view does not tell them yet."""
