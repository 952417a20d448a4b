"""A clock that never goes back, for the waits that a process keeps in memory."""

import time


class SteadyClock:
    """Follows the system clock, but stands still where that steps back. For one thread at a time.

    Unlike `time.monotonic`, it can be compared with stored times, by way of `stepped_back`.
    """

    def __init__(self) -> None:
        self.stepped_back = 0.0
        """How far the system clock has stepped back in all."""
        self._seen = time.time()

    def now(self) -> float:
        before, self._seen = self._seen, time.time()
        self.stepped_back += max(before - self._seen, 0.0)
        return self._seen + self.stepped_back
