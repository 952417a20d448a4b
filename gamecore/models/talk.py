"""A question or remark that is being put together. Once said, it is on the timeline."""

from django.db import models

from gamecore.models.matches import Seat


class Draft(models.Model):
    """What somebody has chosen to say on the shared menu, until they tap a name."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    phase = models.PositiveIntegerField()
    topic = models.CharField(max_length=12)
