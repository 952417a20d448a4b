"""The last good automatic backup and the last failure, as any process sees them."""

from telegrambot.models import BackupState


def current() -> BackupState:
    """`failed_at` is set from a failed attempt until the next good backup."""
    return BackupState.objects.first() or BackupState()
