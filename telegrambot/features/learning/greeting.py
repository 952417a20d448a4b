"""Welcomes a group, once for each time that the bot is added to it."""

from datetime import timedelta

from django.utils import timezone

from gamecore.models import LIVE, Room
from telegrambot.features.learning import welcome_screens
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox

# Telegram reports one arrival up to three times: as a new status, a service message and a /start.
SAME_ARRIVAL = timedelta(minutes=1)


def welcome(room: Room, topic_id: int = 0) -> None:
    """Does nothing if this arrival has had its welcome, or if the group has a live match."""
    Room.objects.select_for_update(no_key=True).get(pk=room.pk)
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
