"""Writes a backup to a file, whose name appears only once it is complete and has been checked."""

import errno
import io
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from telegrambot.operations.backups import checking, saving

DRAFT_SUFFIX = ".partial"


def save_checked(path: Path, *, draft_prefix: str = ".sasin-", leave_free: int = 0) -> int:
    """Returns how many matches it holds. Like any temporary file, it is its owner's alone."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=draft_prefix, suffix=DRAFT_SUFFIX)
    draft = Path(name)
    try:
        with io.BufferedWriter(_SparingFile(descriptor, path.parent, leave_free)) as file:
            matches = saving.save(file)
            file.flush()
            os.fsync(descriptor)
        with draft.open("rb") as written:
            checking.verify(written)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return matches


class _SparingFile(io.FileIO):
    """Gives up before the disk is full, since the database may be writing to it too."""

    def __init__(self, descriptor: int, folder: Path, leave_free: int) -> None:
        super().__init__(descriptor, "w")
        self._folder, self._leave_free = folder, leave_free

    def write(self, data: Any, /) -> int:
        if self._leave_free and shutil.disk_usage(self._folder).free < self._leave_free + len(data):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return super().write(data)
