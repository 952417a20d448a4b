"""Choosing a room's time zone and quiet hours."""

from datetime import time

from gamecore.actions.community import room_times
from gamecore.refusal import Refusal
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.pace import QuietHours
from gamecore.timing.when import parse_quiet_hours
from gamecore.timing.zones import parse_zone
from telegrambot.features.room_times import room_time_screens
from telegrambot.handling import Request, Routes, number
from telegrambot.handling.typed_times import refusing_bad_times
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox

routes = Routes()


def choose_zone(request: Request, name: str) -> None:
    """Anybody who may open a match can choose the first zone. Only admins can change it."""
    room = request.settings_room
    _require_say_on_zone(request)
    with refusing_bad_times():
        room_times.set_zone(room, parse_zone(name, as_typed=True))


@routes.tap("zone")
def zone_menu(request: Request) -> None:
    _require_say_on_zone(request)
    request.show(room_time_screens.zone_menu)


@routes.tap("set_zone")
def zone_tapped(request: Request, name: str) -> None:
    if name != request.settings_room.time_zone:
        choose_zone(request, name)
    request.show(room_time_screens.zone_menu)


@routes.reply(room_time_screens.zone_menu)
def zone_typed(request: Request, text: str, row: Outgoing) -> None:
    request.replied_to_message = row.message_id
    if request.row_showing(row.message_id, room_time_screens.zone_menu):
        choose_zone(request, text)
        outbox.close_menu(row, request.settings_room)
        request.reply(room_time_screens.zone_menu)


@routes.tap("quiet")
def quiet_menu(request: Request) -> None:
    request.require_admin(request.settings_room)
    request.show(room_time_screens.quiet_menu)


@routes.tap("set_quiet")
def quiet_tapped(request: Request, start: str, end: str) -> None:
    request.require_admin(request.settings_room)
    with refusing_bad_times():
        room_times.set_quiet_hours(
            request.settings_room, QuietHours(_clock_from(start), _clock_from(end))
        )
    request.show(room_time_screens.quiet_menu)


@routes.tap("no_quiet")
def no_quiet_hours(request: Request) -> None:
    request.require_admin(request.settings_room)
    room_times.set_quiet_hours(request.settings_room, None)
    request.show(room_time_screens.quiet_menu)


@routes.reply(room_time_screens.quiet_menu)
def quiet_typed(request: Request, text: str, row: Outgoing) -> None:
    request.replied_to_message = row.message_id
    if request.row_showing(row.message_id, room_time_screens.quiet_menu):
        request.require_admin(request.settings_room)
        params: dict[str, object] = {}
        with refusing_bad_times():
            try:
                room_times.set_quiet_hours(request.settings_room, parse_quiet_hours(text))
            except TimeError as error:
                if error.code not in (Code.UNREADABLE, Code.AMBIGUOUS):
                    raise
                params["could_mean"] = [
                    room_time_screens.quiet_arguments(option)
                    for option in error.options
                    if isinstance(option, QuietHours)
                ]
        outbox.close_menu(row, request.settings_room)
        request.reply(room_time_screens.quiet_menu, params)


def _clock_from(argument: str) -> time:
    """A button carries `23` or `23.30`."""
    hour, _dot, minute = argument.partition(".")
    try:
        return time(number(hour), number(minute or "0"))
    except (ValueError, OverflowError):
        raise Refusal("unknown_button") from None


def _require_say_on_zone(request: Request) -> None:
    if request.settings_room.time_zone or not request.settings_room.anyone_may_open:
        request.require_admin(request.settings_room)
