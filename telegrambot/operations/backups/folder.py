"""The folder of the backups that Sasin takes by itself: their names, and which of them stay.

Only a file with exactly such a name, and this bot's id in it, is ever deleted.
"""

import logging
import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from telegrambot.operations.backups import archive, files, schema

logger = logging.getLogger(__name__)

AUTOMATIC, BEFORE_MIGRATION = "auto", "before-migration"
KEEP_BEFORE_MIGRATION = timedelta(days=30)
# A migration that fails is tried again, with a backup each time, at every restart.
KEEP_OF_ONE_SCHEMA = 3
STAMP = "%Y%m%d-%H%M%S"


def path() -> Path:
    return Path(settings.SASIN_DATA_DIR, settings.SASIN_BACKUP_DIR)


def add(kind: str, *, leave_free: int = 0) -> Path:
    """Call it only with the backups' lock, because it clears away unfinished files."""
    path().mkdir(mode=0o700, parents=True, exist_ok=True)
    draft_prefix = f".{_prefix()}"
    _delete(path().glob(f"{draft_prefix}*{files.DRAFT_SUFFIX}"))
    while (file := path() / f"{_prefix()}{kind}-{timezone.now():{STAMP}}.backup.gz").exists():
        time.sleep(0.2)
    files.save_checked(file, draft_prefix=draft_prefix, leave_free=leave_free)
    # So that a power cut cannot undo the new name, yet keep the deletions that follow it.
    with suppress(OSError):  # Windows and some network disks cannot sync a folder.
        descriptor = os.open(path(), os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    return file


def thin_after_automatic(newest: Path) -> None:
    """`newest` stays even if a wrong clock has named it as the oldest."""
    others = [file for _made, file in _listed(AUTOMATIC) if file != newest]
    _delete(others[settings.SASIN_BACKUP_KEEP - 1 :])
    cutoff = timezone.now() - KEEP_BEFORE_MIGRATION
    _delete(file for made, file in _listed(BEFORE_MIGRATION) if made < cutoff)


def thin_before_migration(newest: Path) -> None:
    """Backups of a half-migrated database never push out the one from before the upgrade."""
    its_schema = _migrations(newest)
    others = [file for _made, file in _listed(BEFORE_MIGRATION) if file != newest]
    _delete([file for file in others if _migrations(file) == its_schema][KEEP_OF_ONE_SCHEMA - 1 :])


def _prefix() -> str:
    """Several bots, or a bot and the playground, may share the folder."""
    bot_id = settings.TELEGRAM_BOT_TOKEN.partition(":")[0]
    return f"sasin-{'playground' if settings.SASIN_PLAYGROUND else bot_id}-"


def _listed(kind: str) -> list[tuple[datetime, Path]]:
    """Newest first."""
    name = re.compile(rf"{_prefix()}{kind}-([0-9]{{8}}-[0-9]{{6}})\.backup\.gz")
    found = []
    for file in path().iterdir():
        if (match := name.fullmatch(file.name)) and file.is_file() and not file.is_symlink():
            with suppress(ValueError):
                found.append((datetime.strptime(match[1], STAMP).replace(tzinfo=UTC), file))
    return sorted(found, reverse=True)


def _migrations(file: Path) -> list[schema.Key] | None:
    with suppress(OSError, CommandError), file.open("rb") as opened:
        return archive.header_of(opened).migrations
    return None


def _delete(spent: Iterable[Path]) -> None:
    for file in spent:
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            logger.warning("Cannot delete the old backup %s (%s)", file, error.strerror)
