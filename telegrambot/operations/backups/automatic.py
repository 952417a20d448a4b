"""Takes one automatic backup: saves it, checks it, records it, and deletes the oldest."""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.core.management import CommandError
from django.db import Error
from django.utils import timezone

from gamecore.db.transaction import reconnecting
from telegrambot.operations.backups import failures, folder, lock, status

LEAVE_FREE_BYTES = 32 * 2**20
# One restart in the middle of a backup is no fault, since the next start takes it again.
UNFINISHED_LIMIT = timedelta(hours=1)


def take(*, only_if_due: bool = False) -> Path | None:
    """Raises `lock.Busy`, or a CommandError once the failure has been recorded."""
    try:
        with reconnecting(), lock.held(wait=False):
            if only_if_due and not status.is_due(status.current()):
                return None
            return _take()
    except lock.Busy:
        raise
    except Exception as error:
        failure = failures.explain(error)
        with suppress(Error):
            status.record_failure(failure)
        raise CommandError(f"The backup failed. {failure.text}") from None


def _take() -> Path:
    began, before = timezone.now(), status.current()
    unfinished_since = before.began_at
    if unfinished_since and began - unfinished_since > UNFINISHED_LIMIT:
        status.record_failure(failures.CUT_SHORT)
    status.record(began_at=unfinished_since or began)
    file = folder.add(folder.AUTOMATIC, leave_free=LEAVE_FREE_BYTES)
    status.record(good_at=began, good_bytes=file.stat().st_size, began_at=None, **status.NO_FAILURE)
    # The first of a new or restored database deletes none: the operator may yet need an older one.
    if before.good_at:
        folder.thin_after_automatic(file)
    return file
