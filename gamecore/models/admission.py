"""Which new groups may play. A group that the bot has met has its own `Room.admission`."""

from django.db import models
from django.utils import timezone


class AdmissionPolicy(models.Model):
    """At most one row. Without it, every new group is admitted."""

    listed_only = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(name="admission_policy_single", condition=models.Q(id=1))
        ]


class ExpectedGroup(models.Model):
    """Listed before the bot has met it. The row goes when the group gets its room."""

    chat_id = models.BigIntegerField(unique=True)
    note = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
