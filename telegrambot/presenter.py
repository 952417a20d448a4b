"""gamecore's Presenter for Telegram: what happens in a match becomes rows in the outbox."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from gamecore.models import Match, Player, Seat
from gamecore.queries.claims import is_open_question
from gamecore.rules.base import Event
from gamecore.table import Table
from telegrambot.outbound import outbox
from telegrambot.screens import chair, table_menu
from telegrambot.screens.game import GameScreens, screens_for

# A prompt shows the deadline that it expects. A clock that starts later than this corrects it.
QUICK_TOLERANCE = timedelta(seconds=5)
SLOW_TOLERANCE = timedelta(minutes=1)


def _game(table: Table) -> GameScreens:
    return screens_for(table.match.game)


class TelegramPresenter:
    def lobby_opened(self, table: Table) -> None:
        outbox.to_group(table, "lobby", slot=outbox.LOBBY)

    def table_changed(self, table: Table) -> None:
        if table.match.status == Match.Status.LOBBY:
            outbox.refresh_in_group(table, outbox.LOBBY)
        else:
            _game(table).refresh_board(table)
        outbox.refresh_in_group(table, table_menu.MENU)
        outbox.refresh_perishable(table)
        chair.refresh_console(table)

    def match_began(self, table: Table) -> None:
        outbox.close_in_group(table, outbox.LOBBY)
        table_menu.tidy_up(table)
        outbox.refresh_perishable(table)
        _game(table).match_began(table)
        if table.match.moderated:
            outbox.to_group(table, "notice.chaired")

    def move_no_longer_owed(self, table: Table, seat: Seat) -> None:
        outbox.refresh_perishable_of(table, seat)

    def moved(self, table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
        _game(table).moved(table, seat, events)
        if table.match.moderated:
            chair.refresh_console(table)

    def draw_awaited(self, table: Table) -> None:
        outbox.to_group(table, _game(table).board, slot=outbox.BOARD)
        outbox.refresh_perishable(table)
        chair.show_console(table)

    def phase_opened(self, table: Table) -> None:
        _game(table).phase_opened(table)
        outbox.refresh_perishable(table, except_new_prompts=True)

    def prompts_undelivered(self, table: Table) -> bool:
        return outbox.prompts_undelivered(table)

    def prompts_stuck(self, table: Table, since: datetime | None) -> bool:
        return outbox.prompts_stuck(table, since)

    def seats_without_prompt(self, table: Table) -> set[int]:
        return outbox.seats_without_prompt(table)

    def clock_started(self, table: Table, *, whole_turn: bool) -> None:
        _game(table).clock_started(table, whole_turn=whole_turn)
        tolerance = SLOW_TOLERANCE if table.match.slow else QUICK_TOLERANCE
        if not whole_turn or outbox.prompts_sent_before(table, timezone.now() - tolerance):
            self.table_changed(table)
        else:
            chair.refresh_console(table)

    def time_is_short(self, table: Table, owing: Sequence[Seat]) -> None:
        _game(table).time_is_short(table, owing)

    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        _game(table).seat_taken_up(table, seat)

    def talked(self, table: Table, entry_id: int) -> None:
        kind = "question" if is_open_question(table.match, entry_id) else "talk"
        screen, slot = f"{table.match.game}.{kind}", f"talk{entry_id}"
        outbox.to_group(table, screen, {"entry": entry_id}, slot=slot, talk=True)

    def talk_is_backed_up(self, table: Table) -> bool:
        return outbox.talk_is_backed_up(table)

    def chair_taken_up(self, table: Table) -> None:
        chair.show_console(table)

    def match_over(self, table: Table) -> None:
        match = table.match
        table_menu.tidy_up(table)
        outbox.refresh_perishable(table)
        if match.began_at is None:
            outbox.close_in_group(table, outbox.LOBBY)
            return
        if match.status == Match.Status.ENDED:
            _game(table).match_ended(table)
        else:
            outbox.to_group(table, "abandoned")
        _game(table).remove_board(table)
        if not match.room.private:
            for seat in table.people:
                outbox.to_seat(table, seat, "match_over")
        if match.moderated and match.moderator:
            chair.remove_console(table)
            outbox.to_player(match.moderator, "chair.match_over", match=match)

    def announce(self, table: Table, kind: str, data: dict[str, Any]) -> None:
        if kind not in _game(table).notices_on_board:
            # An announcement that names a slot replaces the last one that did.
            params = {"phase": table.match.phase, **data}
            outbox.to_group(table, f"notice.{kind}", params, slot=data.get("slot", ""))

    def tell(self, table: Table, player: Player, kind: str, data: dict[str, Any]) -> None:
        params = {"phase": table.match.phase, **data}
        outbox.to_player(player, f"private.{kind}", params, match=table.match)
