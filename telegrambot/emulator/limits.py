"""Telegram's flood limits on sends and edits."""

import math
import time
from collections import defaultdict, deque

from .errors import too_many_requests

CHAT_BURST = 3  # at one message a second
GROUP_PER_MINUTE = 20
TOTAL_PER_SECOND = 30
_ROUNDING = 1e-6  # a caller that waits exactly long enough must pass


class RateLimits:
    def __init__(self) -> None:
        self._bucket_full_at: dict[int, float] = {}
        self._groups: defaultdict[int, deque[float]] = defaultdict(
            lambda: deque(maxlen=GROUP_PER_MINUTE)
        )
        self._total: deque[float] = deque(maxlen=TOTAL_PER_SECOND)

    def spend(self, chat_id: int) -> None:
        """Count one message, or refuse it uncounted."""
        now = time.time()
        full_at = max(self._bucket_full_at.get(chat_id, now), now)
        windows = [(self._total, 1)]
        if chat_id < 0:
            windows.append((self._groups[chat_id], 60))
        free_at = max(
            [full_at - (CHAT_BURST - 1)]
            + [times[0] + span for times, span in windows if len(times) == times.maxlen]
        )
        if (wait := free_at - now - _ROUNDING) > 0:
            raise too_many_requests(math.ceil(wait))
        self._bucket_full_at[chat_id] = full_at + 1
        for times, _ in windows:
            times.append(now)
