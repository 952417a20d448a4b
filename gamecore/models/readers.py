"""Who follows a match from outside it."""

from django.db import models

from gamecore.models.matches import Match
from gamecore.models.people import Player


class Reader(models.Model):
    """Somebody with no seat who gets a live match's public messages in their private chat."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="readers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="readings")

    class Meta:
        constraints = [models.UniqueConstraint(name="reader_once", fields=["match", "player"])]
