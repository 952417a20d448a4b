"""The Phantom's first case. Its steps are on the learner's hand, as the hints of practice are."""

from gamecore.table import Table
from telegrambot.games.first_case import FirstCase
from telegrambot.games.phantom import first_case_lines, reveal
from telegrambot.games.phantom.game import PhantomGame
from telegrambot.outbound import outbox


class GuidedPhantom(PhantomGame):
    def match_began(self, table: Table) -> None:
        for seat in table.people:
            outbox.to_seat(table, seat, first_case_lines.opening)

    def match_ended(self, table: Table) -> None:
        outbox.to_group_in_steps(table, reveal.result)


FIRST_CASE = FirstCase(
    GuidedPhantom(), first_case_lines.screens, first_case_lines.REFUSALS, first_case_lines.MORAL
)
