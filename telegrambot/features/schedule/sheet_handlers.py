"""A sign-up sheet's buttons: confirming, and the host's pages."""

from datetime import date

from django.utils import timezone

from gamecore.actions.gathering import lobby, schedules
from gamecore.models import Match
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.when import parse_day, parse_when
from telegrambot.features.lobby.lobby_handlers import start_first
from telegrambot.features.play import my_matches_screens
from telegrambot.features.schedule import sheet_screens
from telegrambot.features.schedule.pickers import moment_argument
from telegrambot.handling import Answer, Request, Routes, number, typed_times
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()

_PAGES = ("front", "options", "days", "paces", "ends", "cancel")
_CANCEL = ("cancel", "취소")


@routes.tap("confirm")
def confirm(request: Request, code: str, listed: str = "") -> Answer:
    table = _sheet(request.table(code))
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
    table = _sheet(request.table(code))
    lobby.leave(table, request.player)
    return Answer(_("You are not on the list for this one."))


@routes.tap("sheet")
def host_tap(request: Request, code: str, step: str, value: str) -> None:
    table = _sheet(request.table_here(code))
    _require_host(request, table)
    with typed_times.refusing_bad_times():
        if step in _PAGES:
            _turn_to(table, step, number(value))
        elif step in ("day", "half"):
            _turn_to(table, step, typed_times.day_from(value).toordinal())
        elif step == "weekly":
            schedules.set_weekly(table, weekly=bool(number(value)))
        elif step == "fill":
            schedules.set_fill(table, fill=bool(number(value)))
        elif step == "cancelled":
            schedules.cancel(table)
        else:
            _choose(table, step, value)
            _turn_to(table, "front")


@routes.reply(sheet_screens.lobby_or_sheet)
def host_reply(request: Request, text: str, row: Outgoing) -> None:
    """Reads the host's reply to a page that asks something. Any other reply is ignored."""
    page, match = row.params.get("page"), row.match
    if match is None or match.status != Match.Status.LOBBY or match.host_id != request.player.pk:
        return
    table = request.table(match.code)
    if page in ("days", "day", "half", "which"):
        day = date.fromordinal(row.params["value"]) if page in ("day", "half") else None
        _move(table, text, day)
    elif page == "paces":
        schedules.set_pace(table, typed_times.typed_pace(match.room, match.game, text))
        _turn_to(table, "front")
    elif page == "ends" and match.starts_at:
        with typed_times.refusing_bad_times("time.unreadable_day"):
            # "Sunday" is the one after the start, however far off that is.
            schedules.set_last_day(table, parse_day(text, match.starts_at, match.room.zone))
        _turn_to(table, "front")


def command(request: Request, table: Table, text: str) -> None:
    """`/schedule CODE` shows the sheet again. A time after the code moves it."""
    if text:
        _require_host(request, table)
    if text.casefold() in _CANCEL:
        schedules.cancel(table)
        return
    presenter().show_again(table)
    if text:
        _move(table, text, None)


def _choose(table: Table, step: str, value: str) -> None:
    if step == "at":
        schedules.move(table, typed_times.moment_from(value))
    elif step == "pace":
        schedules.set_pace(table, typed_times.pace_from(value))
    elif step == "end":
        schedules.set_last_day(table, typed_times.day_from(value) if number(value) else None)
    else:
        raise Refusal("unknown_button")


def _move(table: Table, text: str, day: date | None) -> None:
    with typed_times.refusing_bad_times():
        try:
            starts_at = parse_when(text, timezone.now(), table.match.room.zone, on=day)
        except TimeError as error:
            if error.choices:
                _turn_to(table, "which", choices=list(map(moment_argument, error.choices)))
            elif error.code is Code.NO_TIME and isinstance(named := error.params["day"], date):
                _turn_to(table, "day", named.toordinal())
            else:
                raise
        else:
            schedules.move(table, starts_at)
            _turn_to(table, "front")


def _turn_to(table: Table, page: str, value: int = 0, **more: object) -> None:
    outbox.to_group(
        table,
        sheet_screens.lobby_or_sheet,
        {"page": page, "value": value, **more},
        slot=outbox.LOBBY,
    )


def _sheet(table: Table) -> Table:
    table.require(Match.Status.LOBBY)
    if table.match.starts_at is None:
        raise Refusal("not_scheduled")
    return table


def _require_host(request: Request, table: Table) -> None:
    """Admins pass too, so that a sheet whose host has gone can still be cancelled."""
    hosting = request.person is not None and table.match.host_id == request.person.pk
    if not hosting and not request.is_admin(table.match.room):
        raise Refusal("host_only")
