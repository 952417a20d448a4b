"""Transactions for threads that live as long as the process."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import InterfaceError, OperationalError, connection, transaction

DATABASE_OUTAGE = (OperationalError, InterfaceError)


class _FairLock:
    """First come, first served. SQLite's own retries can starve a writer for seconds."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._line: deque[object] = deque()

    @contextmanager
    def held(self) -> Iterator[None]:
        ticket = object()
        try:
            with self._changed:
                self._line.append(ticket)
                self._changed.wait_for(lambda: self._line[0] is ticket)
            yield
        finally:
            with self._changed:
                self._line.remove(ticket)
                self._changed.notify_all()


_sqlite_writers = _FairLock()


@contextmanager
def writing() -> Iterator[None]:
    """One transaction. Inside another it joins that one, with no savepoint."""
    if connection.in_atomic_block:
        yield
        return
    turn = _sqlite_writers.held() if connection.vendor == "sqlite" else nullcontext()
    with turn, transaction.atomic():
        yield


@contextmanager
def reconnecting() -> Iterator[None]:
    """Drops this thread's connection after an outage, so that the next query opens a new one."""
    try:
        yield
    except DATABASE_OUTAGE:
        connection.close()
        raise
