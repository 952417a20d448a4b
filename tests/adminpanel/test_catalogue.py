"""The panel's Korean. docs/developers/translations.md says how to bring it up to date."""

import ast
import re
from pathlib import Path

import polib
from django.utils.translation.template import templatize

import adminpanel

APP = Path(adminpanel.__file__).parent
CATALOGUE = APP / "locale/ko/LC_MESSAGES/django.po"
PLACE_OF_MESSAGE = {"_": 0, "gettext": 0, "gettext_lazy": 0, "ngettext": 0, "pgettext_lazy": 1}


def marked():
    for path in APP.rglob("*.py"):
        if APP / "replay" not in path.parents:
            yield from _in_python(path.read_text("utf-8"))
    for path in (APP / "templates").rglob("*.html"):
        calls = templatize(path.read_text("utf-8"))
        for literal in re.findall(r"""\b(?:_|n?gettext)\(u?('(?:\\.|[^'])*'|"[^"]*")""", calls):
            yield ast.literal_eval(literal)


def _in_python(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in PLACE_OF_MESSAGE:
            yield node.args[PLACE_OF_MESSAGE[node.func.id]].value


def translations(catalogue):
    return {entry.msgid: entry.msgstr or entry.msgstr_plural.get(0, "") for entry in catalogue}


def test_every_message_is_translated_with_its_placeholders():
    catalogue = polib.pofile(CATALOGUE)
    korean = translations(catalogue.translated_entries())
    assert set(marked()) == set(korean)
    for english, text in korean.items():
        assert set(re.findall(r"%\(\w+\)s", english)) == set(re.findall(r"%\(\w+\)s", text))


def test_the_compiled_catalogue_is_fresh():
    compiled = polib.mofile(CATALOGUE.with_suffix(".mo"))
    assert translations(compiled) == translations(polib.pofile(CATALOGUE))
