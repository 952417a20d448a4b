"""Limits how fast one person can send commands and taps."""

import threading
from collections.abc import Hashable

from django.utils import translation
from telegram import CallbackQuery, User

from gamecore.actions import receiving
from gamecore.models import Player
from gamecore.site.languages import listed_language
from telegrambot.handling import Answer
from telegrambot.steady_clock import SteadyClock
from telegrambot.text import _
from telegrambot.wiring import ROUTES

MAX_KEYS_KEPT = 10_000


class RateLimit:
    """Admits each key `burst` times at once, and then once every `interval` seconds."""

    def __init__(self, burst: int, interval: float) -> None:
        self._burst, self._interval = burst, interval
        self._rested_at: dict[Hashable, float] = {}
        self._clock = SteadyClock()
        self._lock = threading.Lock()

    def admits(self, key: Hashable) -> bool:
        with self._lock:
            now = self._clock.now()
            if len(self._rested_at) > MAX_KEYS_KEPT:
                self._rested_at = {key: at for key, at in self._rested_at.items() if at > now}
            rested_at = max(self._rested_at.get(key, now), now) + self._interval
            # A little over, so that rounding cannot cost the last of a burst.
            if rested_at - now > (self._burst + 0.01) * self._interval:
                return False
            self._rested_at[key] = rested_at
            return True


class TapRateLimits:
    """Counted for each person and kind of button, so that no menu uses up a player's moves."""

    def __init__(self) -> None:
        self._of_a_kind = RateLimit(burst=100, interval=0.125)
        self._with_look_up = RateLimit(burst=30, interval=0.5)

    def admits(self, tap: CallbackQuery) -> bool:
        verb = (tap.data or "").partition(":")[0]
        return self._of_a_kind.admits((tap.from_user.id, verb if verb in ROUTES.taps else ""))

    def admits_look_up(self, tap: CallbackQuery) -> bool:
        return self._with_look_up.admits(tap.from_user.id)


def refuse_tap(user: User) -> Answer | None:
    """None during a catch-up, when the taps of minutes arrive at once."""
    if not receiving.is_receiving():
        return None
    known = Player.objects.filter(telegram_id=user.id).values_list("language", flat=True).first()
    with translation.override(known or listed_language(user.language_code)):
        return Answer(_("Too many taps. Wait a moment, then try again."))
