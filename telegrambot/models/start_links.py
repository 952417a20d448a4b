"""The start link that a person was last sent to, or last opened."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from gamecore.models import Player, Room

START_LINK_LASTS = timedelta(minutes=15)
MAX_START_PARAMETER = 64


class StartLink(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    parameter = models.CharField(max_length=MAX_START_PARAMETER)
    # The group in which they were given it, and so were a member a moment ago.
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    opened = models.BooleanField(default=False)
    updated_at = models.DateTimeField(default=timezone.now)

    @classmethod
    def recent(cls, player: Player) -> models.QuerySet["StartLink"]:
        return cls.objects.filter(player=player, updated_at__gt=timezone.now() - START_LINK_LASTS)
