"""A sign-up sheet's buttons: confirming, and the host's pages."""

from collections.abc import Mapping
from typing import Any

from gamecore.actions.gathering import lobby, schedules, starts
from gamecore.models import Match
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.when import parse_day
from telegrambot.features.lobby.lobby_handlers import start_first
from telegrambot.features.play import my_matches_screens
from telegrambot.features.schedule import (
    sheet_commands,
    sheet_pages,
    sheet_screens,
    sheet_words,
    start_picker,
    start_question,
)
from telegrambot.features.schedule.sheet_commands import require_sheet
from telegrambot.features.schedule.sheet_pages import EVERY_WEEK, THIS_WEEK, move_or_ask, turn_to
from telegrambot.handling import Answer, Request, Routes, number, typed_times
from telegrambot.models import Outgoing
from telegrambot.text import _

routes = Routes()

_PAGES = ("front", "options", "paces", "ends", "cancel")
_ASKING = (*start_question.PAGES, "paces", "ends")


@routes.tap("confirm")
def confirm(request: Request, code: str, listed: str = "") -> Answer:
    table = require_sheet(request.table(code))
    if not table.seat_of(request.player):
        request.require_member(table.match.room)
        if not request.player.reachable:
            return start_first(table)
    schedules.confirm(table, request.player)
    if not table.match.schedule.confirming:
        return Answer(_("You are signed up. I will ask again before it begins."))
    if request.private and listed:
        request.show(my_matches_screens.my_matches)
    return Answer(_("✅ You are in. Your cards will come in our private chat."))


@routes.tap("decline")
def decline(request: Request, code: str) -> Answer:
    table = require_sheet(request.table(code))
    lobby.leave(table, request.player)
    if table.match.host_id == request.player.pk:
        return Answer(_("You are off the list for this one, and still its host."))
    return Answer(_("You are not on the list for this one."))


@routes.tap("sheet")
def host_tap(request: Request, code: str, step: str, value: str) -> None:
    table = require_sheet(request.table_here(code))
    sheet_commands.require_host(request, table)
    row = request.row_showing(request.message_id, sheet_screens.lobby_or_sheet)
    shown = row.params if row else {}
    with typed_times.refusing_bad_times():
        if step in _PAGES:
            turn_to(table, step, number(value))
        elif step in start_picker.TAPS:
            start = start_picker.after_tap(_asked(shown), step, value, table.match.room)
            move_or_ask(table, start, shown.get("scope", ""))
        elif step in ("at", THIS_WEEK, EVERY_WEEK):
            if step == EVERY_WEEK and shown.get("scope") == sheet_pages.WITH_ITS_PACE:
                sheet_pages.keep_pace(table)
            scope = shown.get("scope", "") if step == "at" else step
            move_or_ask(table, typed_times.moment_from(value), scope)
        else:
            _set(table, step, value)


@routes.reply(sheet_screens.lobby_or_sheet)
def host_reply(request: Request, text: str, row: Outgoing) -> None:
    """Reads a host's or an admin's reply to a page that asks something. Others are ignored."""
    page, match = row.params.get("page"), row.match
    if match is None or match.status != Match.Status.LOBBY or page not in _ASKING:
        return
    if not sheet_commands.may_change(request, match):
        return
    table = request.table(match.code)
    if page == "paces":
        text, once = sheet_words.take_this_week_only(text)
        pace = typed_times.typed_pace(match.room, match.game, text)
        schedules.set_pace(table, pace, this_week_only=once)
        turn_to(table, "front")
    elif page == "ends":
        with typed_times.refusing_bad_times("time.unreadable_day"):
            # "Sunday" is the one after the start, however far off that is.
            schedules.set_last_day(table, parse_day(text, starts.start_of(match), match.room.zone))
        turn_to(table, "front")
    else:
        with typed_times.refusing_bad_times():
            sheet_commands.change(table, text, _asked(row.params), row.params.get("scope", ""))


def _asked(params: Mapping[str, Any]) -> start_question.Question:
    return start_question.stored(params, params.get("page", ""))


def _set(table: Table, step: str, value: str) -> None:
    if step == "weekly":
        schedules.set_weekly(table, weekly=bool(number(value)))
    elif step == "fill":
        schedules.set_fill(table, fill=bool(number(value)))
    elif step == "cancelled":
        schedules.cancel(table)
    elif step == "skipped":
        schedules.skip_week(table)
    elif step == "pace":
        schedules.set_pace(table, typed_times.pace_from(value))
        turn_to(table, "front")
    elif step == "end":
        schedules.set_last_day(table, typed_times.day_from(value) if number(value) else None)
        turn_to(table, "front")
    else:
        raise Refusal("unknown_button")
