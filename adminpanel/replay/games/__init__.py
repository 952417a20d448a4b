"""What a game gives the replay: a module here, and the template `replay/<game>.html`."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from gamecore.models import Match
from gamecore.rules.base import Move, Viewer


class Played(NamedTuple):
    data: Move
    phase: int
    seat: int | None
    source: str
    at: datetime


class Step(NamedTuple):
    moves: int
    """How many moves have been made."""
    chapter: int
    """The turn or the crime."""


@dataclass(frozen=True)
class Moment:
    """One step as one viewer saw it."""

    match: Match
    labels: Sequence[str]
    viewer: Viewer
    view: Any
    step: Step
    last_move: Played
    """Whole, so a game may show only the parts of it that everybody saw."""


class Game(Protocol):
    def steps(self, moves: Sequence[Played], seats: int) -> list[Step]: ...

    def chapter_name(self, chapter: int) -> str: ...

    def scene(self, moment: Moment) -> dict[str, Any]:
        """The template's `scene`. Every game's has a `title` and a `caption`."""

    def describe(self, move: Move, labels: Sequence[str]) -> str:
        """A player's or the host's move, secrets included, for the admins' timeline."""


def game_for(key: str) -> Game:
    return cast(Game, import_module(f"{__name__}.{key}"))
