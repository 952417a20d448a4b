"""Death Note's first case. Whatever the learner must tap next is at the bottom of the chat."""

from gamecore.ai.deathnote.first_case import mello_has_boasted
from gamecore.models import Seat
from gamecore.queries.claims import claims_of
from gamecore.table import Table
from telegrambot.games.deathnote import (
    first_case_lines,
    first_case_screens,
    note,
    reveal,
    unmasking,
)
from telegrambot.games.deathnote.game import DeathNoteGame
from telegrambot.games.first_case import FirstCase
from telegrambot.outbound import outbox, prompts


class GuidedDeathNote(DeathNoteGame):
    board_screen = first_case_screens.opening

    def match_began(self, table: Table) -> None:
        """The opening says who the learner is, so they need no card."""

    def phase_opened(self, table: Table) -> None:
        self.show_board(table)

    def clock_started(self, table: Table, *, whole_turn: bool) -> None:
        """There is no clock to show."""

    def talk_died_down(self, table: Table) -> None:
        outbox.remove_from_group(table, outbox.TALK_MENU)
        self.show_board(table)

    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        self.show_board(table)

    def show_board(self, table: Table) -> None:
        """The first step is on the opening, and the other two are on the note."""
        if mello_has_boasted(claims_of(table.match)):
            prompts.prompt(table, table.people, note.note_screen, {"turn": table.match.phase})
        else:
            super().show_board(table)

    def match_ended(self, table: Table) -> None:
        outbox.to_group_in_steps(table, unmasking.kira_card, reveal.result)


FIRST_CASE = FirstCase(
    GuidedDeathNote(), first_case_screens.screens, first_case_lines.REFUSALS, first_case_lines.MORAL
)
