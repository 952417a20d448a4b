"""The chats that wait for the sender. Each step stays cheap with thousands of them."""

import math
from collections.abc import Container
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from telegrambot.models import Priority

# For replies and above, a better priority is only a head start, so that no chat waits for ever.
HEAD_START_SECONDS = 5

Rank = tuple[int, float]


@dataclass
class _Wait:
    until: float
    priority: int
    arrival: int
    since: float

    @property
    def rank(self) -> Rank:
        if self.priority > Priority.REPLY:
            return self.priority, 0.0
        return Priority.MATCH, self.since + self.priority * HEAD_START_SECONDS


class ChatQueue:
    """The best rank goes first, and among equals whoever came first."""

    def __init__(self) -> None:
        self._waits: dict[int, _Wait] = {}
        self._arrivals = count()
        # Two heaps of (key, arrival, chat). An outdated entry is dropped when it comes up.
        self._by_time: list[tuple[float, int, int]] = []
        self._by_rank: list[tuple[Rank, int, int]] = []

    def __contains__(self, chat_id: int) -> bool:
        return chat_id in self._waits

    def add(self, chat_id: int, priority: int, at: float, now: float) -> None:
        wait = self._waits.get(chat_id)
        if wait is None:
            self._waits[chat_id] = _Wait(at, priority, next(self._arrivals), now)
        elif at < wait.until or priority < wait.priority:
            wait.until, wait.priority = min(wait.until, at), min(wait.priority, priority)
        else:
            return
        self.reconsider(chat_id)

    def reconsider(self, chat_id: int) -> None:
        """Call it when a chat is no longer busy."""
        if wait := self._waits.get(chat_id):
            heappush(self._by_time, (wait.until, wait.arrival, chat_id))

    def first(self, now: float, busy: Container[int]) -> int | None:
        """The chat to serve now, if any."""
        while self.next_time() <= now:
            _until, arrival, chat_id = heappop(self._by_time)
            heappush(self._by_rank, (self._waits[chat_id].rank, arrival, chat_id))
        while self._by_rank:
            rank, arrival, chat_id = self._by_rank[0]
            wait = self._waits.get(chat_id)
            current = wait and (wait.rank, wait.arrival) == (rank, arrival)
            if current and chat_id not in busy:
                return chat_id
            heappop(self._by_rank)
        return None

    def take(self, chat_id: int) -> int:
        """Removes the chat from the queue, and returns its priority."""
        return self._waits.pop(chat_id).priority

    def next_time(self) -> float:
        """When the next wait ends that `first` has not seen end."""
        while self._by_time:
            until, arrival, chat_id = self._by_time[0]
            wait = self._waits.get(chat_id)
            if wait and (wait.until, wait.arrival) == (until, arrival):
                return until
            heappop(self._by_time)
        return math.inf
