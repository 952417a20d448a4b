"""People with no seat who take part from the side. A `Reader` is one who follows in private."""

from django.db import models

from gamecore.models.matches import Match
from gamecore.models.people import Player


class Watcher(models.Model):
    """It outlasts their watching, for the sake of their guesses and of what they have read."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="watchers", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="watchings")
    # They read the graveyard now.
    in_graveyard = models.BooleanField(default=False)
    # They have done so, and can never have a seat in this match.
    saw_graveyard = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="watcher_once", fields=["match", "player"])]
