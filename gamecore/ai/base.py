"""What a computer player is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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


class Speech(StrEnum):
    """What a computer player's line does. The last three are asides, which claim nothing."""

    DECLINE = "decline"
    HELD = "held"
    NEVER_HELD = "never_held"
    CHARACTER = "character"
    SUSPECT = "suspect"
    ACCUSE = "accuse"
    VOUCH = "vouch"
    CONFINE = "confine"
    DENY = "deny"
    THANK = "thank"


class Reason(msgspec.Struct, frozen=True):
    """A public fact that a speaker can point to."""

    ground: str
    witness: int | None = None
    """A seat that the fact involves, besides the speaker and whom they speak of."""


class Voice(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a computer player put something. It is stored, as a reason is true of its moment."""

    manner: str
    speech: Speech
    run: tuple[str, int, str]
    """The match's `Run`, by which lines are dealt."""
    about: int | None = None
    reason: Reason | None = None
    greets: bool = False
    earlier: tuple[int, int, int] = (0, 0, 0)
    """How often the match had heard this speech in this manner, a reason in it, and this ground."""

    @property
    def is_reply(self) -> bool:
        return self.speech in (Speech.DENY, Speech.THANK)


class Claim(msgspec.Struct, frozen=True):
    """Something that a player said in front of the group, true or not."""

    phase: int
    speaker: int
    topic: Topic
    value: Value
    for_absent_person: bool = False
    """A computer player said it for a person who was away."""
    voice: Voice | None = None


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


class Grounds(Protocol):
    """What computer players can point to. It is given the group's view, so it knows no secret."""

    def open_accusations(self, view: Any) -> Mapping[int, int] | None:
        """Accuser to accused, or None if an accusation is only talk in this match."""

    def reasons(
        self, view: Any, claims: Sequence[Claim], speaker: int, speech: Speech, about: int
    ) -> Iterable[Reason]:
        """The strongest first."""
