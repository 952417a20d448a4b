"""Choosing a room's time zone and quiet hours."""

from datetime import time

from gamecore.actions.community import room_times
from gamecore.refusal import Refusal
from gamecore.timing.pace import QuietHours
from gamecore.timing.when import parse_quiet_hours
from gamecore.timing.zones import parse_zone
from telegrambot.inbound import menus
from telegrambot.inbound.request import Request
from telegrambot.inbound.routes import on_reply, on_tap
from telegrambot.inbound.times import refusing_bad_times
from telegrambot.models import Outgoing
from telegrambot.screens.base import number
from telegrambot.screens.times import QUIET_HOURS


def choose_zone(request: Request, name: str) -> None:
    """Whoever may open a match answers the first time. After that it is for admins."""
    room = request.room
    _require_say_on_zone(request)
    with refusing_bad_times():
        room_times.set_zone(room, parse_zone(name))


@on_tap("zone")
def zone_menu(request: Request) -> None:
    _require_say_on_zone(request)
    request.show("zone_menu")


@on_tap("set_zone")
def zone_tapped(request: Request, name: str) -> None:
    if name != request.room.time_zone:
        choose_zone(request, name)
    request.show("zone_menu")


@on_reply("zone_menu")
def zone_typed(request: Request, text: str, row: Outgoing) -> None:
    if menus.showing(request, row.message_id, row.screen):
        choose_zone(request, text)
        menus.close(request, row)
        request.reply("zone_menu")


@on_tap("quiet")
def quiet_menu(request: Request) -> None:
    request.require_admin(request.room)
    request.show("quiet_menu")


@on_tap("set_quiet")
def quiet_tapped(request: Request, start: str, end: str) -> None:
    request.require_admin(request.room)
    if (number(start), number(end)) not in QUIET_HOURS:
        raise Refusal("unknown_button")
    room_times.set_quiet_hours(request.room, QuietHours(time(number(start)), time(number(end))))
    request.show("quiet_menu")


@on_tap("no_quiet")
def no_quiet_hours(request: Request) -> None:
    request.require_admin(request.room)
    room_times.set_quiet_hours(request.room, None)
    request.show("quiet_menu")


@on_reply("quiet_menu")
def quiet_typed(request: Request, text: str, row: Outgoing) -> None:
    if menus.showing(request, row.message_id, row.screen):
        request.require_admin(request.room)
        with refusing_bad_times("time.unreadable_hours"):
            room_times.set_quiet_hours(request.room, parse_quiet_hours(text))
        menus.close(request, row)
        request.reply("quiet_menu")


def _require_say_on_zone(request: Request) -> None:
    if request.room.time_zone or not request.room.anyone_may_open:
        request.require_admin(request.room)
