"""The catalogues that ship. docs/developers/translations.md says how to bring them up to date."""

import pytest
from django.conf import settings
from django.utils import translation

from telegrambot.text import _, checking, ngettext, sources
from telegrambot.text.catalogue import LOCALE

TRANSLATED = {code for code, _name in settings.SHIPPED_LANGUAGES if code != "en"}


@pytest.fixture(scope="module", params=sorted(TRANSLATED))
def checked(request):
    return checking.check(request.param, sorted((LOCALE / request.param).glob("*.po")))


def test_every_catalogue_belongs_to_a_listed_language():
    assert {folder.name for folder in LOCALE.iterdir()} == TRANSLATED


def test_every_text_has_a_translation(checked):
    assert sorted(sources.texts().keys() - checked.wordings.keys()) == []


def test_every_entry_is_used_and_has_no_error_or_note(checked):
    assert [str(problem) for problem in checked.problems] == []


def test_the_english_fits_where_it_is_shown():
    assert [t.english for t in sources.texts().values() if len(t.english) > t.place.limit] == []


@pytest.mark.parametrize("field", ["name.__class__", "name[0]"])
def test_a_placeholder_reaches_no_attribute_or_item(field):
    with pytest.raises(KeyError):
        _("{" + field + "}", name="Mina")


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
