"""Checks a language's catalogues against the English, and keeps the entries that pass."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from gamecore.site import locale_folder, po_files
from gamecore.site.po_files import Entry, PoFile, Problem
from telegrambot.text import plurals, sources
from telegrambot.text.plurals import PluralRule

UNKNOWN = "Sasin has no such text. The msgid must be its English, exactly as in the template"

_TAG = re.compile(r"(</?[A-Za-z][^<>]*>)")
_ENTITY = re.compile(r"&#?\w{1,8};")
_PARTICLES = re.compile(r"\w{0,8}/\w{0,8}")
_DAMAGE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ufffd]")
_FIXED_PARTICLE = re.compile(
    r"\}(</\w+>)?(이|가|을|를|은|는|과|와|으로|로|이에요|예요|이다|야)(?![가-힣(])"
)


class Wording(NamedTuple):
    forms: tuple[str, ...]
    """Telegram HTML with placeholders."""
    rule: PluralRule | None
    where: str


@dataclass
class Checked:
    wordings: dict[str, Wording] = field(default_factory=dict)
    """By their English."""
    problems: list[Problem] = field(default_factory=list)
    unknown: dict[Problem, str] = field(default_factory=dict)
    """The msgid of each entry that matches no text."""


class _Bad(Exception):
    pass


class _Parsed(NamedTuple):
    html: str
    words: str
    """Without its tags and placeholders."""
    fields: list[tuple[str, str]]
    tags: list[str]


def check(language: str, paths: Iterable[Path]) -> Checked:
    """Of two entries for one text, the later is kept."""
    checked = Checked()
    for file in map(po_files.read, paths):
        problems = [*file.problems]
        rule = plurals.parse(file.header.get("plural-forms") or plurals.usual_header(language))
        if rule is None:
            advice = f"Plural-Forms is not valid. The usual one is {plurals.usual_header(language)}"
            problems.append(Problem(file.path, file.header_line, advice))
        for entry in file.entries:
            if any(entry.forms):
                problems += _take(entry, file, rule, checked)
        checked.problems += sorted(problems, key=lambda problem: problem.line or 0)
    return checked


def _take(entry: Entry, file: PoFile, rule: PluralRule | None, checked: Checked) -> list[Problem]:
    def problem(text: str, *, is_error: bool = True) -> Problem:
        return Problem(file.path, entry.line, text, is_error)

    if entry.fuzzy:
        return [problem("It is not used while marked fuzzy (“Needs work”).", is_error=False)]
    if entry.english == locale_folder.OWN_NAME:
        advice = f"A name is one line of at most {locale_folder.MAX_NAME_LENGTH} characters."
        return [] if locale_folder.is_name(entry.forms[0]) else [problem(advice)]
    if (text := sources.texts().get(entry.english)) is None:
        unknown = problem(f"{UNKNOWN}: {entry.english[:60]!r}")
        checked.unknown[unknown] = entry.english
        return [unknown]
    try:
        forms = _forms(entry, text, rule)
    except _Bad as bad:
        return [problem(str(bad))]
    notes = []
    if (earlier := checked.wordings.get(entry.english)) and earlier.forms != forms:
        notes.append(f"This replaces another wording of the same text, at {earlier.where}.")
    if fixed := _FIXED_PARTICLE.search("\n".join(entry.forms)):
        notes.append(f"{fixed[2]} may not suit the value. Give both forms, as in {{name:이/가}}.")
    where = f"{file.path}:{entry.line}"
    checked.wordings[entry.english] = Wording(forms, rule if text.plural else None, where)
    return [problem(note, is_error=False) for note in notes]


def _forms(entry: Entry, text: sources.Text, rule: PluralRule | None) -> tuple[str, ...]:
    if entry.context is not None:
        raise _Bad("Sasin's texts have no msgctxt. Remove that line.")
    if entry.plural != text.plural or (not text.plural and len(entry.forms) > 1):
        raise _Bad(
            f'This text needs msgid_plural "{text.plural}", and a msgstr[…] for each form.'
            if text.plural
            else "This text has no plural. Give it one msgid and one msgstr."
        )
    if not text.plural:
        return (_form(entry.forms[0], text, needs_count=True),)
    if rule is None:
        raise _Bad("This entry needs a valid Plural-Forms in the file's header.")
    if len(entry.forms) != rule.forms or not all(entry.forms):
        raise _Bad(
            f"Plural forms: {rule.forms} needed, {sum(map(bool, entry.forms))} given. "
            "Fill in each from msgstr[0] on, or set Plural-Forms in the file's header."
        )
    # A form for "one" or "two" can say so in a word.
    return tuple(_form(form, text, rule.uses[n] > 2) for n, form in enumerate(entry.forms))


def _form(form: str, text: sources.Text, needs_count: bool) -> str:
    own, english = _parse(form), _parse(text.plural or text.english)
    if damage := _DAMAGE.search(own.words):
        raise _Bad(f"It holds U+{ord(damage[0]):04X}, a control or damaged character. Retype it.")
    _check_placeholders(own, english, text, needs_count)
    _check_tags(own.tags, english.tags)
    if not own.words.strip() and not own.fields:
        raise _Bad('It is blank. To keep our wording, leave msgstr "" empty.')
    if len(own.words) > text.place.limit:
        raise _Bad(
            f"It has {len(own.words):,} characters, and {text.place.name} "
            f"holds {text.place.limit:,}."
        )
    if text.is_on_a_card and form.count("\n") != (breaks := text.english.count("\n")):
        raise _Bad(f"A card's text keeps its number of lines, which is {breaks + 1}.")
    return own.html


def _check_placeholders(
    own: _Parsed, english: _Parsed, text: sources.Text, needs_count: bool
) -> None:
    needed = {name for name, _spec in english.fields}
    offered = needed | {"count"} if text.plural else needed
    for name, spec in own.fields:
        if name not in offered:
            raise _Bad(f"{{{name}}} is no placeholder of this text, which has {_listed(offered)}.")
        if spec and (name, spec) not in english.fields and not _PARTICLES.fullmatch(spec):
            raise _Bad(f"Write {{{name}:{spec}}} as {{{name}}}, or as {{{name}:이/가}} in Korean.")
    missing = needed - {name for name, _spec in own.fields} - (set() if needs_count else {"count"})
    if missing:
        raise _Bad(f"It leaves out {_listed(missing)}.")


def _check_tags(own: list[str], english: list[str]) -> None:
    if sorted(own) != sorted(english):
        raise _Bad(
            f"Its tags must be those of the English, which has {' '.join(english) or 'none'}. "
            f"It has {' '.join(own) or 'none'}."
        )
    unclosed: list[str] = []
    for tag in own:
        if not tag.startswith("</"):
            unclosed.append(re.split(r"[\s>]", tag)[0][1:])
        elif not unclosed or tag != f"</{unclosed.pop()}>":
            raise _Bad(f"{tag} closes a tag that is not open there.")


def _parse(form: str) -> _Parsed:
    """Whatever is not a tag or a placeholder becomes text, so "Q&A" and "<3" need no escapes."""
    try:
        parts = list(Formatter().parse(form))
    except ValueError:
        raise _Bad("A { or } has no partner. To show one, write it twice.") from None
    source, words, fields, tags = "", "", [], []
    for literal, name, spec, conversion in parts:
        for position, piece in enumerate(_TAG.split(literal)):
            if position % 2:
                tags.append(piece := piece.lower())
            else:
                piece = _ENTITY.sub(lambda entity: html.unescape(entity[0]), piece)
                words += piece
                piece = html.escape(piece).replace("{", "{{").replace("}", "}}")
            source += piece
        if name is not None:
            fields.append((f"{name}!{conversion}" if conversion else name, spec or ""))
            source += f"{{{name}:{spec}}}"
    return _Parsed(source, words, fields, tags)


def _listed(names: set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names)) or "none"
