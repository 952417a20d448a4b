"""First contact: a group's one welcome, the Start button, and the links that lead to it."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from gamecore.models import LIVE, Room
from gamecore.refusal import Refusal
from telegrambot.features.admission import notices
from telegrambot.features.learning import welcome_screens
from telegrambot.handling import Answer, Request, Routes, Where, start_links
from telegrambot.models import Outgoing
from telegrambot.models.start_links import MAX_START_PARAMETER
from telegrambot.outbound import outbox
from telegrambot.refusals import explain

routes = Routes()

# Telegram reports one arrival up to three times: as a new status, a service message and a /start.
SAME_ARRIVAL = timedelta(minutes=1)


@routes.command("start", Where.ANYWHERE)
def start(request: Request, text: str) -> Answer | None:
    if request.private:
        return _start_in_private(request, text)
    if text:
        welcome(request.room, request.topic_id)  # The "Add me" link has sent it.
    else:
        request.reply(welcome_screens.welcome)
    return None


def _start_in_private(request: Request, text: str) -> Answer | None:
    parameter = text or start_links.unopened(request)
    prefix, _separator, rest = parameter.partition("_")
    if prefix not in request.routes.starts or len(parameter) > MAX_START_PARAMETER:
        request.reply(welcome_screens.hello)
        return None
    if not start_links.open_once(request, parameter):
        return None
    try:
        # Only the link is undone by a refusal: they have still pressed Start.
        with transaction.atomic():
            return request.routes.starts[prefix](request, rest)
    except Refusal as refusal:
        if request.first_contact or not text:
            request.reply(welcome_screens.hello)
        return Answer(explain(refusal))


def welcome(room: Room, topic_id: int = 0) -> None:
    """Does nothing if this arrival has had its welcome, or if the group has a live match."""
    if not Room.objects.select_for_update(no_key=True).get(pk=room.pk).served:
        notices.tell_why_not(room, topic_id)
        return
    earlier = outbox.in_slot(room.chat_id, outbox.WELCOME).exclude(status=Outgoing.Status.FAILED)
    fresh = earlier.filter(created_at__gt=timezone.now() - SAME_ARRIVAL)
    if not fresh.exists() and not room.matches.filter(status__in=LIVE).exists():
        forget_welcome(room)
        outbox.to_chat(
            room.chat_id or 0,
            welcome_screens.welcome,
            slot=outbox.WELCOME,
            room=room,
            thread_id=topic_id,
        )


def forget_welcome(room: Room) -> None:
    outbox.in_slot(room.chat_id, outbox.WELCOME).update(slot="")
