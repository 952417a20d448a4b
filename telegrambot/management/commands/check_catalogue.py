import difflib
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from gamecore.site import locale_folder, po_files
from gamecore.site.po_files import Problem
from telegrambot.text import checking, drop_ins, sources

# Looking for a similar text is slow.
MAX_SUGGESTIONS = 20


class Command(BaseCommand):
    help = "Check the placeholders, tags, plural forms and lengths of catalogues."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "catalogues",
            nargs="*",
            metavar="CATALOGUE",
            help="A .po file, a folder or a language's code. By default, all in the data folder.",
        )

    def handle(self, *args: Any, catalogues: list[str], **options: Any) -> None:
        problems: list[Problem] = []
        chosen = [each for name in catalogues or [""] for each in _named(name, problems)]
        if not chosen and not problems:
            place = " or ".join(catalogues) or drop_ins.folder()
            raise CommandError(
                f"There is no catalogue in {place}. To begin one: sasin write_catalogue CODE"
            )
        for problem in problems:
            self.stdout.write(str(problem))
        for language, paths in chosen:
            checked = checking.check(language, paths)
            self._report(language, checked)
            problems += checked.problems
        if errors := sum(problem.is_error for problem in problems):
            raise CommandError(f"Errors: {errors:,}. Sasin skips these, and uses the rest.")

    def _report(self, language: str, checked: checking.Checked) -> None:
        unknown = dict(list(checked.unknown.items())[:MAX_SUGGESTIONS])
        for problem in checked.problems:
            self.stdout.write(str(problem))
            if problem in unknown:
                for similar in difflib.get_close_matches(unknown[problem], sources.texts(), 1):
                    self.stdout.write(f"  The nearest is {similar!r}")
        done, total = len(checked.wordings), len(sources.texts())
        self.stdout.write(f"{language}: {done:,} of {total:,} texts are ready to use.")


def _named(name: str, problems: list[Problem]) -> Iterator[tuple[str, list[Path]]]:
    """Each language with its files."""
    path = Path(name).expanduser() if name else drop_ins.folder()
    if path.resolve() == drop_ins.folder().resolve():
        found = drop_ins.find()
        problems += found.problems
        yield from found.files.items()
    elif path.exists():
        files = locale_folder.catalogues_in(path, problems) if path.is_dir() else [path]
        if files:
            yield _language_of(files[0]), files
    else:
        yield _in_data_folder(name, problems)


def _in_data_folder(name: str, problems: list[Problem]) -> tuple[str, list[Path]]:
    found = drop_ins.find()
    with suppress(ValueError):
        if files := found.files.get(language := drop_ins.language_for(name)):
            folders = {file.parent for file in files}
            problems += [problem for problem in found.problems if problem.path.parent in folders]
            return language, files
    raise CommandError(f"{name} is not a file, a folder, or a language in {drop_ins.folder()}.")


def _language_of(file: Path) -> str:
    """In a locale folder the path decides, as when Sasin runs. Elsewhere the header does."""
    folders = [part for part in file.absolute().parent.parts if part != "LC_MESSAGES"]
    by_path = folders[-1:] if folders[-2:-1] == ["locale"] else []
    for name in (*by_path, po_files.read(file).header.get("language", ""), folders[-1]):
        with suppress(ValueError):
            return drop_ins.language_for(name)
    return "en"
