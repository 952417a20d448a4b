"""Running a table: votes, seats that changed hands, speeches, and who waits for a lobby."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from gamecore.models.history import TimelineEntry
from gamecore.models.matches import Match, Seat
from gamecore.models.people import Player, Room

SPEECH_LIMIT = 300


class Vote(models.Model):
    class Question(models.TextChoices):
        ABORT = "abort"
        KICK = "kick"

    class Status(models.TextChoices):
        OPEN = "open"
        PASSED = "passed"
        FAILED = "failed"

    match = models.ForeignKey(Match, models.CASCADE, related_name="votes")
    question = models.CharField(max_length=10, choices=Question)
    target = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    opened_by = models.ForeignKey(Player, models.PROTECT, related_name="+")
    phase = models.PositiveIntegerField()
    # It never falls while the vote is open, so nobody wins one by waiting for others to drop out.
    needed = models.PositiveSmallIntegerField()
    # Player ids.
    ayes = models.JSONField(default=list)
    noes = models.JSONField(default=list)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    closes_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_open_vote_a_match", fields=["match"], condition=Q(status="open")
            )
        ]

    @property
    def slot(self) -> str:
        """Names its announcement, so that each new count replaces the last."""
        return f"vote{self.pk}"


class _People(models.Manager["FormerHolder"]):
    def get_queryset(self) -> models.QuerySet["FormerHolder"]:
        return super().get_queryset().filter(player__isnull=False)


class FormerHolder(models.Model):
    """Whoever had a seat before it went to another person, as the seat had them at that moment.

    A seat's holders are these, in order, and then its own. `queries.holders` reads them.
    """

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="former_holders")
    # Null for a computer player, whose seat a latecomer took.
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="former_seats")
    label = models.CharField(max_length=64, default="")
    absence = models.CharField(max_length=12, choices=Seat.Absence, blank=True)
    missed = models.PositiveSmallIntegerField(default=0)
    # The seat was theirs up to this move of the match, and until this entry of its timeline.
    last_move = models.PositiveIntegerField(default=0)
    handover = models.ForeignKey(TimelineEntry, models.SET_NULL, null=True, related_name="+")

    everyone = models.Manager["FormerHolder"]()
    objects = _People()

    won = False

    class Meta:
        ordering = ["last_move", "handover_id"]
        constraints = [
            models.UniqueConstraint(name="former_holder_once", fields=["seat", "player"])
        ]

    @property
    def walked_out(self) -> bool:
        return self.absence not in ("", Seat.Absence.KICKED, Seat.Absence.NO_SHOW)

    @property
    def lost(self) -> bool:
        """Going of one's own accord is a loss. Somebody who was removed has no result."""
        return self.walked_out


class Speech(models.Model):
    """What a human moderator said to the group."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="speeches")
    player = models.ForeignKey(Player, models.CASCADE, related_name="speeches")
    phase = models.PositiveIntegerField()
    text = models.CharField(max_length=SPEECH_LIMIT)
    created_at = models.DateTimeField(default=timezone.now)


class LobbyWatch(models.Model):
    """Somebody wants to hear of a room's next lobby, once."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="lobby_watches")
    player = models.ForeignKey(Player, models.CASCADE, related_name="lobby_watches")
    # The match at which they queued. They are then given a seat, and not only told.
    behind = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="lobby_watch_once", fields=["room", "player"])]
