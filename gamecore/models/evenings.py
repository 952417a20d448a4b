"""Quick matches that a room played one after another. Their standings are worked out when read."""

from django.db import models

from gamecore.models.matches import Match
from gamecore.models.people import Room


class Evening(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="evenings", db_index=False)
    # When its first match began, and when its latest one ended.
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField()
    # No more matches join it.
    closed = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(name="evening_of_a_room", fields=["room", "began_at"]),
            models.Index(name="evening_order", fields=["began_at", "id"]),
        ]


class EveningMatch(models.Model):
    """Written when the match ends, so it tells nothing of a running one."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="in_evening")
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="entries")
