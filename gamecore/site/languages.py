"""Reads `settings.LANGUAGES`, the one list of languages."""

from django.conf import global_settings, settings
from django.utils import translation


def language_names() -> dict[str, str]:
    """Each language's name in that language, by its code."""
    return dict(settings.LANGUAGES)


def listed_language(language_code: str | None) -> str:
    """The listed language for any code: "ko" for "ko-KR", and English if none fits."""
    listed, code = language_names(), (language_code or "").lower()
    if code not in listed:
        code = code.partition("-")[0]
    return code if code in listed else "en"


def parse_language(text: str) -> str | None:
    """From its code, or its name in any listed language: "en", "English" or "영어"."""
    for code, own_name in settings.LANGUAGES:
        english_name = dict(global_settings.LANGUAGES).get(code, own_name)
        for reader in language_names():
            with translation.override(reader):
                names = (code, own_name, translation.gettext(english_name))
            if text.casefold() in map(str.casefold, names):
                return code
    return None
