"""Puts texts side by side as the language does. Japanese, for one, has no spaces."""

from collections.abc import Iterable

from markupsafe import Markup

from telegrambot.text.catalogue import _


def listed(parts: Iterable[str]) -> Markup:
    return comma().join(parts)


def in_a_line(*parts: str | None) -> Markup:
    """Sentences, or the parts of a phrase, leaving out the empty ones."""
    return _("{one} {next}", one="", next="").join(part for part in parts if part)


def comma() -> Markup:
    """What stands between the items of a list."""
    return _("{one}, {next}", one="", next="")
