"""The operator's catalogues. Each process reads them once, and logs what it skips."""

import logging
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings

from gamecore.site import locale_folder
from gamecore.site.po_files import Problem
from telegrambot.text import checking

logger = logging.getLogger(__name__)

ERRORS_LOGGED = 20


@dataclass(frozen=True)
class DropIns:
    languages: dict[str, checking.Checked]
    problems: list[Problem]
    """Those of the folder, and those of every language."""

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.is_error]


def folder() -> Path:
    return settings.SASIN_DATA_DIR / "locale"


def find() -> locale_folder.Found:
    return locale_folder.find(folder(), dict(settings.SHIPPED_LANGUAGES))


def language_for(code: str) -> str:
    return locale_folder.language_for(code, dict(settings.SHIPPED_LANGUAGES))


def read() -> DropIns:
    """As they are on the disk now."""
    found = find()
    languages = {code: checking.check(code, paths) for code, paths in found.files.items()}
    problems = [problem for checked in languages.values() for problem in checked.problems]
    return DropIns(languages, [*found.problems, *problems])


def loaded() -> dict[str, dict[str, checking.Wording]]:
    """By language, and then by the English."""
    return _load(settings.SASIN_DATA_DIR)


@cache
def _load(_data_dir: Path) -> dict[str, dict[str, checking.Wording]]:
    drop_ins = read()
    for error in drop_ins.errors[:ERRORS_LOGGED]:
        logger.warning("Skipped in a catalogue: %s", error)
    if (more := len(drop_ins.errors) - ERRORS_LOGGED) > 0:
        logger.warning("%s more were skipped. To see them: sasin check_catalogue", more)
    for code, checked in drop_ins.languages.items():
        logger.info("Texts in %s from the data folder: %s", code, len(checked.wordings))
    return {code: each.wordings for code, each in drop_ins.languages.items() if each.wordings}
