"""/table, and the link by which a group's button leads to the table through the private chat."""

from gamecore.actions.hosting import absences
from gamecore.models import LIVE
from gamecore.refusal import Refusal
from telegrambot.features.table import opening_screens
from telegrambot.handling import Request, Routes, Where, find_table, named_table
from telegrambot.ui import live_table

routes = Routes()


@routes.command("table", Where.ANYWHERE)
def table_command(request: Request, text: str) -> None:
    _require_offered()
    table, _rest = named_table(request, text) if request.private else find_table(request, text)
    if table:
        table.require(*LIVE)
        request.reply(opening_screens.way_in, match=table.match)
    elif absences.live_matches_of(request.player).exists():
        request.reply(opening_screens.my_tables)
    else:
        raise Refusal("in_no_match")


@routes.start("table")
def table_link(request: Request, code: str) -> None:
    _require_offered()
    table = request.table(code)
    if not table.seat_of(request.player):
        request.require_member(table.match.room)
    table.require(*LIVE)
    request.reply(opening_screens.way_in, match=table.match)


def _require_offered() -> None:
    if not live_table.is_offered():
        raise Refusal("unknown_command")
