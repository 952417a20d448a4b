"""Reads `settings.LANGUAGES`, the one list of languages."""

from django.conf import global_settings, settings
from django.conf.locale import LANG_INFO
from django.utils import translation


def language_names() -> dict[str, str]:
    """Each language's name in that language, by its code."""
    return dict(settings.LANGUAGES)


def normal_code(code: str) -> str:
    """As Django writes it: "pt-br" for "pt_BR", and "zh-hant" for "zh_TW"."""
    code = code.strip().lower().replace("_", "-")
    return str(LANG_INFO.get(code, {}).get("fallback", [code])[0])


def nearest_language(language_code: str | None) -> str | None:
    """That one if it is listed, or else its base language, or else another region's."""
    listed = language_names()
    if language_code in listed:
        return language_code
    code = normal_code(language_code or "")
    base = code.partition("-")[0]
    regional = (each for each in listed if each.startswith(f"{base}-"))
    return next((each for each in (code, base, *regional) if each in listed), None)


def listed_language(language_code: str | None) -> str:
    """The listed language for any code: "ko" for "ko-KR", and English if none fits."""
    return nearest_language(language_code) or "en"


def parse_language(text: str) -> str | None:
    """From its code, or its name in any listed language: "en", "English" or "영어"."""
    if normal_code(text) in language_names():
        return normal_code(text)
    for code, own_name in settings.LANGUAGES:
        english_name = dict(global_settings.LANGUAGES).get(code, own_name)
        for reader in language_names():
            with translation.override(reader):
                names = (own_name, translation.gettext(english_name))
            if text.casefold() in map(str.casefold, names):
                return code
    return None
