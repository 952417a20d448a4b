"""Scheduled and slow matches."""

from django.db import models

from gamecore.models.matches import Match, Seat


class Schedule(models.Model):
    """What the host chose for a scheduled match, beside its `starts_at`."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="schedule")
    # With too few players: computer players fill the table, or else it is called off.
    fill = models.BooleanField(default=True)
    # The local day by whose end a slow match is over.
    ends_on = models.DateField(null=True)
    # The time that the host named. Repeats count from it, whatever has delayed one of them.
    named_at = models.DateTimeField()
    # The series' usual time in this week, if only this week's match has been moved.
    moved_from = models.DateTimeField(null=True)
    # The series' pace and last day, if only this week's match has another pace.
    usual_pace = models.JSONField(default=dict)
    weekly = models.BooleanField(default=False)
    # How many repeats before this one were called off in a row.
    idle_weeks = models.PositiveSmallIntegerField(default=0)
    # The players have been asked to confirm. Whoever signs up after that counts as confirmed.
    confirming = models.BooleanField(default=False)


class AwaitedConfirmation(models.Model):
    """Somebody who was asked to confirm, until they do."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")


class DiaryLine(models.Model):
    """A player's own words on a move. Secret until the match is over."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="diary", db_index=False)
    phase = models.PositiveIntegerField()
    # At most two code points for each character of the limit that players are told.
    text = models.CharField(max_length=300)

    class Meta:
        constraints = [models.UniqueConstraint(name="diary_line_once", fields=["seat", "phase"])]
