"""Recognises a full disk, which the system, SQLite and PostgreSQL each report in their own way."""

import errno
import os
import sqlite3
import tempfile
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection

FULL = "the disk is full"
# More than any one transaction writes.
PROBE_BYTES = 256 * 1024
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_POSTGRES_DISK_FULL = "53100"


def database_folder() -> Path:
    """SQLite's folder. For PostgreSQL it is the data folder, which often shares its disk."""
    if connection.vendor == "sqlite":
        return Path(connection.settings_dict["NAME"]).absolute().parent
    return settings.SASIN_DATA_DIR


def full_advice() -> str:
    in_file = connection.vendor == "sqlite"
    where = f"the disk of {database_folder()}" if in_file else "PostgreSQL's disk"
    return f"The disk is full, so nothing can be stored. Free some space on {where}."


def is_full(folder: Path) -> bool:
    """Writes a file, since the count of free bytes knows nothing of quotas or of inodes."""
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(os.urandom(PROBE_BYTES))  # Some file systems store no zeros.
    except OSError as error:
        return says_full(error)
    return False


def says_full(error: BaseException | None) -> bool:
    """Whether this error, or the driver's error behind it, names a full disk."""
    if error is None:
        return False
    return (
        getattr(error, "errno", None) in _NO_ROOM
        or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(error, "sqlstate", None) == _POSTGRES_DISK_FULL
        # A connection that PostgreSQL refuses has no code.
        or "No space left on device" in str(error)
        or says_full(error.__cause__)
    )


def explains(error: BaseException) -> bool:
    """On a full disk, SQLite may say only "disk I/O error", and PostgreSQL may have stopped."""
    return says_full(error) or (isinstance(error, OperationalError) and is_full(database_folder()))


def cause_of(error: BaseException) -> str:
    """For a log. An error's own text could quote a row, and so a secret."""
    return FULL if explains(error) else type(error).__name__
