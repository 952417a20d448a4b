"""The switch with which an operator lets play run out before a stop."""

from django.db import models
from django.utils import timezone


class Maintenance(models.Model):
    """A single row, which exists while no quick match may begin."""

    since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.CheckConstraint(name="maintenance_single", condition=models.Q(id=1))]
