"""What happened in a match. All of it is secret until the match is over."""

from django.db import models
from django.utils import timezone

from gamecore.models.matches import Match, Seat


class MatchMove(models.Model):
    class Source(models.TextChoices):
        PERSON = "person"
        COMPUTER = "computer"
        TIMEOUT = "timeout"
        CHANCE = "chance"
        HOST = "host"

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    # Counts from 1.
    number = models.PositiveIntegerField()
    phase = models.PositiveIntegerField()
    seat_number = models.PositiveSmallIntegerField(null=True)
    source = models.CharField(max_length=10, choices=Source)
    data = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(name="move_number_once", fields=["match", "number"])]


class MatchEvent(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="events")
    move_number = models.PositiveIntegerField()
    kind = models.CharField(max_length=40)
    data = models.JSONField()
    # As in rules.base.Event: null is everyone.
    audience = models.JSONField(null=True)

    class Meta:
        ordering = ["id"]


class TimelineEntry(models.Model):
    """Something outside the rules: a pause, a takeover, a delivery, a refused tap.

    `data` names people by seat or player id, never by name, so that they can be forgotten.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="timeline")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="timeline")
    phase = models.PositiveIntegerField()
    kind = models.CharField(max_length=40)
    data = models.JSONField(default=dict)
    # The group was told, so it may be shown while the match runs.
    public = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "timeline entries"
