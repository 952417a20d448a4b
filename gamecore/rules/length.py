"""How long a game's matches last, and how to make one end in time."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from gamecore.rules.base import Move


class Length(ABC):
    in_turns: bool
    """All move at once and are then collected, which can happen at a fixed time of day."""
    time_used: float
    """The share of a phase's time limit that people are expected to use."""
    final_move: Move | None = None
    """The move that ends a match early, in a game whose options cannot limit its length."""

    @abstractmethod
    def likely_phases(self, seats: int, options: Mapping[str, Any]) -> int: ...

    def limited_to(self, phases: int, options: Mapping[str, Any]) -> dict[str, Any]:
        """The options, changed if possible so that a match has at most this many phases."""
        return dict(options)
