"""Which of its screens go to whom, and what its buttons do."""

from collections.abc import Sequence

from gamecore.actions.turns import play
from gamecore.models import Seat
from gamecore.refusal import Refusal
from gamecore.rules.base import Event
from gamecore.table import Table
from telegrambot.games.base import GameTap, TelegramGame
from telegrambot.handling import Answer, number
from telegrambot.outbound import outbox, prompts
from telegrambot.text import Markup, _
from tests.example_game import screens as own_screens
from tests.example_game.drawing import LoneNumberDrawing
from tests.example_game.rules import View
from tests.example_game.words import GUIDE, WORDS


class LoneNumberGame(TelegramGame):
    words = WORDS
    guide = GUIDE
    drawing = LoneNumberDrawing()
    screens = own_screens.screens
    aliases = ("lone", "lonenumber")
    turn_lengths = (30, 60, 120)
    board_screen = own_screens.board

    def match_began(self, table: Table) -> None:
        """A game that deals cards for the whole match sends them here."""

    def phase_opened(self, table: Table) -> None:
        prompts.prompt(table, table.owing, own_screens.prompt)

    def clock_started(self, table: Table, *, whole_turn: bool) -> None:
        # The first time, this sends a message. After that, it edits the one in the slot.
        outbox.to_group(table, self.board_screen, slot=outbox.BOARD)

    def tapped(self, table: Table, tapped: GameTap) -> Answer:
        match tapped.arguments:
            case ["pick", picked]:
                seat = table.own_seat(tapped.player)
                move = {"do": "pick", "seat": seat.index, "number": number(picked)}
                # It refuses a late tap and an illegal move, and calls `moved` for a good one.
                play.make_move(table, tapped.player, tapped.phase, move)
                return Answer(_("Picked."))
        raise Refusal("unknown_button")

    def moved(self, table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
        # The mover's prompt is perishable, so it is drawn again without being asked for.
        if table.phase.waiting and seat is not None:
            self.refresh_board(table)

    def time_is_short(self, table: Table, owing: Sequence[Seat]) -> None:
        for seat in owing:
            outbox.to_seat(table, seat, own_screens.reminder, {"phase": table.match.phase})

    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        prompts.prompt(table, [seat], own_screens.prompt)

    def match_ended(self, table: Table) -> None:
        outbox.to_group(table, own_screens.result)

    def story(self, view: View, labels: Sequence[str]) -> Markup:
        return own_screens.story(view, labels)


GAME = LoneNumberGame()
