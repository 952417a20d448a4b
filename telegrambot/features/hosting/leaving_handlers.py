"""/leave and the Leave button. Once the match has begun, the bot asks first."""

from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import absences
from gamecore.models import PLAYING, Match, Seat
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.features.hosting import leaving_screens
from telegrambot.features.lobby import lobby_replies
from telegrambot.handling import Answer, Request, Routes, Where, find_table, number
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()


@routes.command("leave", Where.ANYWHERE)
def leave_command(request: Request, text: str) -> Answer | None:
    table, _rest = find_table(request, text, _can_leave, careful=True)
    if table.match.status != Match.Status.LOBBY:
        _ask(request, table)
        return None
    lobby.leave(table, request.player)
    if request.private and table.match.is_quick_and_current:
        return Answer(_("You have left the lobby."))
    lobby_replies.say_changed(request, table.match, "left")
    return None


def _can_leave(request: Request, table: Table) -> None:
    if table.match.active_moderator != request.player:
        table.own_seat(request.player)


@routes.tap("quit")
def leave_tap(request: Request, code: str) -> None:
    table = request.table(code)
    _ask(request, table)
    outbox.remove(request.chat.id, outbox.TABLE_MENU, table.match)


@routes.tap("gone")
def answer_tap(request: Request, code: str, asker: str, leaving: str) -> Answer:
    table = request.table(code)
    if number(asker) != request.player.pk:
        raise Refusal("not_your_question")
    if number(leaving):
        _require_present(request, table)
        absences.withdraw(table, request.player, Seat.Absence.LEFT)
    if not outbox.remove(request.chat.id, _slot(request, table)):
        raise Refusal("stale")
    return Answer(_("You have left the match.") if number(leaving) else "")


def _ask(request: Request, table: Table) -> None:
    _require_present(request, table)
    slot = _slot(request, table)
    outbox.remove(request.chat.id, slot)
    request.reply(
        leaving_screens.leave_question, {"by": request.player.pk}, match=table.match, slot=slot
    )


def _require_present(request: Request, table: Table) -> None:
    table.require(*PLAYING)
    _can_leave(request, table)


def _slot(request: Request, table: Table) -> str:
    return f"leave:{table.match.pk}:{request.player.pk}"
