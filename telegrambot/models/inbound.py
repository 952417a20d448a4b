"""What is kept of Telegram's updates."""

from django.db import models
from django.utils import timezone


class ReceivedUpdate(models.Model):
    """Only the id, to know a repeat. Ids can start again lower, so there is no high-water mark."""

    update_id = models.BigIntegerField(primary_key=True)
    received_at = models.DateTimeField(default=timezone.now, db_index=True)


class FailedUpdate(models.Model):
    """An update that raised, set aside for the operator. Its payload and error can hold secrets."""

    update_id = models.BigIntegerField()
    sender_id = models.BigIntegerField(null=True)
    payload = models.JSONField()
    error_type = models.CharField(max_length=100)
    traceback = models.TextField()
    retry_wanted = models.BooleanField(default=False)
    failed_at = models.DateTimeField(default=timezone.now)
