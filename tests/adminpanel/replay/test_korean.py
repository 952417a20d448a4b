"""The replay's catalogue. docs/developers/translations.md says how to bring it up to date."""

import re

import polib
from django.utils import translation
from django.utils.translation.template import templatize

from adminpanel import words
from tests.adminpanel.test_catalogue import APP, CATALOGUE, translations

REPLAY = APP / "replay"
OWN = REPLAY / CATALOGUE.relative_to(APP)
MARKED = re.compile(r"""\b(?:_|gettext|gettext_lazy)\(\s*u?(?:'((?:\\.|[^'])*)'|"([^"]*)")""")


def marked():
    sources = [path.read_text("utf-8") for path in REPLAY.rglob("*.py")]
    sources += [templatize(path.read_text("utf-8")) for path in REPLAY.rglob("*.html")]
    return {
        "".join(found).replace("\\'", "'") for text in sources for found in MARKED.findall(text)
    }


def test_every_message_is_translated_and_compiled():
    korean = translations(polib.pofile(OWN).translated_entries())
    assert set(korean) == marked()
    assert translations(polib.mofile(OWN.with_suffix(".mo"))) == korean
    for english, text in korean.items():
        assert set(re.findall(r"%\(\w+\)s", english)) == set(re.findall(r"%\(\w+\)s", text))


def test_the_panel_words_no_shared_message_differently():
    """Django merges the two catalogues, so one would override the other."""
    ours, theirs = translations(polib.pofile(OWN)), translations(polib.pofile(CATALOGUE))
    assert {key: theirs.get(key, text) for key, text in ours.items()} == ours


def test_the_japanese_also_has_the_words_that_a_replay_takes_from_the_panel():
    file = REPLAY / "locale" / "ja" / "LC_MESSAGES" / "django.po"
    japanese = translations(polib.pofile(file).translated_entries())
    with translation.override("en"):
        borrowed = map(str, (words.STOP_REASONS | words.ABSENCES | words.VOTES).values())
        assert sorted({*marked(), *borrowed} - set(japanese)) == []
    assert translations(polib.mofile(file.with_suffix(".mo"))) == japanese
