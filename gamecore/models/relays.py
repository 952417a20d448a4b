"""What people type to a circle of a match, such as its graveyard, and who has muted one."""

from django.db import models
from django.utils import timezone

from gamecore.models.matches import Match
from gamecore.models.people import Player


class RelayLine(models.Model):
    """It is no part of the match: no record, replay or page of the panel shows it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="relay_lines")
    circle = models.CharField(max_length=12)
    author = models.ForeignKey(Player, models.CASCADE, related_name="relay_lines")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["id"]


class RelayMute(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="relay_mutes", db_index=False)
    circle = models.CharField(max_length=12)
    player = models.ForeignKey(Player, models.CASCADE, related_name="relay_mutes")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="relay_mute_once", fields=["match", "circle", "player"])
        ]
