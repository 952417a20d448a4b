"""Questioning. What was said is on the timeline; this is only what is about to be."""

from django.db import models

from gamecore.models.matches import Seat


class Draft(models.Model):
    """Half of a question or a remark. It takes two taps, in either order, on one shared menu."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    phase = models.PositiveIntegerField()
    topic = models.CharField(max_length=12, blank=True)
    target = models.PositiveSmallIntegerField(null=True)
