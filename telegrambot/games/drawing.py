"""What a game provides to be drawn on a web page, such as the replay."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Protocol

from gamecore.models import Match
from gamecore.rules.base import Move, Viewer


class Played(NamedTuple):
    """A stored move."""

    data: Move
    phase: int
    seat: int | None
    source: str
    at: datetime


class Step(NamedTuple):
    """A point in a match that is worth a picture."""

    moves: int
    """How many moves have been made."""
    chapter: int
    """The part of the match that it is in, such as a turn."""


@dataclass(frozen=True)
class Moment:
    """One step as one viewer saw it."""

    match: Match
    labels: Sequence[str]
    """Who sits where. A seat that has changed hands within the chapter has both names."""
    viewer: Viewer
    view: Any
    step: Step
    last_move: Played
    """With its secrets, so draw only the parts of it that everybody saw."""
    picture_url: Callable[[str], str]
    """Where the page serves one of `telegrambot.art.PICTURES`."""
    mover: str = ""
    """Who made the last move, where that may differ from its seat's label."""


class Drawing(Protocol):
    """Its methods give plain text in the current language, which the template escapes."""

    template: str
    """In the `templates` folder of the game's package, which INSTALLED_APPS lists."""
    stylesheet: str
    """In the `static` folder of the game's package."""

    @abstractmethod
    def steps(self, moves: Sequence[Played], seats: int) -> list[Step]: ...

    @abstractmethod
    def chapter_name(self, chapter: int) -> str: ...

    @abstractmethod
    def scene(self, moment: Moment) -> dict[str, Any]:
        """All that the template gets, as `scene`. It must have a `title` and a `caption`."""

    @abstractmethod
    def describe(self, move: Move, labels: Sequence[str]) -> str:
        """A player's or the host's move, secrets included, for the admins' timeline."""

    def describe_button(self, arguments: Sequence[str], labels: Sequence[str]) -> str:
        """The `game_tap` with these arguments, which may be made up. Empty if there is none."""
        return ""
