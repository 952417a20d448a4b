"""The guess at Kira that somebody who is out makes each turn."""

from gamecore.actions.talk import guesses
from gamecore.models import Seat
from gamecore.table import Table
from telegrambot.games.deathnote import guessing
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()

SLOT = "guess"


@routes.tap("kira", Where.PRIVATE)
def guess_kira(request: Request, code: str, phase: str, target: str) -> Answer:
    guesses.make(request.table(code), request.player, number(phase), number(target))
    return Answer(_("Noted. You will find out when the match ends."))


def ask_for_guess(table: Table, seat: Seat) -> None:
    """Sends the question anew, and deletes the one before."""
    if seat.player:
        outbox.remove(seat.player.telegram_id, SLOT, table.match)
    outbox.to_seat(table, seat, guessing.out, {"turn": table.match.phase}, slot=SLOT)
