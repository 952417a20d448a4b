"""Who has a match's live table open."""

from django.db import models

from gamecore.models.matches import Match
from gamecore.models.people import Player


class Presence(models.Model):
    """It has to be renewed, so that a process which dies leaves nobody at the table."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    until = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="presence_once", fields=["match", "player"])]
