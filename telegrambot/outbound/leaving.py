"""Leaving a group is a row of the outbox, which waits for the group's earlier messages."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from gamecore.models import Room
from telegrambot.models import Outgoing, Priority
from telegrambot.outbound import queueing

LONGEST_WAIT = timedelta(minutes=5)


def queue(room: Room) -> None:
    queueing.post(room.chat_id, "", Outgoing.LEAVE, None, room=room, priority=Priority.REPLY)


def is_queued(room: Room) -> bool:
    waiting = Outgoing.objects.filter(status=Outgoing.Status.PENDING, chat_id=room.chat_id or 0)
    return waiting.filter(screen=Outgoing.LEAVE).exists()


def must_wait(row: Outgoing, pending: Sequence[Outgoing]) -> bool:
    """`pending` are the chat's, oldest first. A bot that may not write has nothing to wait for."""
    if not row.leaves or row is pending[0]:
        return False
    return bool(row.room and row.room.reachable) and timezone.now() - row.created_at < LONGEST_WAIT
