"""The bot's Korean. docs/developers/translations.md says how to bring it up to date."""

import re
from collections import defaultdict
from string import Formatter

import pytest
from django.utils import translation

from telegrambot.text import _, ngettext
from tests.support import messages

ENTRIES = [entry for _file, entry in messages.translated()]


def korean(entry):
    return entry.msgstr_plural[0] if entry.msgid_plural else entry.msgstr


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def test_every_message_has_a_translation_and_every_translation_is_used():
    have = {(entry.msgid, entry.msgid_plural or None) for entry in ENTRIES if korean(entry)}
    assert set(messages.marked()) == have


def test_a_message_has_one_translation():
    found = defaultdict(set)
    for entry in ENTRIES:
        found[entry.msgid].add(korean(entry))
    assert {message: texts for message, texts in found.items() if len(texts) > 1} == {}


def test_translations_keep_placeholders_and_tags():
    for entry in ENTRIES:
        english = entry.msgid_plural or entry.msgid
        assert placeholders(korean(entry)) == placeholders(english), english
        assert sorted(re.findall("<[^>]*>", korean(entry))) == sorted(
            re.findall("<[^>]*>", english)
        )


def test_no_translation_fixes_a_particle_after_a_placeholder():
    fixed = re.compile(
        r"\}(</\w+>)?(이|가|을|를|은|는|과|와|으로|로|이에요|예요|이다|야)(?![가-힣])"
    )
    assert [korean(entry) for entry in ENTRIES if fixed.search(korean(entry))] == []


@pytest.mark.parametrize(
    ("name", "expected"), [("민준", "민준이"), ("지호", "지호가"), ("하늘🌙", "하늘🌙이")]
)
def test_korean_takes_the_particle_that_suits_the_name(name, expected):
    with translation.override("ko"):
        assert expected in _("🚔 {name} was arrested.", name=name)


def test_values_stay_text():
    assert _("🙋 {name} is back.", name="<b>&{x}") == "🙋 &lt;b&gt;&amp;{x} is back."


def test_plurals_follow_the_language():
    assert ngettext("{count} day", "{count} days", 2) == "2 days"
    with translation.override("ko"):
        assert ngettext("{count} day", "{count} days", 2) == "2일"


@pytest.mark.parametrize(
    ("code", "expected"),
    [("ko-KR", "2일"), ("en-gb", "2 days"), ("fr", "2 days"), (None, "2 days")],
)
def test_a_regional_language_is_its_base_and_an_unlisted_one_or_none_is_english(code, expected):
    with translation.override("ko"), translation.override(code):
        assert ngettext("{count} day", "{count} days", 2) == expected
