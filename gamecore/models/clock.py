"""Timers, and the row that says whether they may fire."""

from django.db import models

from gamecore.models.matches import Match
from gamecore.models.tournaments import Tournament


class Timer(models.Model):
    # It has one of these two.
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="timers")
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="timers")
    kind = models.CharField(max_length=30)
    due_at = models.DateTimeField(db_index=True)
    # Set on a timer that belongs to one phase's clock, and goes when that clock stops.
    phase = models.PositiveIntegerField(null=True)
    data = models.JSONField(default=dict)
    # Celery has it; after this time the task counts as lost.
    queued_until = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    # Of the latest failure. It can hold secrets.
    traceback = models.TextField(blank=True)

    @property
    def owner(self) -> str:
        """For a log."""
        return f"match {self.match.code}" if self.match else f"tournament {self.tournament_id}"


class Hearing(models.Model):
    """A single row: the moment until which the bot has received and handled every update."""

    # Written by actions.outages and read by actions.receiving.
    until = models.DateTimeField()
    # The inbound side has failed or restarted since.
    interrupted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.CheckConstraint(name="hearing_single", condition=models.Q(id=1))]
