"""Which of the Phantom's screens go to whom.

A crime costs the group its board, one edit a move, and the reveal. In private each player has one
message with their hand, sent anew when it is their move and turned into the reveal at the end.
For somebody who plays in the group it is edited instead, which rings no phone.
In practice, and in a match that is played in private, that message is the only table.
"""

from collections.abc import Sequence

from gamecore.models import Match, Seat
from gamecore.rules.base import Event, Onlooker
from gamecore.rules.phantom import Stage, View
from gamecore.rules.phantom.game import ALL_PHANTOMS, DEFAULT_TARGET
from gamecore.table import Table
from telegrambot.games.base import GameTap, LobbyOption, TelegramGame
from telegrambot.games.phantom import (
    board,
    coaching,
    curtain_call,
    guessing,
    hand,
    reveal,
    taps,
    turns,
)
from telegrambot.games.phantom.drawing import PhantomDrawing
from telegrambot.games.phantom.guide import GUIDE, TARGETS, target_label
from telegrambot.games.phantom.live_table import PhantomTable
from telegrambot.games.phantom.words import WORDS
from telegrambot.handling import Answer
from telegrambot.outbound import outbox, prompts
from telegrambot.text import Markup, _
from telegrambot.ui import Screens


class PhantomGame(TelegramGame):
    words = WORDS
    guide = GUIDE
    drawing = PhantomDrawing()
    live_table = PhantomTable()
    screens = Screens(
        board.screens, coaching.screens, curtain_call.screens, hand.screens, reveal.screens
    )
    aliases = (
        *("phantom", "tricks", "tricksandthephantom"),
        *("괴인", "트릭과괴인", "트릭", "팬텀"),
        *("怪人", "トリックと怪人", "トリック", "ファントム"),
    )
    turn_lengths = (30, 60, 120, 180, 300)
    lobby_options = (LobbyOption("target", TARGETS, DEFAULT_TARGET, target_label),)
    riddles = guessing.RIDDLES
    board_screen = board.board_screen
    prompt_shows_board = True
    notices_on_board = ("timed_out",)

    def lobby_notes(self, match: Match) -> Sequence[Markup]:
        notes = [target_label(match.options.get("target", DEFAULT_TARGET))]
        if match.options.get("phantoms", ALL_PHANTOMS) < ALL_PHANTOMS:
            notes.append(_("🃏 Beginners' deck: only one Phantom. For 2 or 4 players."))
        return notes

    def match_began(self, table: Table) -> None:
        for seat in table.people:
            outbox.to_seat(table, seat, coaching.opening)

    def moved(self, table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
        if revealed := next((event for event in events if event.kind == "revealed"), None):
            _reveal(table, revealed.data["crime"])
        elif seat is not None:
            phase = table.phase
            # Only the last one to discard is named, which saves the group an edit.
            if phase.kind == Stage.DISCARD and len(phase.waiting) == 1:
                outbox.refresh_in_group(table, outbox.BOARD)
            for follower in table.people if _hands_show_table(table) else [seat]:
                prompts.refresh_prompt(table, follower)

    def phase_opened(self, table: Table) -> None:
        view: View = table.view(Onlooker.GROUP)
        assert view.table is not None
        discarding = view.stage is Stage.DISCARD
        new_crime = not turns.phases_of(view.table, view.phase, discarding=discarding)
        for_all = new_crime and (view.table.nth == 1 or _hands_show_table(table))
        for seat in table.people:
            quietly = seat.number in view.waiting and hand.is_kept_quiet(seat)
            if quietly or table.match.room.private:
                prompts.edit_prompt(table, seat, hand.hand_screen)
            elif for_all or seat.number in view.waiting:
                prompts.prompt(table, [seat], hand.hand_screen)
            elif table.match.in_private:
                prompts.refresh_prompt(table, seat)

    def clock_started(self, table: Table, *, whole_turn: bool) -> None:
        if not table.match.room.private:
            outbox.to_group(table, self.board_screen, slot=outbox.BOARD, players_too=False)

    def time_is_short(self, table: Table, owing: Sequence[Seat]) -> None:
        for seat in owing:
            outbox.to_seat(table, seat, hand.reminder, {"phase": table.match.phase})

    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        prompts.prompt(table, [seat], hand.hand_screen)

    def show_board(self, table: Table) -> None:
        if not table.match.room.private:
            super().show_board(table)
        if table.match.room.private or table.match.in_private:
            prompts.prompt(table, table.people, hand.hand_screen)

    def refresh_board(self, table: Table) -> None:
        outbox.refresh_in_group(table, outbox.BOARD)
        prompts.refresh_prompts(table)

    def remove_board(self, table: Table) -> None:
        outbox.remove_from_group(table, outbox.BOARD)
        for seat in table.seats:
            prompts.remove_prompt(table, seat)

    def match_ended(self, table: Table) -> None:
        outbox.to_group_in_steps(table, curtain_call.curtain_call, reveal.result)

    def tapped(self, table: Table, tapped: GameTap) -> Answer:
        return taps.answer(table, tapped)

    def story(self, view: View, labels: Sequence[str]) -> Markup:
        return reveal.story(view, labels)


def _hands_show_table(table: Table) -> bool:
    """Whether a hand shows the table even between its player's moves, and so needs each edit."""
    return table.match.slow or table.match.room.private or table.match.in_private


def _reveal(table: Table, crime: int) -> None:
    params = {"crime": crime, "phase": table.match.phase}
    outbox.remove_from_group(table, outbox.BOARD, outbox.TABLE_MENU)
    outbox.to_group(table, reveal.crime_screen, params)
    for seat in table.people:
        if table.match.room.private or table.match.in_private:
            prompts.remove_prompt(table, seat)
        elif seat.player:
            prompts.edit_prompt(table, seat, reveal.crime_screen, params)
            prompts.free_slot(seat.player, table.match, prompts.PROMPT)


GAME = PhantomGame()
