"""Waiting for the group's next lobby: /notify to hear of it, or the queue to be seated in it."""

from django.utils.crypto import constant_time_compare, salted_hmac

from gamecore.actions.gathering import waiting_lists
from gamecore.models import Room
from gamecore.refusal import Refusal
from telegrambot.features.lobby import lobby_screens
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.text import _

routes = Routes()

_OFF = ("off", "stop", "no", "끄기", "꺼", "취소", "해제", "オフ", "解除", "停止", "キャンセル")


@routes.command("notify", Where.GROUP)
def notify_command(request: Request, text: str) -> Answer:
    return _set(request, on=text.strip().casefold() not in _OFF)


@routes.tap("notify", Where.GROUP)
def notify_tap(request: Request, on: str) -> Answer:
    return _set(request, on=bool(number(on)))


@routes.start("notify")
def notify_link(request: Request, rest: str) -> None:
    room_id = rest.partition("_")[0]
    room = Room.objects.filter(pk=number(room_id), private=False).first()
    if room is None or not constant_time_compare(rest, _token(room)):
        raise Refusal("unknown_button")
    request.require_member(room)
    waiting_lists.set_watching(room, request.player, watching=True)
    request.reply(lobby_screens.watching, room=room)


@routes.tap("queue")
def queue_tap(request: Request, code: str, on: str) -> Answer:
    table = request.table(code)
    if not number(on):
        if waiting_lists.is_queued(table.match, request.player):
            waiting_lists.set_watching(table.match.room, request.player, watching=False)
        return Answer(_("You have left the queue."))
    request.require_member(table.match.room)
    if not (request.player.reachable or table.seat_of(request.player)):
        advice = _("I tell you in private, so open our chat and press Start.")
        return Answer(advice, start=f"queue_{code}")
    waiting_lists.queue(table, request.player)
    return Answer(_("⏭ You are in the queue for the next match"))


@routes.start("queue")
def queue_link(request: Request, code: str) -> None:
    queue_tap(request, code, "1")


def _set(request: Request, *, on: bool) -> Answer:
    if on and not request.player.reachable:
        advice = _("I tell you in private, so open our chat and press Start.")
        return Answer(advice, start=f"notify_{_token(request.room)}")
    waiting_lists.set_watching(request.room, request.player, watching=on)
    if not on:
        return Answer(_("🔕 I will not tell you of the next lobby."))
    return Answer(
        _("🔔 I will tell you in private when the next lobby opens. /notify off undoes it.")
    )


def _token(room: Room) -> str:
    """Signed, so that a stranger cannot count through the rooms."""
    signature = salted_hmac("sasin.notify", str(room.pk), algorithm="sha256").hexdigest()
    return f"{room.pk}_{signature[:20]}"
