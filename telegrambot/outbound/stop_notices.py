"""The outbox's notices of a clean stop, which must not outlast that stop."""

from django.db.models import QuerySet

from gamecore.actions import stops
from gamecore.db.transaction import writing
from telegrambot.models import Outgoing
from telegrambot.outbound.queueing import AGAIN, REMOVED


def unsent() -> QuerySet[Outgoing]:
    return _notices().filter(status=Outgoing.Status.PENDING, message_id=None)


def drop_unsent() -> int:
    with writing():
        return unsent().update(status=Outgoing.Status.DROPPED)


def withdraw() -> None:
    """For a receiver that starts. The sender's next scan deletes them from their chats."""
    with writing():
        _notices().update(**AGAIN, **REMOVED)


def _notices() -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(slot__startswith=f"{stops.SLOT}:")
