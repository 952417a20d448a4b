import logging
import signal
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from telegrambot.operations import startup
from telegrambot.operations.backups import archive, automatic, files, lock
from telegrambot.operations.backups.saving import save

logger = logging.getLogger(__name__)

PRIVATE = "Keep it private: it holds running matches' secrets and the secret key."


class Command(BaseCommand):
    help = "Save the database and the secret key to one file. Sasin may go on running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument(
            "file", nargs="?", default=".", help="A file, a folder, or - for standard output."
        )
        where.add_argument("--auto", action="store_true", help="Take the automatic backup now.")
        where.add_argument(
            "--if-due", action="store_true", help="Take it only if it is due, as a worker does."
        )
        parser.add_argument("--overwrite", action="store_true", help="Replace an existing file.")

    @startup.explaining_database_errors()
    def handle(
        self, *args: Any, file: str, overwrite: bool, auto: bool, if_due: bool, **options: Any
    ) -> None:
        if if_due:
            _take_if_due()
        elif auto:
            self._take_automatic()
        else:
            self._save(file, overwrite=overwrite)

    def _take_automatic(self) -> None:
        if startup.unapplied_migrations():
            raise CommandError("The database is not up to date. Run: sasin migrate")
        startup.claim_database()
        try:
            self.stdout.write(f"Saved {automatic.take()}. {PRIVATE}")
        except lock.Busy:
            raise CommandError("A backup is being taken already. Wait for it to end.") from None

    def _save(self, file: str, *, overwrite: bool) -> None:
        try:
            if file == "-":
                if sys.stdout.isatty():
                    raise CommandError("A backup is not text. Redirect it to a file.")
                save(sys.stdout.buffer)
                return
            path = Path(file).expanduser()
            if path.is_dir() or file.endswith("/"):
                path /= f"sasin-{timezone.now():%Y%m%d-%H%M%S}.backup.gz"
            if path.exists() and not (overwrite and path.is_file()):
                raise CommandError(f"{path} exists. Name another file, or add --overwrite.")
            matches = files.save_checked(path)
        except OSError as error:
            raise CommandError(f"Cannot write {file} ({error.strerror}).") from None
        except archive.Damaged as error:
            raise CommandError(f"The new file failed its check ({error.cause}).") from None
        self.stdout.write(f"Saved {path} (matches: {matches:,}). {PRIVATE}")


def _take_if_due() -> None:
    """It speaks through the log, which it shares with the worker that started it."""
    # As an exception, so that the unfinished file is deleted.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        if file := automatic.take(only_if_due=True):
            logger.info("Saved the backup %s", file)
    except lock.Busy:
        return
    except CommandError as failure:
        logger.error("%s", failure)
        sys.exit(1)
