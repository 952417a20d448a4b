import os
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from telegrambot.operations.backups.saving import save
from telegrambot.operations.startup import explaining_database_errors


class Command(BaseCommand):
    help = "Save the database and the secret key to one file. Sasin may go on running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", default=".", help="A file, a folder, or - for standard output."
        )
        parser.add_argument("--overwrite", action="store_true", help="Replace an existing file.")

    @explaining_database_errors()
    def handle(self, *args: Any, file: str, overwrite: bool, **options: Any) -> None:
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
            matches = _save_whole(path)
        except OSError as error:
            raise CommandError(f"Cannot write {file} ({error.strerror}).") from None
        self.stdout.write(
            f"Saved {path} (matches: {matches:,}). Keep it private: it holds running matches' "
            "secrets and the secret key."
        )


def _save_whole(path: Path) -> int:
    """The name appears only once the file is complete. A temporary file is its owner's alone."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".sasin-", suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as file:
            matches = save(file)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    return matches
