"""What is left to do for somebody who has asked to be forgotten."""

from django.db import models
from django.utils import timezone

from gamecore.models.people import Player


class Erasure(models.Model):
    """It holds their id and names, to find the rest by, and goes with the last batch."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    telegram_id = models.BigIntegerField(null=True)
    known_as = models.JSONField(default=list)
    # By model: the id of the last row that is done, or null once they all are.
    progress = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
