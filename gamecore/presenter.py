"""How the core tells players what happened, without knowing where they are."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, Protocol, cast

from django.conf import settings
from django.utils.module_loading import import_string

if TYPE_CHECKING:
    from gamecore.models import Match, Player, RelayLine, Seat, Tournament
    from gamecore.rules.base import Event
    from gamecore.table import Table

# These are stored, in the timeline and in the outbox.
Announcement = Literal[
    "aborted", "bot_takes_chair", "break_over", "collected", "confirm", "extended", "host_changed",
    "hurried", "idle", "kicked", "last_day", "new_bot", "outage", "paper", "paused",
    "preset_replaced", "replaced", "resumed", "room_lost", "room_regained", "secrets_seen",
    "series_over", "speech", "start_called_off", "start_moved", "start_put_off", "taken_back",
    "taken_over", "time_called", "timed_out", "topic_lost", "vote",
    "maintenance", "maintenance_over", "stopping",
]  # fmt: skip
PrivateNotice = Literal[
    "chair_lost", "confirm", "hurried", "kicked", "lobby_open", "not_confirmed", "outage",
    "overtime", "queued", "replaced", "resumed", "room_lost", "room_regained", "seat_kept",
    "seat_lost", "seated_from_queue", "seated_late", "start_called_off", "start_moved",
    "start_put_off", "maintenance", "maintenance_over",
]  # fmt: skip


class Presenter(Protocol):
    """Called inside the match's transaction, so it may queue messages but never send them."""

    def lobby_opened(self, table: Table) -> None: ...

    def table_changed(self, table: Table) -> None:
        """The seats, the options or the clock changed."""

    def readers_changed(self, table: Table) -> None:
        """Somebody has begun or ceased to follow the match in private."""
        return

    def show_again(self, table: Table) -> None:
        """Post the lobby or the board anew: it has scrolled away, or the chat has changed."""

    def match_began(self, table: Table) -> None:
        """The first chance move is made; no phase has opened yet."""

    def move_no_longer_owed(self, table: Table, seat: Seat) -> None:
        """The seat has made its first move of this phase. `moved` follows."""

    def moved(self, table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
        """Any move was applied. A seat's own move names the seat."""

    def private_choice_changed(self, table: Table, seat: Seat) -> None:
        """Something that is not a move: a Ready mark, a guess, or a move chosen in advance."""

    def draw_awaited(self, table: Table) -> None:
        """The moderator has to decide the draw that is due."""

    def phase_opened(self, table: Table) -> None: ...

    def prompts_undelivered(self, table: Table) -> bool:
        """Whether a prompt, the private message that a player moves on, has yet to arrive."""

    def prompts_stuck(self, table: Table, since: datetime | None) -> bool:
        """Whether sending a prompt has failed, or has made no progress since that time."""

    def seats_without_prompt(self, table: Table) -> set[int]:
        """The ids of the seats whose person has not received their prompt."""
        return set()

    def clock_started(self, table: Table, *, whole_turn: bool) -> None: ...

    def time_is_short(self, table: Table, owing: Sequence[Seat]) -> None: ...

    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        """A person needs their cards and the move that they owe, for the first time or again."""

    def table_left(self, table: Table, seat: Seat) -> None:
        """The seat's person has closed the live table, so they need their prompt in the chat."""
        return

    def guest_asked(self, table: Table) -> None:
        """A guest waits for the host to admit them."""
        self.table_changed(table)

    def talked(self, table: Table, entry_id: int) -> None:
        """This question or remark on the timeline is new, or has been answered."""

    def talk_died_down(self, table: Table) -> None:
        """In a guided match, all has been said for now, and the learner needs their next step."""
        return

    def talk_is_backed_up(self, table: Table) -> bool:
        """Whether so many questions and remarks wait to be shown that another must not."""

    def relayed(self, table: Table, line: RelayLine) -> None:
        """Somebody has typed this to a circle, whose other readers are to get it."""
        return

    def graveyard_entered(self, table: Table, player: Player) -> None:
        """A watcher has asked to read it."""
        return

    def chair_taken_up(self, table: Table) -> None:
        """The moderator needs their console again."""

    def match_over(self, table: Table) -> None:
        """It ended or was abandoned."""

    def tournament_moved_on(self, tournament: Tournament) -> None:
        """It has been opened, has reached another stage, or is over."""
        return

    def tournament_changed(self, tournament: Tournament) -> None:
        """Its people or its options changed, or its group can be reached again."""
        return

    def tournament_table_over(self, tournament: Tournament, match: Match) -> None:
        """This table's people have heard its ending, and now wait for the others."""
        return

    def evening_closed(self, table: Table) -> None:
        """The room has stopped playing for tonight. This was its last match."""
        return

    def announce(self, table: Table, kind: Announcement, data: dict[str, Any]) -> None:
        """Tell the group."""

    def tell(self, table: Table, player: Player, kind: PrivateNotice, data: dict[str, Any]) -> None:
        """Tell one person, in private."""


@cache
def presenter() -> Presenter:
    # One that was written for an earlier release inherits the methods that were added since.
    named = import_string(settings.SASIN_PRESENTER)
    return cast(Presenter, type(named.__name__, (named, Presenter), {})())
