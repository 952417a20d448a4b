"""Reads a .po file that somebody has edited. A broken entry costs only itself."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import polib

MAX_FILE_BYTES = 4_000_000

# polib takes the first and last character for quotes unseen, and so would cut a word short.
_GOOD_LINE = re.compile(r'((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"([^"\\]|\\[nrt"\\])*"')
_STARTS_ENTRY = re.compile(r"msgctxt|msgid(?!_plural)")
_NOT_UTF_8 = (
    "The file is not in UTF-8, the only encoding that Sasin reads. "
    "Save it again as UTF-8, not as ANSI, Unicode or UTF-16."
)
_NUL = "The file holds a NUL character, so it is damaged or not in UTF-8. Save it again as UTF-8."
_BAD_LINE = (
    'This line is not of the form msgid "…" or msgstr "…". The text needs a straight " at each '
    'end. Inside it, write \\" for a quotation mark, \\n for a new line and \\\\ for a backslash.'
)
_BAD_ENTRY = "An entry needs one msgid, and then its msgstr."


class Problem(NamedTuple):
    path: Path
    line: int | None
    text: str
    is_error: bool = True
    """What has an error is skipped. The rest are notes."""

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        return f"{place}: {'error' if self.is_error else 'note'}: {self.text}"


class Entry(NamedTuple):
    line: int
    english: str
    plural: str | None
    forms: tuple[str, ...]
    """The translation, or one for each plural form."""
    fuzzy: bool
    context: str | None


@dataclass
class PoFile:
    path: Path
    header: dict[str, str] = field(default_factory=dict)
    """By names in lower case."""
    header_line: int | None = None
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


@dataclass
class _Block:
    lines: dict[int, str] = field(default_factory=dict)
    fuzzy: bool = False


def read(path: Path) -> PoFile:
    """Never raises. A file that cannot be read has no entries, and one problem."""
    file = PoFile(path)
    text = _text(path)
    if isinstance(text, Problem):
        file.problems.append(text)
    else:
        for block in _blocks(text):
            _add(block, file)
    return file


def _text(path: Path) -> str | Problem:
    try:
        if not path.is_file():
            return Problem(path, None, "This is not a file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            advice = f"The file is over {MAX_FILE_BYTES // 1_000_000} MB. Split it into several."
            return Problem(path, None, advice)
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        return Problem(path, None, f"The file cannot be read ({error.strerror}).")
    except UnicodeDecodeError as error:
        return Problem(path, error.object.count(b"\n", 0, error.start) + 1, _NOT_UTF_8)
    if "\0" in text:
        return Problem(path, text.count("\n", 0, text.index("\0")) + 1, _NUL)
    # Some editors type a soft line break, at which polib would end the line.
    return re.sub("[\u2028\u2029]", r"\\n", unicodedata.normalize("NFC", text))


def _blocks(text: str) -> Iterator[_Block]:
    """Each entry's lines without its comments, since polib gives up a whole text at one error."""
    block, fuzzy, after_context = _Block(), False, False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("#,"):
            fuzzy |= "fuzzy" in line
        elif line.startswith("#~"):
            fuzzy = False  # The flag was the obsolete entry's.
        elif line and not line.startswith("#"):
            if _STARTS_ENTRY.match(line):
                if not after_context:
                    yield block
                    block, fuzzy = _Block(fuzzy=fuzzy), False
                after_context = line.startswith("msgctxt")
            block.lines[number] = line
    yield block


def _add(block: _Block, file: PoFile) -> None:
    if not block.lines:
        return
    for number, line in block.lines.items():
        if not _GOOD_LINE.fullmatch(line):
            file.problems.append(Problem(file.path, number, _BAD_LINE))
            return
    first = min(block.lines)
    try:
        parsed = polib.pofile("\n".join(block.lines.values()) + "\n", encoding="utf-8")
    except OSError:
        parsed = None
    if parsed is None or not any(line.startswith("msgstr") for line in block.lines.values()):
        file.problems.append(Problem(file.path, first, _BAD_ENTRY))
    elif parsed:
        entry = parsed[0]
        numbered = entry.msgstr_plural
        forms = [numbered.get(n, "") for n in range(max(numbered) + 1)] if numbered else None
        file.entries.append(
            Entry(
                first,
                entry.msgid,
                entry.msgid_plural or None,
                tuple(forms or [entry.msgstr]),
                block.fuzzy,
                entry.msgctxt,
            )
        )
    elif file.header_line is None:
        file.header = {name.strip().lower(): value for name, value in parsed.metadata.items()}
        file.header_line = first
    else:
        file.problems.append(Problem(file.path, first, "The msgid is empty. Give the English."))
