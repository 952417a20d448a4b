"""The last good automatic backup and the last failure, as any process sees them."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from gamecore.db.transaction import writing
from telegrambot.models import BackupState
from telegrambot.operations.backups.failures import Failure

RETRY_AFTER = timedelta(minutes=10)
NO_FAILURE = {"failed_at": None, "cause": "", "failure": ""}


def current() -> BackupState:
    """`failed_at` is set from a failed attempt until the next good backup."""
    return BackupState.objects.first() or BackupState()


def is_due(state: BackupState) -> bool:
    """One in each period, counted from midnight UTC, in which Sasin runs at all.

    Counting from the last backup instead would skip an evening that began earlier than the last.
    """
    now = timezone.now()
    if not settings.SASIN_BACKUP_HOURS:
        return False
    if state.failed_at:
        return abs(now - state.failed_at) >= RETRY_AFTER
    return state.good_at is None or _period(state.good_at) != _period(now)


def record(**fields: object) -> None:
    with writing():
        BackupState.objects.update_or_create(pk=1, defaults=fields)


def record_failure(failure: Failure) -> None:
    record(failed_at=timezone.now(), cause=failure.cause, failure=failure.text, began_at=None)


def _period(moment: datetime) -> int:
    return int(moment.timestamp() // (settings.SASIN_BACKUP_HOURS * 3600))
