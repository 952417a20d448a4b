import pytest

from gamecore.models import Player, Room
from gamecore.site.languages import language_names, listed_language, parse_language


def test_every_listed_code_can_be_stored_and_is_written_as_django_writes_it():
    width = min(model._meta.get_field("language").max_length for model in (Player, Room))
    assert "en" in language_names()
    assert all(len(code) <= width and code == code.lower() for code in language_names())


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        *[("ko", "ko"), ("KO-kr", "ko"), ("fr", "en"), ("", "en"), (None, "en")],
        *[("pt-BR", "pt-br"), ("pt_BR", "pt-br"), ("pt", "pt-br"), ("pt-PT", "pt-br")],
    ],
)
def test_a_code_becomes_a_listed_language(settings, code, expected):
    settings.LANGUAGES = [*settings.LANGUAGES, ("pt-br", "Português")]
    assert listed_language(code) == expected


def test_a_language_is_named_by_its_code_or_in_any_listed_language():
    assert {parse_language(text) for text in ("ko", "Korean", "한국어")} == {"ko"}
    assert {parse_language(text) for text in ("EN", "english", "영어")} == {"en"}
    assert {parse_language(text) for text in ("fr", "French", "kor", "")} == {None}
