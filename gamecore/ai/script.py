"""A game's first case: a match whose deal and computer players are fixed, to teach one person."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from gamecore.ai.base import Claim, Topic, Value
from gamecore.rules.base import Move

LEARNER = 0
"""The person's seat."""


class Script(ABC):
    """It keeps no place of its own: what comes next follows from a view and from what was said.

    So a change to a script must still lead a match that the old one began to its end.
    """

    seats: int
    options: Mapping[str, Any]
    draws: Sequence[Move]
    """Every chance move of the match, in order."""

    @abstractmethod
    def move(self, view: Any) -> Move:
        """What the computer player with this view does."""

    @abstractmethod
    def objection(self, view: Any, claims: Sequence[Claim], move: Move) -> str | None:
        """Why the learner's move would leave the story, as the code of a refusal."""

    def answer(self, view: Any, topic: Topic) -> Value:
        """What the computer player with this view says to a question."""
        return None

    def outburst(self, claims: Sequence[Claim]) -> tuple[int, Topic, Value] | None:
        """Who says what unasked, once the learner has spoken and has had any answer."""
        return None
