import shutil
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

from django.core.management import BaseCommand, CommandError
from django.db import Error

from telegrambot.backups import archive
from telegrambot.backups.restoring import restore
from telegrambot.runtime.startup import DatabaseDown


class Command(BaseCommand):
    help = "Load a backup into this database, SQLite or PostgreSQL. Stop Sasin first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="The backup, or - for standard input.")
        parser.add_argument("--replace", action="store_true", help="Discard what is there now.")
        parser.add_argument("--check", action="store_true", help="Only check the file.")

    def handle(self, *args: Any, file: str, replace: bool, check: bool, **options: Any) -> None:
        try:
            with _opened(file) as backup:
                if check:
                    self.stdout.write(
                        f"The backup of {archive.verify(backup).created_at} is whole."
                    )
                    return
                header = restore(backup, replace=replace)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file} ({error.strerror}).") from None
        except Error as error:
            raise DatabaseDown(error) from None
        self.stdout.write(
            f"Restored the backup of {header.created_at}. Running matches go on when Sasin starts."
        )


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    """A backup is read twice, so one that comes through a pipe is first kept in a file."""
    with (
        nullcontext(sys.stdin.buffer) if name == "-" else Path(name).expanduser().open("rb") as file
    ):
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            yield copy
