"""Reads `settings.LANGUAGES`, the one list of languages."""

from django.conf import settings


def language_names() -> dict[str, str]:
    """Each language's name in that language, by its code."""
    return dict(settings.LANGUAGES)


def listed_language(code: str | None) -> str:
    """The listed language for any code: "ko" for "ko-KR", and English if none fits."""
    listed, code = language_names(), (code or "").lower()
    if code not in listed:
        code = code.partition("-")[0]
    return code if code in listed else "en"
