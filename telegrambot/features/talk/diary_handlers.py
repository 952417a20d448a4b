"""Writing a diary line, which stays secret until the match is over."""

from gamecore.actions.talk import diaries
from gamecore.refusal import Refusal
from telegrambot.features.talk import diary_screens
from telegrambot.handling import Request, Routes, Where, number
from telegrambot.models import Outgoing

routes = Routes()


@routes.tap("diary", Where.PRIVATE)
def ask(request: Request, code: str, phase: str) -> None:
    table = request.table(code)
    seat = diaries.require_open_note(table, request.player, number(phase))
    request.reply(diary_screens.ask, {"phase": number(phase)}, match=table.match, seat=seat)


@routes.reply(diary_screens.ask)
def write(request: Request, text: str, row: Outgoing) -> None:
    if row.match is None:
        raise Refusal("no_such_match")
    table = request.table(row.match.code)
    diaries.write(table, request.player, row.params["phase"], text)
    request.reply(
        diary_screens.kept, row.params, match=table.match, seat=table.own_seat(request.player)
    )
