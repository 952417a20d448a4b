"""Drops the excess of somebody who does one thing nonstop."""

import threading
import time

FORGET_FROM = 10_000


class Allowance:
    """Each key may go `burst` times at once, and then once every `interval` seconds."""

    def __init__(self, burst: int, interval: float) -> None:
        self._burst, self._interval = burst, interval
        self._rested_at: dict[int, float] = {}
        self._lock = threading.Lock()

    def admits(self, key: int) -> bool:
        now = time.time()
        with self._lock:
            if len(self._rested_at) > FORGET_FROM:
                self._rested_at = {key: at for key, at in self._rested_at.items() if at > now}
            rested_at = max(self._rested_at.get(key, now), now) + self._interval
            if rested_at - now > self._burst * self._interval:
                return False
            self._rested_at[key] = rested_at
            return True
