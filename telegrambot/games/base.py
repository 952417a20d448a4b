"""What a game provides to be played on Telegram."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Protocol

from gamecore.models import Match, Player, Seat
from gamecore.presenter import Announcement
from gamecore.rules.base import Event
from gamecore.table import Table
from telegrambot.games.drawing import Drawing
from telegrambot.games.guide import Guide, ListedCommand
from telegrambot.games.live_table import LiveTable
from telegrambot.handling import Answer, Routes
from telegrambot.outbound import outbox
from telegrambot.text import Markup
from telegrambot.ui import Button, ScreenKind, Screens, Style, tap
from telegrambot.ui.game_words import GameWords
from telegrambot.ui.riddles import Riddles
from telegrambot.ui.screens import DrawScreen


@dataclass(frozen=True)
class LobbyOption:
    """An option of the rules that a lobby's button steps through."""

    name: str
    values: Sequence[int]
    default: int
    label: Callable[[int], Markup]


@dataclass(frozen=True)
class Recommendation:
    """A preset that would suit a lobby better than the one it has."""

    preset: str
    reason: Markup
    button: Markup


@dataclass(frozen=True)
class GameTap:
    player: Player
    phase: int
    arguments: Sequence[str]
    """As the client sent them, so they may be made up."""
    private_message_id: int | None
    """The tapped message, if it is in the private chat."""


def game_tap(text: str, match: Match, *arguments: object, style: Style | None = None) -> Button:
    """A button for this phase, which comes back to `TelegramGame.tapped`."""
    return tap(text, "g", match.code, match.phase, *arguments, style=style)


def game_arguments(button: Button) -> list[str]:
    """What `game_tap` was given; nothing for any other button."""
    verb, *rest = (button.data or "").split(":")
    return rest[2:] if verb == "g" else []


@dataclass(frozen=True)
class Questioning:
    """The screens of a game in which players question each other."""

    menu: ScreenKind
    open_question: ScreenKind
    saying: ScreenKind
    """An answered question, or a remark."""
    private_question: ScreenKind | None = None
    """In a slow match, its target's copy of an open question."""
    paper: DrawScreen | None = None
    """A slow match's daily paper. Its `issue` parameter counts from 1."""
    accused: Callable[[Table, Player, int], None] | None = None
    """Called when a person has accused this seat, if that is more than talk in the game."""


class RequiredParts(Protocol):
    """A protocol, so that mypy refuses a game that lacks one of these."""

    words: GameWords
    guide: Guide
    drawing: Drawing
    screens: Screens
    aliases: tuple[str, ...]
    """What people may type for the game, in lower case and without spaces."""
    turn_lengths: Sequence[int]
    """Seconds that a quick lobby's button steps through."""
    board_screen: ScreenKind
    """Shows the group how the match stands."""


class TelegramGame(RequiredParts, ABC):
    """The methods that take a Table run under its lock, and queue messages in the outbox."""

    routes = Routes()
    """For any command or button other than `game_tap`."""
    commands: Sequence[ListedCommand] = ()
    """Those of `routes` that /help and the command menus list."""
    lobby_options: Sequence[LobbyOption] = ()
    notices_on_board: Sequence[Announcement] = ()
    """The board shows these from the timeline, so they need no message."""
    prompt_shows_board = False
    """Then the people of a match in private need no copy of the board."""
    console_screen: ScreenKind | None = None
    """For a person who is the moderator, if the rules allow one."""
    questioning: Questioning | None = None
    riddles: Riddles = MappingProxyType({})
    """The words for each of the core's `Game.riddles`."""
    live_table = LiveTable()

    def lobby_notes(self, match: Match) -> Sequence[Markup]:
        """Lines that explain the chosen options."""
        return ()

    def recommendation(self, match: Match, players: int) -> Recommendation | None:
        return None

    @abstractmethod
    def match_began(self, table: Table) -> None: ...

    @abstractmethod
    def moved(self, table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
        """Bring up to date whatever shows the move, which need not have come from a tap."""

    @abstractmethod
    def phase_opened(self, table: Table) -> None:
        """Give each person who must move an `prompts.prompt`; the clock waits for those."""

    @abstractmethod
    def clock_started(self, table: Table, *, whole_turn: bool) -> None: ...

    @abstractmethod
    def time_is_short(self, table: Table, owing: Sequence[Seat]) -> None: ...

    @abstractmethod
    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        """Send the seat's cards, and the move that it owes, again."""

    def table_left(self, table: Table, seat: Seat) -> None:
        """Send what was left out while they were at the live table, other than their prompt."""
        return

    @abstractmethod
    def match_ended(self, table: Table) -> None:
        """Tell the group the result, ending with `ui.endings.closing_buttons`."""

    @abstractmethod
    def tapped(self, table: Table, tapped: GameTap) -> Answer: ...

    @abstractmethod
    def story(self, view: Any, labels: Sequence[str]) -> Markup:
        """A whole match from its all-seeing view, which may stop before the end."""

    def talk_died_down(self, table: Table) -> None:
        """In a first case with questioning, show the learner their next step."""
        return

    def show_board(self, table: Table) -> None:
        """Post the board at the bottom of the chat, in place of the one before."""
        outbox.replace_in_group(
            table, self.board_screen, slot=outbox.BOARD, players_too=not self.prompt_shows_board
        )

    def refresh_board(self, table: Table) -> None:
        """The seats or the clock changed."""
        outbox.refresh_in_group(table, outbox.BOARD)

    def remove_board(self, table: Table) -> None:
        """The match is over."""
        outbox.remove_from_group(table, outbox.BOARD)
