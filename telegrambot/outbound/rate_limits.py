"""Telegram's rates, kept on our side so that it need not answer 429. Edits count as messages."""

from collections import deque
from dataclasses import dataclass, field

from telegrambot.models import Priority

OVERALL_A_SECOND = 28.5
OVERALL_WINDOW = (29, 1.02)
# Turns that were missed while the process was busy can be made up, this many at a time.
SAVED_TURNS = 3
CHAT_BURST = 3
CHAT_INTERVAL = 1.0
GROUP_WINDOW_SECONDS = 60.5
# How many of a group's 20 messages a minute may be used up before each kind has to wait.
GROUP_SHARE = {
    Priority.MATCH: 20,
    Priority.SLOW_MATCH: 20,
    Priority.EDIT: 16,
    Priority.REPLY: 14,
    Priority.TALK: 11,
    Priority.BROADCAST: 8,
}
# Edits in a group keep a distance, so that a burst of changes collapses; more in a busy minute.
EDIT_GAP_SECONDS = 1.0
BUSY_EDIT_GAP_SECONDS = 3.0
BUSY_FROM = 8
# Relayed talk waits until a chat has been at rest for this long, and leaves the burst to the match.
RELAY_GAP_SECONDS = 1.0


@dataclass
class _Chat:
    recent: deque[float] = field(default_factory=lambda: deque(maxlen=20))
    rested_at: float = 0.0
    blocked_until: float = 0.0


class RateLimits:
    """Times are those of a `SteadyClock`. Switched off, it still honours a 429."""

    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._chats: dict[int, _Chat] = {}
        self._next_turn = 0.0
        self._calls: deque[float] = deque(maxlen=OVERALL_WINDOW[0])

    def next_turn(self) -> float:
        """When another delivery may start, whatever its chat."""
        return max(self._next_turn, self._window_opens_at())

    def take_turn(self, now: float) -> None:
        if self._enabled:
            interval = 1 / OVERALL_A_SECOND
            self._next_turn = max(self._next_turn, now - SAVED_TURNS * interval) + interval

    def give_back_turn(self) -> None:
        """The turn led to no call that Telegram counts."""
        if self._enabled:
            self._next_turn -= 1 / OVERALL_A_SECOND

    def begin_call(self, now: float) -> float | None:
        """Count a call or, if turns that were spread out have bunched up since, say when."""
        if (opens_at := self._window_opens_at()) > now:
            self.give_back_turn()
            return opens_at
        self._calls.append(now)
        return None

    def _window_opens_at(self) -> float:
        most, seconds = OVERALL_WINDOW
        return self._calls[0] + seconds if self._enabled and len(self._calls) == most else 0.0

    def free_at(self, chat_id: int, now: float) -> dict[Priority, float]:
        """When the chat can take a message of each priority."""
        chat = self._chats.get(chat_id, _Chat())
        earliest = max(chat.blocked_until, chat.rested_at - (CHAT_BURST - 1) * CHAT_INTERVAL)
        times = dict.fromkeys(Priority, earliest)
        times[Priority.RELAY] = max(earliest, chat.rested_at + RELAY_GAP_SECONDS)
        if chat_id < 0 and chat.recent:
            for priority, share in GROUP_SHARE.items():
                if len(chat.recent) >= share:
                    times[priority] = max(earliest, chat.recent[-share] + GROUP_WINDOW_SECONDS)
            busy = sum(now - sent < GROUP_WINDOW_SECONDS for sent in chat.recent) >= BUSY_FROM
            gap = BUSY_EDIT_GAP_SECONDS if busy else EDIT_GAP_SECONDS
            times[Priority.EDIT] = max(times[Priority.EDIT], chat.recent[-1] + gap)
        return times

    def count(self, chat_id: int, now: float) -> None:
        """Called when a call has come back, which is the latest that Telegram counted it."""
        if self._enabled:
            chat = self._chats.setdefault(chat_id, _Chat())
            chat.recent.append(now)
            chat.rested_at = max(chat.rested_at, now) + CHAT_INTERVAL

    def block(self, chat_id: int, until: float) -> None:
        self._chats.setdefault(chat_id, _Chat()).blocked_until = until

    def forget_idle(self, now: float) -> None:
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if max(chat.rested_at + GROUP_WINDOW_SECONDS, chat.blocked_until) > now
        }
