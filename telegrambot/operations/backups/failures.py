"""Says why a backup failed, and what to do. No error's own text is used if it could quote a row."""

from typing import NamedTuple

from django.core.management import CommandError
from django.db import Error

from gamecore.site import disk
from telegrambot.models import BackupState
from telegrambot.operations.backups import archive, folder

Cause = BackupState.Cause


class Failure(NamedTuple):
    cause: Cause
    text: str


CUT_SHORT = Failure(
    Cause.CUT_SHORT,
    "It was stopped before it had finished. "
    "Check that the machine has enough memory, and that Sasin does not keep restarting.",
)


def explain(error: Exception) -> Failure:
    place = folder.path()
    if isinstance(error, OSError) and disk.says_full(error):
        fix = "Free some space, or set SASIN_BACKUP_DIR to a folder on another disk."
        return Failure(Cause.DISK_FULL, f"The disk of {place} is full, or nearly. {fix}")
    if isinstance(error, OSError):
        fix = "Set SASIN_BACKUP_DIR to a folder that Sasin can write to."
        return Failure(Cause.FOLDER, f"Cannot write to {place} ({error.strerror}). {fix}")
    if isinstance(error, archive.Damaged):
        text = f"The new file failed its check ({error.cause}). Check the disk of {place}."
        return Failure(Cause.DAMAGED, text)
    if isinstance(error, CommandError):
        return Failure(Cause.OTHER, str(error))
    if disk.explains(error):
        return Failure(Cause.DISK_FULL, disk.full_advice())
    kind = type(error).__name__
    if isinstance(error, Error):
        return Failure(Cause.DATABASE, f"Cannot use the database ({kind}). Check it and its disk.")
    return Failure(Cause.OTHER, f"It raised {kind}. For the traceback, run: sasin backup")
