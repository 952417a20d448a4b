"""A laptop or TV that shows a match to the people round it."""

from django.db import models

from gamecore.models.guests import new_key
from gamecore.models.matches import Match


class BigScreen(models.Model):
    """Its key shows the group's view of the match, and nothing more."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="big_screen")
    key = models.CharField(max_length=32, unique=True, default=new_key)
