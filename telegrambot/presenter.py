"""gamecore's Presenter for Telegram: what happens in a match becomes rows in the outbox."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from gamecore.models import Match, Player, RelayLine, Seat, Tournament, Vote
from gamecore.presenter import Announcement, PrivateNotice
from gamecore.queries import readers
from gamecore.queries.claims import QUESTION, is_open_question, is_summons
from gamecore.queries.presence import at_table
from gamecore.rules.base import Event
from gamecore.table import Table
from telegrambot.features.hosting import moderator_console, moderator_screens, table_control_screens
from telegrambot.features.invited import opening
from telegrambot.features.learning import first_case_screens
from telegrambot.features.play import ending_screens
from telegrambot.features.relay import batches, graveyard
from telegrambot.features.schedule import sheet_screens
from telegrambot.features.standings import evening_screens
from telegrambot.features.table import guest_screens
from telegrambot.features.tournament import messages as tournament_messages
from telegrambot.features.watching import guess_prompts
from telegrambot.games.base import TelegramGame
from telegrambot.games.registry import FIRST_CASES, TELEGRAM_GAMES
from telegrambot.outbound import copies, outbox, pacing, prompt_status, prompts
from telegrambot.ui import ScreenKind
from telegrambot.wiring import SCREENS

# A prompt shows the deadline that it expects. A clock that starts later than this corrects it.
QUICK_TOLERANCE = timedelta(seconds=5)
SLOW_TOLERANCE = timedelta(minutes=1)


def _game(table: Table) -> TelegramGame:
    match = table.match
    return FIRST_CASES[match.game].game if match.guided else TELEGRAM_GAMES[match.game]


class TelegramPresenter:
    def lobby_opened(self, table: Table) -> None:
        pacing.hurry_earlier_endings(table)
        outbox.to_group(table, sheet_screens.lobby_or_sheet, slot=outbox.LOBBY)
        opening.show_to_host(table)

    def table_changed(self, table: Table) -> None:
        if table.match.status == Match.Status.LOBBY:
            outbox.refresh_in_group(table, outbox.LOBBY)
        else:
            _game(table).refresh_board(table)
        self.readers_changed(table)
        opening.show_to_host(table)
        outbox.refresh_in_group(table, outbox.TABLE_MENU)
        tournament_messages.scores_changed(table.match)
        outbox.refresh_perishable(table, SCREENS)
        moderator_console.refresh_console(table)

    def readers_changed(self, table: Table) -> None:
        match, game = table.match, _game(table)
        if not (match.live and (match.in_private or match.followed)):
            return
        if match.status == Match.Status.LOBBY:
            copies.catch_up(table, sheet_screens.lobby_or_sheet, slot=outbox.LOBBY)
        else:
            players_too = not game.prompt_shows_board
            copies.catch_up(table, game.board_screen, slot=outbox.BOARD, players_too=players_too)

    def show_again(self, table: Table) -> None:
        """Post the lobby or the board at the bottom of the chat, and any open vote."""
        if table.match.status == Match.Status.LOBBY:
            outbox.replace_in_group(table, sheet_screens.lobby_or_sheet, slot=outbox.LOBBY)
        elif table.match.live:
            _game(table).show_board(table)
            for vote in table.match.votes.filter(status=Vote.Status.OPEN):
                outbox.replace_in_group(
                    table, table_control_screens.vote_screen, {"vote": vote.pk}, slot=vote.slot
                )

    def match_began(self, table: Table) -> None:
        pacing.hurry_earlier_endings(table)
        outbox.close_in_group(table, outbox.LOBBY)
        _close_menu_and_votes(table)
        outbox.refresh_perishable(table, SCREENS)
        _game(table).match_began(table)
        if table.match.moderated:
            outbox.to_group(table, moderator_screens.introduction)

    def move_no_longer_owed(self, table: Table, seat: Seat) -> None:
        outbox.refresh_perishable_of(table, seat, SCREENS)

    def moved(self, table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
        _game(table).moved(table, seat, events)
        if table.match.moderated:
            moderator_console.refresh_console(table)

    def private_choice_changed(self, table: Table, seat: Seat) -> None:
        prompts.refresh_prompt(table, seat)
        outbox.refresh_perishable_of(table, seat, SCREENS)

    def draw_awaited(self, table: Table) -> None:
        graveyard.welcome_newcomers(table)
        outbox.to_group(table, _game(table).board_screen, slot=outbox.BOARD)
        outbox.refresh_perishable(table, SCREENS)
        moderator_console.show_console(table)

    def phase_opened(self, table: Table) -> None:
        graveyard.welcome_newcomers(table)
        _game(table).phase_opened(table)
        tournament_messages.scores_changed(table.match)
        outbox.refresh_perishable(table, SCREENS, except_new_prompts=True)

    def prompts_undelivered(self, table: Table) -> bool:
        return prompt_status.prompts_undelivered(table)

    def prompts_stuck(self, table: Table, since: datetime | None) -> bool:
        return prompt_status.prompts_stuck(table, since)

    def seats_without_prompt(self, table: Table) -> set[int]:
        return prompt_status.seats_without_prompt(table)

    def clock_started(self, table: Table, *, whole_turn: bool) -> None:
        _game(table).clock_started(table, whole_turn=whole_turn)
        guess_prompts.ask_watchers(table)
        tolerance = SLOW_TOLERANCE if table.match.slow else QUICK_TOLERANCE
        if not whole_turn or prompt_status.prompts_sent_before(table, timezone.now() - tolerance):
            self.table_changed(table)
        else:
            moderator_console.refresh_console(table)

    def time_is_short(self, table: Table, owing: Sequence[Seat]) -> None:
        present = at_table(table.match)
        # Those at the live table see the countdown, and if all of them do, the group can rest too.
        in_chat = [seat for seat in owing if seat.player_id not in present]
        if in_chat or not owing:
            _game(table).time_is_short(table, in_chat)

    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        graveyard.welcome_newcomers(table)
        _game(table).seat_taken_up(table, seat)

    def table_left(self, table: Table, seat: Seat) -> None:
        prompts.release_prompt(table, seat, SCREENS)
        _game(table).table_left(table, seat)

    def guest_asked(self, table: Table) -> None:
        outbox.to_group(table, guest_screens.waiting, slot=guest_screens.SLOT)

    def talked(self, table: Table, entry_id: int) -> None:
        if shown := _game(table).questioning:
            is_open = is_open_question(table.match, entry_id)
            screen = shown.open_question if is_open else shown.saying
            # The accused must have time to answer, however busy the group is.
            talk = not is_summons(table.match, entry_id)
            outbox.to_group(table, screen, {"entry": entry_id}, slot=f"talk{entry_id}", talk=talk)
            in_group = not (table.match.room.private or table.match.in_private)
            if shown.private_question and table.match.slow and in_group:
                _ask_in_private(table, shown.private_question, entry_id)

    def talk_died_down(self, table: Table) -> None:
        _game(table).talk_died_down(table)

    def talk_is_backed_up(self, table: Table) -> bool:
        return outbox.talk_is_backed_up(table)

    def relayed(self, table: Table, line: RelayLine) -> None:
        batches.pass_on(table, line)

    def graveyard_entered(self, table: Table, player: Player) -> None:
        if player in readers.outsiders(table):
            graveyard.welcome(table, player)

    def chair_taken_up(self, table: Table) -> None:
        moderator_console.show_console(table)

    def match_over(self, table: Table) -> None:
        match = table.match
        _close_menu_and_votes(table)
        outbox.refresh_perishable(table, SCREENS)
        if match.began_at is None:
            outbox.close_in_group(table, outbox.LOBBY)
            return
        if match.status == Match.Status.ENDED:
            _game(table).match_ended(table)
            if match.guided:
                outbox.to_group_in_steps(table, first_case_screens.closed)
        else:
            outbox.to_group(table, ending_screens.abandoned)
        _game(table).remove_board(table)
        if not (match.room.private or match.in_private):
            for seat in table.people:
                if seat.player:
                    outbox.after_the_group(table, seat.player, ending_screens.match_over, seat)
        if match.moderated and match.moderator:
            moderator_console.remove_console(table)
            if match.moderator.reachable and not match.in_private:
                outbox.after_the_group(table, match.moderator, moderator_screens.match_over)

    def tournament_moved_on(self, tournament: Tournament) -> None:
        tournament_messages.moved_on(tournament)

    def tournament_changed(self, tournament: Tournament) -> None:
        tournament_messages.changed(tournament)

    def tournament_table_over(self, tournament: Tournament, match: Match) -> None:
        tournament_messages.table_over(tournament, match)

    def evening_closed(self, table: Table) -> None:
        match, screen = table.match, evening_screens.evening_closed
        room = match.room
        if room.chat_id is None:
            outbox.to_group(table, screen)
        elif room.reachable and room.served:
            # For the group alone, even if its last match was played in private.
            outbox.to_chat(room.chat_id, screen, room=room, match=match, thread_id=match.thread_id)

    def announce(self, table: Table, kind: Announcement, data: dict[str, Any]) -> None:
        screen = SCREENS.announcements.get(kind)  # Another program's own kind has none.
        if screen and kind not in _game(table).notices_on_board:
            # An announcement that names a slot replaces the last one that did.
            params = {"phase": table.match.phase, **data}
            outbox.to_group(table, screen, params, slot=data.get("slot", ""))

    def tell(self, table: Table, player: Player, kind: PrivateNotice, data: dict[str, Any]) -> None:
        if screen := SCREENS.private_notices.get(kind):
            params = {"phase": table.match.phase, **data}
            outbox.to_player(player, screen, params, match=table.match)


def _ask_in_private(table: Table, screen: ScreenKind, entry_id: int) -> None:
    """Over days, few read the whole group. The screen goes once the question is answered."""
    if question := table.match.timeline.filter(kind=QUESTION, pk=entry_id).first():
        target = table.seats[question.data["target"]]
        outbox.to_seat(table, target, screen, {"entry": entry_id}, slot=f"talk{entry_id}")


def _close_menu_and_votes(table: Table) -> None:
    """Leave no live-looking buttons behind a match that is over."""
    outbox.remove_from_group(table, outbox.TABLE_MENU, outbox.TALK_MENU)
    for vote in table.match.votes.filter(status=Vote.Status.OPEN):
        outbox.close_in_group(table, vote.slot)
