"""Tells the second half of a double tap from a tap that was meant.

The first half can redraw a menu or take a message away, so the second lands on a button that
nobody has read. What is remembered here is one process's; buttons that do lasting harm ask first.
"""

import time
import zlib
from dataclasses import dataclass
from typing import Any

from django.utils import translation
from telegram import CallbackQuery

from gamecore.actions import receiving
from telegrambot.handling import Answer, Request
from telegrambot.text import _

# Closer than this, the taps waited together at Telegram, and nothing was redrawn between them.
SOONEST_SECONDS = 0.1
# A double tap takes up to half a second, and the network adds a little.
LATEST_SECONDS = 0.7
LAYOUT = "layout"
"""The field in which a tapped message carries its `layout_of`."""


@dataclass(frozen=True)
class _Tap:
    arrived_at: float
    handled_at: float
    query: CallbackQuery
    answer: Answer


class DoubleTaps:
    def __init__(self) -> None:
        self._latest: dict[int, _Tap] = {}

    def remember(self, query: CallbackQuery, arrived_at: float, answer: Answer) -> None:
        """Call it once a tap has been handled, unless it was a second half."""
        now, latest = time.time(), self._latest
        latest.pop(query.from_user.id, None)
        latest[query.from_user.id] = _Tap(arrived_at, now, query, answer)
        while not 0 <= now - latest[oldest := next(iter(latest))].handled_at <= LATEST_SECONDS:
            del latest[oldest]

    def answer_if_second(
        self, request: Request, query: CallbackQuery, arrived_at: float
    ) -> Answer | None:
        """None for a tap that is to be handled."""
        first = self._latest.get(query.from_user.id)
        if first is None or arrived_at - first.arrived_at < SOONEST_SECONDS:
            return None
        # In a catch-up, taps that were made minutes apart come one after the other.
        if not 0 <= arrived_at - first.handled_at <= LATEST_SECONDS or not receiving.is_receiving():
            return None
        before, now = first.query.message, query.message
        if before is None or now is None or before.chat.id != now.chat.id:
            return None
        if before.message_id == now.message_id:
            if query.data == first.query.data:
                return first.answer  # A client may show only the later answer.
            if before.api_kwargs.get(LAYOUT) == now.api_kwargs.get(LAYOUT):
                return None
        with translation.override(request.language):
            return Answer(_("That tap came too fast, so I skipped it."))


def layout_of(message: dict[str, Any]) -> int:
    """While this stays the same, every button is where it was."""
    rows = message.get("reply_markup", {}).get("inline_keyboard", ())
    buttons = [[button.get("callback_data") for button in row] for row in rows]
    line_count = (message.get("text") or message.get("caption") or "").count("\n")
    return zlib.crc32(ascii((line_count, buttons)).encode())
