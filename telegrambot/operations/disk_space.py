"""Whether the database has room to grow, for the doctor, `/healthz`, the panel and the alerts."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import OperationalError, connection, transaction

from gamecore.site import disk
from telegrambot.database import postgres
from telegrambot.operations.backups import folder as backups

# A disk is low with less than this much free, or a tenth of its size if that is less.
ENOUGH_BYTES = 10**9


class Space(NamedTuple):
    folder: Path
    free: int
    enough: int

    @property
    def low(self) -> bool:
        return self.free < self.enough

    @property
    def free_megabytes(self) -> int:
        return self.free // 10**6


def tightest() -> Space:
    """Of the folders on this machine in which Sasin writes."""
    folders = {settings.SASIN_DATA_DIR, disk.database_folder()}
    with suppress(OSError):  # A backup that fails says so itself.
        if backups.path().is_dir():
            folders.add(backups.path())
    return min(map(_space, folders), key=lambda space: space.free - space.enough)


def database_is_full() -> bool:
    """Stores nothing. Raises if PostgreSQL does not answer."""
    if not postgres.in_use():
        return disk.is_full(disk.database_folder())
    try:
        # With so little memory, the server has to put these rows in a temporary file.
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'")
            cursor.execute("SELECT count(*) FROM generate_series(1, 10000)")
    except OperationalError as error:
        if disk.says_full(error):
            return True
        if getattr(error.__cause__, "sqlstate", None) != "53400":  # The server's temp_file_limit.
            raise
    return False


def _space(folder: Path) -> Space:
    usage = shutil.disk_usage(folder)
    return Space(folder, usage.free, min(ENOUGH_BYTES, usage.total // 10))
