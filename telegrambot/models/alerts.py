"""Which operator has been told of which fault."""

from django.db import models

from gamecore.models import Player


class Alert(models.Model):
    """It is deleted when they are told that the fault has cleared."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    fault = models.CharField(max_length=30)

    class Meta:
        constraints = [models.UniqueConstraint(name="alert_once", fields=["player", "fault"])]
