"""Trouble that a test injects between the bot and Telegram."""

import random
import threading
from collections.abc import Collection
from http import HTTPStatus
from typing import Protocol, Self, TypedDict, Unpack

from .errors import ApiError, too_many_requests


class HasId(Protocol):
    @property
    def id(self) -> int: ...


class When(TypedDict, total=False):
    """Which calls a fault strikes. With nothing given: all of them, until it is cleared."""

    method: str | Collection[str]
    chat: int | HasId
    times: int
    probability: float
    seed: int


class Fault:
    """One injected fault. As a context manager, it lasts for the block."""

    def __init__(
        self, kind: str, when: When, error: ApiError | None = None, seconds: float = 0
    ) -> None:
        if unknown := set(when) - When.__optional_keys__:
            raise TypeError(f"Unknown conditions: {sorted(unknown)}")
        self.kind = kind
        self.error = error
        self.seconds = seconds
        self.hits = 0
        self.active = when.get("times") != 0
        methods, chat = when.get("method", ()), when.get("chat")
        self._methods = {m.lower() for m in ([methods] if isinstance(methods, str) else methods)}
        self._chat_id = chat if chat is None or isinstance(chat, int) else chat.id
        self._times = when.get("times")
        self._probability = when.get("probability", 1.0)
        self._random = random.Random(when.get("seed", 0))

    def clear(self) -> None:
        self.active = False

    def strikes(self, method: str, chat_id: int | None) -> bool:
        if (
            not self.active
            or (self._methods and method.lower() not in self._methods)
            or self._chat_id not in (None, chat_id)
            or self._random.random() >= self._probability
        ):
            return False
        self.hits += 1
        if self.hits == self._times:
            self.clear()
        return True

    def shuffle(self, items: list[int]) -> None:
        """Put two or more items in another order."""
        before = list(items)
        while items == before:
            self._random.shuffle(items)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()


class Faults:
    def __init__(self) -> None:
        self._faults: list[Fault] = []
        self._lock = threading.Lock()

    def flood(self, retry_after: int = 1, **when: Unpack[When]) -> Fault:
        """Answer 429."""
        return self._add(Fault("error", when, too_many_requests(retry_after)))

    def error(self, status: int = 502, description: str = "", **when: Unpack[When]) -> Fault:
        """Refuse the call with any status, a 5xx by default."""
        error = ApiError(status, description or HTTPStatus(status).phrase)
        return self._add(Fault("error", when, error))

    def timeout(self, seconds: float = 60, **when: Unpack[When]) -> Fault:
        """Carry out the call, then say nothing until the bot gives up or `seconds` pass."""
        return self._add(Fault("timeout", when, seconds=seconds))

    def drop(self, **when: Unpack[When]) -> Fault:
        """Carry out the call, then cut the connection."""
        return self._add(Fault("drop", when))

    def delay(self, seconds: float, **when: Unpack[When]) -> Fault:
        """Lengthen the round trip: half before the call is carried out, half after."""
        return self._add(Fault("delay", when, seconds=seconds))

    def repeat_updates(self, **when: Unpack[When]) -> Fault:
        """Deliver an update once more after the bot has confirmed it."""
        return self._add(Fault("repeat", when))

    def reorder_updates(self, **when: Unpack[When]) -> Fault:
        """Shuffle updates that are waiting together."""
        return self._add(Fault("reorder", when))

    def clear(self) -> None:
        with self._lock:
            self._faults = []

    def draw(self, *kinds: str, method: str = "", chat_id: int | None = None) -> Fault | None:
        """The oldest fault of these kinds that strikes now."""
        with self._lock:
            for fault in self._faults:
                if fault.kind in kinds and fault.strikes(method, chat_id):
                    return fault
        return None

    def _add(self, fault: Fault) -> Fault:
        with self._lock:
            self._faults = [*(old for old in self._faults if old.active), fault]
        return fault
