"""Translation through the gettext catalogues in telegrambot/locale, one file a feature.

They are compiled as they are loaded, so there is no build step and no stale copy. The operator's
catalogues in the data folder come before them.
"""

import gettext
import io
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

import polib
from django.utils.translation import get_language
from markupsafe import Markup, escape

from gamecore.site.languages import listed_language
from telegrambot.text import drop_ins
from telegrambot.text.markup import fits_a_message, plain
from telegrambot.text.particles import particle

logger = logging.getLogger(__name__)

LOCALE = Path(__file__).parent.parent / "locale"

_only_ours = ContextVar("only_ours", default=False)
_replaced: ContextVar[dict[str, str] | None] = ContextVar("replaced", default=None)


def current_language() -> str:
    """Django's current language, which `translation.override` sets, as a listed one."""
    return listed_language(get_language())


def _(message: str, /, **values: Any) -> Markup:
    """Translate and fill in. In Korean, `{name:이/가}` adds the particle that suits the value."""
    language = current_language()
    if values:
        ours = _fill(shipped(language).gettext(message), values)
    else:
        ours = _fixed_text(language, message)
    return _reworded(language, message, values, ours)


def plain_text(message: str, /, **values: Any) -> str:
    """As `_`, but not as HTML."""
    return plain(_(message, **values))


def ngettext(singular: str, plural: str, count: int, /, **values: Any) -> Markup:
    """As `_`, with the number as `{count}`."""
    language, values = current_language(), {"count": count, **values}
    ours = _fill(shipped(language).ngettext(singular, plural, count), values)
    return _reworded(language, singular, values, ours)


def N_(message: str) -> str:
    """Marks a message that is translated later, by `_`."""
    return message


def has_drop_in(language: str) -> bool:
    return language in drop_ins.loaded()


@contextmanager
def own_wording() -> Iterator[None]:
    """Within it, the operator's catalogues are ignored."""
    token = _only_ours.set(True)
    try:
        yield
    finally:
        _only_ours.reset(token)


@contextmanager
def noting_rewordings() -> Iterator[dict[str, str]]:
    """For `shortened`. It gathers our wording of each text that the operator's replaces."""
    replaced: dict[str, str] = {}
    token = _replaced.set(replaced)
    try:
        yield replaced
    finally:
        _replaced.reset(token)


def shortened(text: str, limit: int, replaced: dict[str, str]) -> str:
    """Puts our wording back until plain text fits, where it cannot be drawn a second time."""
    # A text is made after the values that go into it, so this undoes the outermost first.
    for theirs, ours in reversed(replaced.items()):
        if len(text) > limit and theirs:
            text = text.replace(theirs, ours)
    return text


def _reworded(language: str, message: str, values: dict[str, Any], ours: Markup) -> Markup:
    wording = drop_ins.loaded().get(language, {}).get(message)
    if wording is None or _only_ours.get():
        return ours
    try:
        form = wording.rule.form_for(values["count"]) if wording.rule else 0
        theirs = _fill(wording.forms[form], values)
    except (LookupError, ArithmeticError, ValueError):
        theirs = None
    if theirs is None or (not fits_a_message(theirs) and fits_a_message(ours)):
        # Not which entry: it could tell somebody's role.
        logger.warning("A text in %s from the data folder did not fit its values", language)
        return ours
    if (replaced := _replaced.get()) is not None:
        replaced[plain(theirs)] = plain(ours)
    return theirs


class _Filler(Formatter):
    def get_field(
        self, field_name: str, args: Sequence[Any], kwargs: Mapping[str, Any]
    ) -> tuple[Any, str]:
        """By its whole name, so that `{name.x}` and `{name[0]}` reach nothing."""
        return kwargs[field_name], field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        if "/" in format_spec:
            return f"{escape(value)}{particle(plain(escape(value)), format_spec)}"
        return str(escape(format(value, format_spec) if format_spec else value))


def _fill(message: str, values: dict[str, Any]) -> Markup:
    return Markup(_Filler().vformat(message, (), values))


@lru_cache(maxsize=4096)
def _fixed_text(language: str, message: str) -> Markup:
    return _fill(shipped(language).gettext(message), {})


@cache
def shipped(language: str) -> gettext.NullTranslations:
    merged = polib.POFile()
    for file in sorted((LOCALE / language).glob("*.po")):
        catalogue = polib.pofile(str(file))
        merged.metadata |= catalogue.metadata
        merged.extend(catalogue)
    if not merged:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(merged.to_binary()))
