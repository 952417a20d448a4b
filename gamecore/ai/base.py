"""What a computer player is given, and what it gives back."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random
from typing import Any, Protocol

import msgspec

from gamecore.rules.base import Move


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    HARD = "hard"


class Topic(StrEnum):
    """The first three are questions, of which HELD is answered yes or no. The rest are remarks."""

    CHARACTER = "character"
    SUSPECT = "suspect"
    HELD = "held"
    ACCUSE = "accuse"
    VOUCH = "vouch"


Value = str | int | bool | None
"""A character's id, a seat, or yes or no, by topic. None declines to answer."""


class Claim(msgspec.Struct, frozen=True):
    """Something that a player said in front of the group, true or not."""

    phase: int
    speaker: int
    topic: Topic
    value: Value
    for_absent_person: bool = False
    """A computer player said it for a person who was away."""


Strategy = Callable[[Any, Sequence[Move], Sequence[Claim], Random], Move]
"""From a seat's view, its legal moves and what has been said, to its move."""

SideStrategy = Callable[[Any, Sequence[Claim], Level, Random], Move | None]
"""From a seat's view and what has been said, to a side move, or None to make none now."""


class Talker(Protocol):
    def answer(
        self, view: Any, topic: Topic, claims: Sequence[Claim], level: Level, generator: Random
    ) -> Value: ...

    def remark(
        self, view: Any, claims: Sequence[Claim], level: Level, generator: Random
    ) -> tuple[Topic, int]: ...
