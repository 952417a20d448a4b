import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any, cast

from django.core.management import BaseCommand, CommandError

from telegrambot.operations import identity
from telegrambot.operations.backups import checking
from telegrambot.operations.backups.restoring import restore
from telegrambot.operations.startup import explaining_database_errors


class Command(BaseCommand):
    help = "Load a backup into this database, SQLite or PostgreSQL. Stop Sasin first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="The backup, or - for standard input.")
        parser.add_argument("--replace", action="store_true", help="Discard what is there now.")
        parser.add_argument("--check", action="store_true", help="Only check the file.")

    @explaining_database_errors()
    def handle(self, *args: Any, file: str, replace: bool, check: bool, **options: Any) -> None:
        try:
            with _opened(file) as backup:
                if check:
                    header = checking.verify(backup)
                    self.stdout.write(f"The backup of {header.created_at} is whole.")
                    return
                header = restore(backup, replace=replace)
                advice = identity.other_bot_advice()
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file} ({error.strerror}).") from None
        outlook = advice or "Running matches go on when Sasin starts."
        self.stdout.write(f"Restored the backup of {header.created_at}. {outlook}")


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    with (
        nullcontext(sys.stdin.buffer) if name == "-" else Path(name).expanduser().open("rb") as file
    ):
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            yield cast(IO[bytes], _RereadablePipe(file, copy))


class _RereadablePipe:
    """A backup is read twice. Only what has been read is kept, so rubbish cannot fill the disk."""

    def __init__(self, pipe: IO[bytes], copy: IO[bytes]) -> None:
        self._pipe, self._copy = pipe, copy
        self.seek, self.tell = copy.seek, copy.tell

    def read(self, size: int) -> bytes:
        kept = self._copy.read(size)
        fresh = self._pipe.read(size - len(kept))
        self._copy.write(fresh)
        return kept + fresh
