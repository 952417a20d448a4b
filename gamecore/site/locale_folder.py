"""Finds the operator's catalogues in the data folder, and the languages that they add."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from django.conf.locale import LANG_INFO

from gamecore.site import po_files
from gamecore.site.languages import normal_code
from gamecore.site.po_files import Problem

MAX_CODE_LENGTH = 8  # The width of the database's columns.
MAX_ADDED_LANGUAGES = 20
MAX_FILES = 100
MAX_NAME_LENGTH = 32
# The msgid under which a catalogue names its language.
OWN_NAME = "The name of this language, in this language"

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,4})?")


@dataclass
class Found:
    files: dict[str, list[Path]] = field(default_factory=dict)
    """By language, in the order in which they are read."""
    problems: list[Problem] = field(default_factory=list)


def language_for(name: str, shipped: Collection[str]) -> str:
    """The language that a folder's name means. "ko_KR" is our Korean, not a second one."""
    code = normal_code(name)
    if not _CODE.fullmatch(code):
        raise ValueError(
            f"“{name}” is not a language code of at most {MAX_CODE_LENGTH} characters, "
            "such as de, pt_BR or zh_Hant."
        )
    base = code.partition("-")[0]
    return base if code not in shipped and base in shipped else code


def find(locale: Path, shipped: Collection[str]) -> Found:
    found = Found()
    for folder in _inside(locale, found.problems) if locale.exists() else ():
        if not folder.is_dir():
            if folder.suffix.lower() == ".po":
                advice = f"Move it into its language's folder, such as {locale / 'pt_BR'}."
                found.problems.append(Problem(folder, None, advice))
            continue
        try:
            language = language_for(folder.name, shipped)
        except ValueError as error:
            found.problems.append(Problem(folder, None, f"{error} Rename the folder."))
            continue
        files = [*found.files.get(language, ()), *catalogues_in(folder, found.problems)]
        if not files:
            continue
        if len({*found.files, language} - {*shipped}) > MAX_ADDED_LANGUAGES:
            advice = f"At most {MAX_ADDED_LANGUAGES} languages can be added. Remove another."
            found.problems.append(Problem(folder, None, advice))
            continue
        found.files[language] = files[:MAX_FILES]
        advice = f"A language can have at most {MAX_FILES} files. Join some."
        found.problems += [Problem(file, None, advice) for file in files[MAX_FILES:]]
    return found


def catalogues_in(folder: Path, problems: list[Problem]) -> list[Path]:
    """Adds to `problems` the files that somebody may take for catalogues."""
    paths = _inside(folder, problems)
    if folder / "LC_MESSAGES" in paths:  # Where gettext's own tools put them.
        paths += _inside(folder / "LC_MESSAGES", problems)
    files = [path for path in paths if path.suffix.lower() == ".po"]
    for path in paths:
        name = path.name.lower()
        if name.endswith(".po.txt") or (name.endswith(".pot") and not files):
            problems.append(Problem(path, None, "Rename it, so that its name ends in .po."))
        elif name.endswith(".mo") and not files:
            problems.append(Problem(path, None, "Sasin reads no .mo file. Put its .po file here."))
    return files


def with_added(shipped: Sequence[tuple[str, str]], data_dir: Path) -> list[tuple[str, str]]:
    """For `settings.LANGUAGES`. A language is offered once something is translated into it."""
    names = dict(shipped)
    for language, paths in find(data_dir / "locale", dict(shipped)).files.items():
        translated = {
            entry.english: entry.forms[0].strip()
            for path in paths
            for entry in po_files.read(path).entries
            if entry.forms[0] and not entry.fuzzy
        }
        name = translated.pop(OWN_NAME, "")
        if translated or language in names:
            names[language] = name if is_name(name) else names.get(language, usual_name(language))
    return list(names.items())


def is_name(text: str) -> bool:
    return 0 < len(text.strip()) <= MAX_NAME_LENGTH and not re.search(r"[\x00-\x1f]", text)


def usual_name(language: str) -> str:
    """Its own name as Django knows it, or else its code."""
    base, _dash, region = language.partition("-")
    if name := LANG_INFO.get(language, {}).get("name_local"):
        return str(name)
    name = LANG_INFO.get(base, {}).get("name_local")
    return f"{name} ({region.upper()})" if name else language


def _inside(folder: Path, problems: list[Problem]) -> list[Path]:
    """Without the hidden files that editors and macOS leave."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "__"))]
        for path in paths:
            path.is_dir()  # It raises if the folder can be listed but not entered.
    except OSError as error:
        problems.append(Problem(folder, None, f"The folder cannot be read ({error.strerror})."))
        return []
    return sorted(paths, key=lambda path: (path.name.lower(), path.name))
