"""The bot's queue of updates. Callers hold the world's lock."""

import random
import time
from itertools import islice, takewhile

from .faults import Faults
from .records import Json, Pending, State
from .signals import Signal

KEPT_SECONDS = 24 * 3600
TAP_KEPT_SECONDS = 150
SILENCE_SECONDS = 7 * 24 * 3600


class Updates:
    def __init__(self, state: State, faults: Faults, signal: Signal) -> None:
        self._state = state
        self._faults = faults
        self._signal = signal
        self._repeats: dict[int, Pending] = {}

    def push(self, kind: str, payload: Json, lane: str) -> None:
        state, now = self._state, time.time()
        allowed = kind in state.allowed_updates if state.allowed_updates else kind != "chat_member"
        if not allowed:
            return
        if state.last_update_at is not None and now - state.last_update_at > SILENCE_SECONDS:
            self.restart(random.Random(state.next_update_id).randrange(1, 400_000_000))
        kept = TAP_KEPT_SECONDS if kind == "callback_query" else KEPT_SECONDS
        update = {"update_id": state.next_update_id, kind: payload}
        state.pending[state.next_update_id] = Pending(update, lane, now + kept)
        state.next_update_id += 1
        state.last_update_at = now
        self._signal.fire()

    def restart(self, first_id: int) -> None:
        self.drop_all()
        self._state.next_update_id = first_id

    def drop_all(self) -> None:
        self._state.pending.clear()
        self._repeats.clear()

    def confirm_before(self, offset: int) -> None:
        pending = self._state.pending
        if offset < 0:
            confirmed = list(pending)[:offset]
        elif offset <= self._state.next_update_id:
            confirmed = list(takewhile(lambda update_id: update_id < offset, pending))
        else:
            return  # an offset from before the ids restarted
        for update_id in confirmed:
            self.confirm(update_id)

    def confirm(self, update_id: int) -> None:
        if pending := self._state.pending.pop(update_id, None):
            if self._faults.draw("repeat"):
                self._repeats[update_id] = pending
        else:
            self._repeats.pop(update_id, None)

    def waiting(self, limit: int | None = None) -> list[Pending]:
        """The oldest updates that have not expired."""
        pending, now = self._state.pending, time.time()
        while expired := [i for i, p in islice(pending.items(), limit) if p.expires < now]:
            for update_id in expired:
                del pending[update_id]
        return [*self._repeats.values(), *islice(pending.values(), limit)][:limit]

    def in_delivery_order(self, limit: int | None = None) -> list[Pending]:
        batch = self.waiting(limit)
        if len(batch) > 1 and (fault := self._faults.draw("reorder")):
            fault.shuffle(order := list(range(len(batch))))
            return [batch[index] for index in order]
        return batch

    def poll(self, limit: int) -> list[Json]:
        batch = [pending.update for pending in self.in_delivery_order(limit)]
        for update in batch:
            self._repeats.pop(update["update_id"], None)
        return batch
