"""The outbox."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from gamecore.models import Match, Player, Room, Seat


class Priority(models.IntegerChoices):
    """The lowest goes first."""

    MATCH = 0
    EDIT = 1
    REPLY = 2
    SLOW_MATCH = 3
    TALK = 4
    RELAY = 5
    BROADCAST = 6


class Outgoing(models.Model):
    """A message that names a screen and who sees it. Its text is made only when it is sent."""

    LEAVE = "leave_chat"
    """In place of a screen's name: the row is no message, but has the bot leave the group."""

    class Status(models.TextChoices):
        PENDING = "pending"
        SENT = "sent"
        DROPPED = "dropped"
        FAILED = "failed"

    chat_id = models.BigIntegerField()
    # For a message outside a match; a match's messages follow the match's topic.
    thread_id = models.BigIntegerField(default=0)
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="outgoing")
    # The recipient of a private message, and the seat whose view they get.
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    # A reader's own copy of a match's public message. It is drawn with the group's view.
    copy = models.BooleanField(default=False)
    screen = models.CharField(max_length=60)
    params = models.JSONField(default=dict)
    priority = models.PositiveSmallIntegerField(choices=Priority)
    # Names a message that is edited in place, so that edits collapse into the latest.
    slot = models.CharField(max_length=60, blank=True)
    # The phase whose clock waits for this message.
    gate_phase = models.PositiveIntegerField(null=True)
    # If set, it waits for the match's earlier messages to the group, and then this many seconds.
    pause = models.PositiveSmallIntegerField(null=True)
    remove = models.BooleanField(default=False)

    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    # Grows with each change, so that one made while the message is in flight is not lost.
    revision = models.PositiveIntegerField(default=1)
    message_id = models.BigIntegerField(null=True)
    has_picture = models.BooleanField(default=False)
    without_picture = models.BooleanField(default=False)
    # Telegram refused it as the operator's catalogues worded it.
    own_wording = models.BooleanField(default=False)
    # A hash of what the chat shows, to skip an edit that would change nothing.
    digest = models.CharField(max_length=64, blank=True)
    # How many parts of an over-long text have gone out.
    page = models.PositiveSmallIntegerField(default=0)
    attempts = models.PositiveIntegerField(default=0)
    not_before = models.DateTimeField(null=True)
    error = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="outgoing_slot_once", fields=["chat_id", "slot"], condition=~Q(slot="")
            )
        ]
        indexes = [
            models.Index(fields=["status", "chat_id"]),
            models.Index(fields=["chat_id", "slot"]),
        ]

    @property
    def private(self) -> bool:
        return self.chat_id > 0

    @property
    def leaves(self) -> bool:
        return self.screen == self.LEAVE


class UploadedPicture(models.Model):
    name = models.CharField(max_length=40)
    language = models.CharField(max_length=8)
    file_id = models.CharField(max_length=200)

    class Meta:
        constraints = [models.UniqueConstraint(name="picture_once", fields=["name", "language"])]
