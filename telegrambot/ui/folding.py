"""Shrinks a long answer to a few lines, which each reader can unfold for themselves."""

import re
from collections.abc import Callable
from dataclasses import replace

from telegrambot.text import Markup
from telegrambot.text.markup import folded
from telegrambot.ui.base import Scene, Screen

FOLDED = "folded"
"""The parameter that `handling.long_answers` sets."""

# Telegram allows no quote within a quote.
_QUOTE = re.compile(r"</?blockquote[^>]*>")


def is_folded(scene: Scene) -> bool:
    return bool(scene.params.get(FOLDED))


def foldable(draw: Callable[[Scene], Screen | None]) -> Callable[[Scene], Screen | None]:
    """A folded screen loses its picture, and keeps only its first row of buttons."""

    def draw_or_fold(scene: Scene) -> Screen | None:
        screen = draw(scene)
        if screen is None or not is_folded(scene):
            return screen
        return replace(
            screen,
            text=folded(Markup(_QUOTE.sub("", screen.text))),
            buttons=[row for row in screen.buttons if any(row)][:1],
            picture=None,
            silent=True,
        )

    return draw_or_fold
