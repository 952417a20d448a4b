"""Which of Death Note's screens go to whom.

Every seat in play gets the same messages in seat order, whatever its character.
"""

from collections.abc import Sequence

from gamecore.models import Match, Seat
from gamecore.queries.presence import at_table
from gamecore.rules.base import Event, Onlooker
from gamecore.rules.deathnote import View
from gamecore.rules.deathnote.options import read_options
from gamecore.table import Table
from telegrambot.games.base import GameTap, Questioning, Recommendation, TelegramGame
from telegrambot.games.deathnote import (
    accuse_handlers,
    accusing,
    board,
    card,
    console,
    forgery,
    forgery_handlers,
    guess_handlers,
    guessing,
    news,
    note,
    paper,
    reveal,
    talk,
    taps,
    unmasking,
)
from telegrambot.games.deathnote.drawing import DeathNoteDrawing
from telegrambot.games.deathnote.guide import GUIDE
from telegrambot.games.deathnote.live_table import DeathNoteTable
from telegrambot.games.deathnote.words import HOUSE_RULES, WORDS
from telegrambot.games.guide import ListedCommand
from telegrambot.handling import Answer, Routes
from telegrambot.outbound import outbox, prompts
from telegrambot.text import N_, Markup, _
from telegrambot.ui import Screens

WARNING = "warning"
TASK_FORCE_FROM_PLAYERS = 8


class DeathNoteGame(TelegramGame):
    words = WORDS
    guide = GUIDE
    drawing = DeathNoteDrawing()
    live_table = DeathNoteTable()
    routes = Routes(accuse_handlers.routes, forgery_handlers.routes, guess_handlers.routes)
    commands = (
        ListedCommand("accuse", N_("Accuse a player, to have them confined")),
        ListedCommand("forge", N_("Forge a Death Note card"), "private"),
    )
    screens = Screens(
        accusing.screens,
        board.screens,
        card.screens,
        console.screens,
        forgery.screens,
        guessing.screens,
        news.screens,
        note.screens,
        reveal.screens,
        talk.screens,
        unmasking.screens,
    )
    console_screen = console.console_screen
    questioning = Questioning(
        talk.menu,
        talk.open_question,
        talk.talk_screen,
        private_question=talk.private_question,
        paper=paper.paper,
        accused=accuse_handlers.accuse_as_said,
    )
    aliases = (
        *("deathnote", "death", "dn", "kira"),
        *("데스노트", "데노", "키라"),
        *("デスノート", "デスノ", "キラ"),
    )
    turn_lengths = (30, 60, 120, 180, 300, 600)
    riddles = guessing.RIDDLES
    board_screen = board.board_screen

    def lobby_notes(self, match: Match) -> Sequence[Markup]:
        chosen = read_options(match.options).house_rules
        return [Markup("⚖️ ") + _(HOUSE_RULES[rule]) for rule in chosen]

    def recommendation(self, match: Match, players: int) -> Recommendation | None:
        if read_options(match.options).confinement:
            return None
        if players >= TASK_FORCE_FROM_PLAYERS:
            reason = _(
                "⭐ With this many players I recommend the Task Force rules: "
                "everyone accuses openly, and the most accused cannot kill."
            )
        elif match.slow:
            reason = _(
                "⭐ For a slow match I recommend the Task Force rules: "
                "everyone accuses openly, and the most accused cannot kill."
            )
        else:
            return None
        return Recommendation("taskforce", reason, _("⭐ Switch to Task Force"))

    def match_began(self, table: Table) -> None:
        outbox.to_group(table, news.opening)
        for seat in table.seats:
            outbox.to_seat(table, seat, card.card_screen)

    def moved(self, table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
        if seat is not None and any(event.kind == "note" for event in events):
            prompts.refresh_prompt(table, seat)
            phase = table.phase
            players, notes_in = len(phase.actors), len(phase.actors) - len(phase.waiting)
            if board.notes_level(notes_in, players) != board.notes_level(notes_in - 1, players):
                outbox.refresh_in_group(table, outbox.BOARD)
        for event in events:
            if event.kind == "collection":
                _collected(table, event.data["turn"])
            elif event.kind == "accusation" and seat is not None:
                self.refresh_board(table)
                outbox.space_out_edits(table, outbox.BOARD)
                outbox.refresh_perishable(table, accusing.screens)
                # Only the accuser's notes, real and forged, say whom they accuse.
                outbox.refresh_perishable_of(table, seat, self.screens)

    def phase_opened(self, table: Table) -> None:
        # Where it is all one chat, the note belongs last.
        if table.match.room.private or table.match.in_private:
            outbox.to_group(table, self.board_screen, slot=outbox.BOARD)
        writers = [seat for seat in table.people if table.in_play(seat)]
        prompts.prompt(table, writers, note.note_screen, {"turn": table.match.phase})
        present = set() if table.match.slow else at_table(table.match)
        for seat in table.people:
            if seat not in writers and seat.player_id not in present:
                guess_handlers.ask_for_guess(table, seat)

    def table_left(self, table: Table, seat: Seat) -> None:
        match = table.match
        if match.began_at and not (match.slow or table.in_play(seat)):
            guess_handlers.ask_for_guess(table, seat)

    def clock_started(self, table: Table, *, whole_turn: bool) -> None:
        outbox.to_group(table, self.board_screen, slot=outbox.BOARD)

    def time_is_short(self, table: Table, owing: Sequence[Seat]) -> None:
        if not (table.match.slow or table.match.room.private or table.match.in_private):
            outbox.to_group(table, board.warning, {"turn": table.match.phase}, slot=WARNING)
        for seat in owing:
            outbox.to_seat(table, seat, note.reminder, {"phase": table.match.phase})

    def seat_taken_up(self, table: Table, seat: Seat) -> None:
        outbox.to_seat(table, seat, card.card_screen)
        if seat.number in table.phase.actors:
            prompts.prompt(table, [seat], note.note_screen, {"turn": table.match.phase})
        elif not table.in_play(seat):
            guess_handlers.ask_for_guess(table, seat)

    def match_ended(self, table: Table) -> None:
        steps = (unmasking.masks, unmasking.kira_card, unmasking.honours_screen)
        outbox.to_group_in_steps(table, *steps, reveal.story_screen)
        outbox.to_group(table, reveal.result)

    def tapped(self, table: Table, tapped: GameTap) -> Answer:
        return taps.answer(table, tapped)

    def story(self, view: View, labels: Sequence[str]) -> Markup:
        return reveal.story(view, labels)


def _collected(table: Table, turn: int) -> None:
    outbox.remove_from_group(table, outbox.BOARD, WARNING, outbox.TALK_MENU, outbox.TABLE_MENU)
    outbox.to_group(table, news.news_screen, {"turn": turn})
    view: View = table.view(Onlooker.GROUP)
    if not view.ending:
        for number in sorted(view.news[-1].killed + view.news[-1].arrested):
            outbox.to_seat(table, table.seats[number], guessing.exit_card)


GAME = DeathNoteGame()
