"""The interfaces that every game implements: its `Rules` and its `Length`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

import msgspec

Move = dict[str, Any]
"""A move exactly as a match record holds it, such as {"do": "kill", "seat": 3, "target": 1}."""


class Onlooker(StrEnum):
    GROUP = "group"
    ALL_SEEING = "all"


Viewer = int | Onlooker
"""A seat's number, or someone who has no seat."""


class IllegalMove(Exception):
    """A move, an option or a table size that the rules refuse.

    `code` picks the translated reason that a player is shown. Neither it nor the English
    `reason` may depend on anything that the mover cannot see.
    """

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class Event(msgspec.Struct, frozen=True):
    kind: str
    data: dict[str, Any] = {}
    audience: tuple[int, ...] | None = None
    """The seats that may know of it. None is everyone; () is only the all-seeing."""

    def visible_to(self, viewer: Viewer) -> bool:
        return self.audience is None or viewer is Onlooker.ALL_SEEING or viewer in self.audience


class Phase(msgspec.Struct, frozen=True):
    """One wait for players, which has one clock."""

    number: int
    """Grows with each new wait, so that a late button or timer can be told from a current one."""
    kind: str
    actors: tuple[int, ...] = ()
    """The seats that may move in this phase. Public."""
    waiting: tuple[int, ...] = ()
    """The actors who have not moved yet."""
    closing_move: Move | None = None
    """If set, moves can be rewritten until the host makes this move, and a missing one is a pass.
    If not, the phase ends by itself when nobody is waiting."""


@dataclass(frozen=True)
class Draw:
    """A chance move: the caller shuffles `items`, and `move` turns that order into the move."""

    items: tuple[Any, ...]
    move: Callable[[Sequence[Any]], Move]
    choosable: bool = False
    """Only the first item counts, and a human moderator may pick it."""


class Outcome(msgspec.Struct, frozen=True):
    ending: str
    winners: tuple[int, ...]
    length: int
    """Turns or crimes played."""
    characters: tuple[str, ...] = ()
    """By seat, in a game that has them."""
    scores: tuple[int, ...] = ()
    """By seat, in a game that has them."""


State = TypeVar("State", bound=msgspec.Struct)
View = TypeVar("View", bound=msgspec.Struct)


class Rules(ABC, Generic[State, View]):
    """A game as pure functions of an immutable state."""

    key: str
    state_type: type[State]
    min_seats: int
    max_seats: int
    best_seats: int
    """The table size that computer players fill up to when asked to."""
    turn_seconds: int = 180
    """How long a phase lasts unless the room says otherwise."""
    lasting_secrets: bool
    """A seat's secrets hold for the whole match, so no second person may ever see them."""
    has_moderator: bool
    """A person may run the game instead of the bot."""
    presets: Mapping[str, Mapping[str, Any]] = {"standard": {}}
    """Named sets of options, at least one. The first is the default; a lobby offers any others."""
    scheduled_preset: str | None = None
    """The preset that a scheduled match starts with, if not the default."""

    @property
    def default_preset(self) -> str:
        return next(iter(self.presets))

    @abstractmethod
    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        """The state before the first move. Unknown options are ignored; bad ones are refused."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        """The next state. Raises IllegalMove, and nothing else, for any JSON that is not legal."""

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View:
        """All that the viewer may know, the match's history included, and nothing more."""

    @abstractmethod
    def draw(self, state: State) -> Draw | None:
        """The chance move that is due, if one is."""

    @abstractmethod
    def phase(self, state: State) -> Phase:
        """The current wait. It has no actors while a draw is due and after the end."""

    @abstractmethod
    def legal_moves(self, state: State, seat: int) -> list[Move]:
        """What the seat may do now, which follows from its view alone."""

    @abstractmethod
    def mover(self, state: State, move: Move) -> int | None:
        """The seat that a move belongs to; None for chance, the host's moves and nonsense."""

    @abstractmethod
    def in_play(self, state: State) -> tuple[int, ...]:
        """The seats that are not out. Public."""

    @abstractmethod
    def resolved(self, state: State) -> int:
        """How many turns or crimes have been played to their end. Public."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """The result, once the match has ended."""

    @abstractmethod
    def report(self, state: State) -> dict[str, Any]:
        """The report that `sasin replay --json` prints."""

    def side_moves(self, state: State, seat: int) -> list[Move]:
        """Public moves that the seat may make now, besides its `legal_moves`.

        No phase waits for one, and making one is not the move that the seat owes.
        """
        return []

    def is_side_move(self, move: Move) -> bool:
        return False

    def stands_accused(self, state: State) -> tuple[int, tuple[int, ...]] | None:
        """The seat that the side moves call on to defend itself, and its accusers. It is public."""
        return None

    def characters(self, state: State) -> tuple[str, ...]:
        """By seat, once cast, in a game that has them. Secret: for the lab, never for a screen."""
        return ()

    def claimable(self, state: State) -> tuple[str, ...]:
        """The characters that a player can claim to be, in a game with questioning."""
        return ()

    def dump(self, state: State) -> str:
        return msgspec.json.encode(state).decode()

    def load(self, stored: str) -> State:
        return msgspec.json.decode(stored, type=self.state_type)


AnyRules = Rules[Any, Any]


class Length(ABC):
    """How long a game's matches last, and how to make one end in time."""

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
