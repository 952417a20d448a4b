"""Translation through the gettext catalogues in telegrambot/locale, one file a feature.

They are compiled as they are loaded, so there is no build step and no stale copy.
"""

import gettext
import io
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

import polib
from django.utils.translation import get_language
from markupsafe import Markup, escape

from gamecore.site.languages import listed_language
from telegrambot.text.markup import plain
from telegrambot.text.particles import particle

LOCALE = Path(__file__).parent.parent / "locale"


def current_language() -> str:
    """Django's current language, which `translation.override` sets, as a listed one."""
    return listed_language(get_language())


def _(message: str, /, **values: Any) -> Markup:
    """Translate and fill in. In Korean, `{name:이/가}` adds the particle that suits the value."""
    if not values:
        return _fixed_text(current_language(), message)
    return _fill(_translations(current_language()).gettext(message), values)


def plain_text(message: str, /, **values: Any) -> str:
    """As `_`, but not as HTML."""
    return plain(_(message, **values))


def ngettext(singular: str, plural: str, count: int, /, **values: Any) -> Markup:
    """As `_`, with the number as `{count}`."""
    message = _translations(current_language()).ngettext(singular, plural, count)
    return _fill(message, {"count": count, **values})


def N_(message: str) -> str:
    """Marks a message that is translated later, by `_`."""
    return message


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "/" in format_spec:
            return f"{escape(value)}{particle(plain(escape(value)), format_spec)}"
        return str(escape(format(value, format_spec) if format_spec else value))


def _fill(message: str, values: dict[str, Any]) -> Markup:
    return Markup(_Filler().vformat(message, (), values))


@lru_cache(maxsize=4096)
def _fixed_text(language: str, message: str) -> Markup:
    return _fill(_translations(language).gettext(message), {})


@cache
def _translations(language: str) -> gettext.NullTranslations:
    merged = polib.POFile()
    for file in sorted((LOCALE / language).glob("*.po")):
        catalogue = polib.pofile(str(file))
        merged.metadata |= catalogue.metadata
        merged.extend(catalogue)
    if not merged:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(merged.to_binary()))
