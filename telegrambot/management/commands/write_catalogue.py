import sys
from argparse import ArgumentParser
from itertools import count
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from gamecore.site import locale_folder, po_files
from telegrambot.text import drop_ins, sources
from telegrambot.text.template import template


class Command(BaseCommand):
    help = (
        "Write a template in the data folder, for adding a language or changing Sasin's wording. "
        "It holds the texts that the language's files there do not have yet."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("language", help="A code, such as en, de, pt_BR or zh_Hant.")
        parser.add_argument(
            "--output", help="Write every text to this new file instead, or to - (standard output)."
        )

    def handle(self, *args: Any, language: str, output: str | None, **options: Any) -> None:
        try:
            code = drop_ins.language_for(language)
        except ValueError as error:
            raise CommandError(str(error)) from None
        files = [] if output else drop_ins.find().files.get(code, [])
        have = _texts_in(files)
        texts = [text for text in sources.texts().values() if text.english not in have]
        if not texts:
            self.stdout.write(f"Nothing to write: the files in {files[0].parent} have every text.")
            return
        named = code in dict(settings.SHIPPED_LANGUAGES) or locale_folder.OWN_NAME in have
        content = template(code, texts, with_name=not named).encode()
        if output == "-":
            sys.stdout.buffer.write(content)
            return
        path = Path(output).expanduser() if output else _free_name(code, files)
        _write_new(path, content)
        self.stdout.write(
            f"Wrote {path} (texts: {len(texts):,}).\n"
            "Fill in those that you want, run `sasin check_catalogue`, and restart Sasin."
        )


def _texts_in(files: list[Path]) -> set[str]:
    have = set()
    for file in map(po_files.read, files):
        if file.problems:
            raise CommandError(f"Correct this first, to see what is missing:\n{file.problems[0]}")
        have |= {entry.english for entry in file.entries}
    return have


def _free_name(code: str, files: list[Path]) -> Path:
    folder = files[0].parent if files else drop_ins.folder() / code
    paths = (folder / ("sasin.po" if n == 1 else f"sasin_{n}.po") for n in count(1))
    return next(path for path in paths if not path.exists())


def _write_new(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
        try:
            with file:
                file.write(content)
        except OSError:
            path.unlink()
            raise
    except FileExistsError as error:
        raise CommandError(f"{error.filename} exists, and is left as it is.") from None
    except OSError as error:
        raise CommandError(f"Cannot write {path} ({error.strerror}).") from None
