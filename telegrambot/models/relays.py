"""Where each person's typing last went."""

from django.db import models

from gamecore.models import Match, Player


class RelayFocus(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    circle = models.CharField(max_length=12)
    # Of their last line. Ids grow within a chat, so they tell what the bot has sent since.
    message_id = models.BigIntegerField()
    written_at = models.DateTimeField()
