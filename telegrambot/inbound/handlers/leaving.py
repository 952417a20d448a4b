"""Getting up from the table."""

from gamecore.actions import absences
from gamecore.models import Seat
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import Where, on_command


@on_command("leave", Where.ANYWHERE)
def leave_command(request: Request, text: str) -> None:
    table, _rest = request.find_table(text)
    if table.match.moderator_id != request.player.pk:
        table.own_seat(request.player)
    absences.withdraw(table, request.player, Seat.Absence.LEFT)
