"""An operator's message to many groups, which the panel calls an announcement."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from gamecore.models import Room

# Longer than any quiet hours. After a long outage or a restore, the news would be old.
BROADCAST_LASTS = timedelta(days=2)


class Broadcast(models.Model):
    # Stands for the form and what it said, so that the same one is never sent twice.
    key = models.CharField(max_length=64, unique=True)
    # Plain text by language, and the language whose text goes to every other room.
    texts = models.JSONField()
    fallback = models.CharField(max_length=35)
    active_only = models.BooleanField()
    cancelled = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def language_for(self, language: str) -> str:
        """That of the text which a room in this language gets."""
        return language if language in self.texts else self.fallback

    def may_go_to(self, room: Room) -> bool:
        """Whether it is still to be sent there, now or after the quiet hours."""
        fresh = timezone.now() - self.created_at < BROADCAST_LASTS
        return fresh and not self.cancelled and room.is_group and room.reachable and room.served


class BroadcastRoom(models.Model):
    """One room's share. It waits here, so that the outbox holds no more than it can send."""

    class State(models.TextChoices):
        WAITING = "waiting"
        IN_OUTBOX = "in_outbox"
        SENT = "sent"
        FAILED = "failed"
        SKIPPED = "skipped"
        CANCELLED = "cancelled"

    broadcast = models.ForeignKey(Broadcast, models.CASCADE, related_name="rooms", db_index=False)
    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING, db_index=True)
    # The end of the quiet hours that it waits for.
    not_before = models.DateTimeField(null=True)
    # No foreign key, which would slow down every deletion from the outbox.
    outgoing_id = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="broadcast_once", fields=["broadcast", "room"])]
