"""What a game's screens module provides. Each exports one of these as `SCREENS`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from gamecore.models import Match, Player, Seat
from gamecore.rules.base import Event
from gamecore.table import Table
from telegrambot.outbound import outbox
from telegrambot.screens.base import Answer, Button, Style, tap
from telegrambot.text import Markup


@dataclass(frozen=True)
class LobbyOption:
    """An option of the rules that a lobby's button steps through."""

    name: str
    values: Sequence[int]
    default: int
    label: Callable[[int], Markup]


@dataclass(frozen=True)
class GameTap:
    player: Player
    phase: int
    arguments: Sequence[str]
    """As the client sent them, so they may be made up."""
    private_message_id: int | None
    """The tapped message, if it is in the private chat."""


def game_tap(text: str, match: Match, *arguments: object, style: Style | None = None) -> Button:
    """A button for this phase, which comes back to `GameScreens.tapped`."""
    return tap(text, "g", match.code, match.phase, *arguments, style=style)


def game_arguments(button: Button) -> list[str]:
    """What `game_tap` was given; nothing for any other button."""
    verb, *rest = (button.data or "").split(":")
    return rest[2:] if verb == "g" else []


class GameScreens(ABC):
    """The methods that take a Table run under its lock, and queue messages in the outbox."""

    emoji: str
    title: str
    pitch: str
    """One sentence for the lobby. This and `title` are untranslated messages."""
    aliases: tuple[str, ...]
    """What people may type for it, in lower case and without spaces."""
    presets: Mapping[str, str]
    """An untranslated name for each of the rules' presets."""
    turn_lengths: Sequence[int]
    """Seconds that a quick lobby's button steps through."""
    lobby_options: Sequence[LobbyOption] = ()
    board: str
    """The screen that shows the group how the match stands."""
    notices_on_board: Sequence[str] = ()
    """Kinds of announcement that the board shows from the timeline, so they need no message."""

    def lobby_notes(self, match: Match) -> Sequence[Markup]:
        """Lines that explain the chosen options."""
        return ()

    @abstractmethod
    def match_began(self, table: Table) -> None: ...

    @abstractmethod
    def moved(self, table: Table, seat: Seat | None, events: Sequence[Event]) -> None: ...

    @abstractmethod
    def phase_opened(self, table: Table) -> None:
        """Give each person who must move an `outbox.prompt`; the clock waits for those."""

    @abstractmethod
    def clock_started(self, table: Table, *, whole_turn: bool) -> None: ...

    @abstractmethod
    def time_is_short(self, table: Table, owing: Sequence[Seat]) -> None: ...

    @abstractmethod
    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        """Send the seat's cards, and the move that it owes, again."""

    @abstractmethod
    def match_ended(self, table: Table) -> None:
        """Tell the group the result, ending with `endings.closing_buttons`."""

    @abstractmethod
    def tapped(self, table: Table, tapped: GameTap) -> Answer: ...

    @abstractmethod
    def story(self, view: Any, labels: Sequence[str]) -> Markup:
        """A whole match from its all-seeing view, which may stop before the end."""

    def show_board(self, table: Table) -> None:
        """Post the board at the bottom of the chat, in place of the one before."""
        outbox.replace_in_group(table, self.board, slot=outbox.BOARD)

    def refresh_board(self, table: Table) -> None:
        """The seats or the clock changed."""
        outbox.refresh_in_group(table, outbox.BOARD)

    def remove_board(self, table: Table) -> None:
        """The match is over."""
        outbox.remove_from_group(table, outbox.BOARD)


@cache
def screens_for(game: str) -> GameScreens:
    screens: GameScreens = import_module(f"telegrambot.screens.{game}").SCREENS
    return screens
