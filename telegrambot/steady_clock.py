"""A clock that never goes back, for the waits that a process keeps in memory."""

import time


class SteadyClock:
    """Follows the system clock, but not where that steps back. For one thread at a time.

    Unlike `time.monotonic`, it can be compared with stored times, by way of `stepped_back`.
    """

    def __init__(self) -> None:
        self.stepped_back = 0.0
        """How far the system clock has stepped back in all."""
        self._seen, self._seen_at = time.time(), time.monotonic()

    def now(self) -> float:
        before, self._seen = self._seen, time.time()
        before_at, self._seen_at = self._seen_at, time.monotonic()
        if self._seen < before:
            # The time since the last look has passed all the same.
            self.stepped_back += before - self._seen + self._seen_at - before_at
        return self._seen + self.stepped_back
