"""What players write to the operator."""

from django.db import models
from django.utils import timezone

from gamecore.models.matches import Match
from gamecore.models.people import Player, Room


class Feedback(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="feedback")
    # The group in which it was written. Null in private.
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    # Every match that was running for the writer: the words may give away a secret of any of them.
    sealed_by = models.ManyToManyField(Match, related_name="+")
    text = models.TextField()
    read = models.BooleanField(default=False)
    done_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
