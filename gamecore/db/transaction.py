"""The transaction that every write runs in, and recovery from a lost connection."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from django.db import InterfaceError, InternalError, OperationalError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

DATABASE_OUTAGE = (OperationalError, InterfaceError)
# Longer than any step of a live process's transaction.
STALL_LIMIT = "15s"
# Between two batches. A writer in another process asks SQLite for the lock at least this often.
REST_SECONDS = 0.1
_STALLED = "25P03"


class _FairLock:
    """First come, first served. SQLite's own retries can starve a writer for seconds."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._queue: deque[object] = deque()

    @contextmanager
    def held(self) -> Iterator[None]:
        ticket = object()
        try:
            with self._changed:
                self._queue.append(ticket)
                self._changed.wait_for(lambda: self._queue[0] is ticket)
            yield
        finally:
            with self._changed:
                self._queue.remove(ticket)
                self._changed.notify_all()


_sqlite_writers = _FairLock()


@contextmanager
def writing() -> Iterator[None]:
    """One transaction. Inside another it joins that one, with no savepoint."""
    if connection.in_atomic_block:
        yield
        return
    turn = _sqlite_writers.held() if connection.vendor == "sqlite" else nullcontext()
    try:
        with turn, transaction.atomic():
            yield
    except InternalError as error:
        if getattr(error.__cause__, "sqlstate", None) != _STALLED:
            raise
        raise OperationalError("The transaction stalled and was rolled back") from error


def writing_one_statement() -> AbstractContextManager[None]:
    """As `writing`, without PostgreSQL's two round trips to begin and commit."""
    return writing() if connection.vendor == "sqlite" else nullcontext()


def save_fields(row: Model, /, **fields: object) -> None:
    for name, value in fields.items():
        setattr(row, name, value)
    row.save(update_fields=list(fields))


def in_batches(batch: Callable[[], bool], at_most: float = math.inf) -> bool:
    """Go on with work that has begun, until `batch` says that it is done. Returns whether it is."""
    while at_most > 0:
        if not connection.in_atomic_block:
            time.sleep(REST_SECONDS)
        if batch():
            return True
        at_most -= 1
    return False


def limit_stalls(connection: BaseDatabaseWrapper, **signal: object) -> None:
    """For `connection_created`. A process that freezes in a transaction gives up its locks."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET idle_in_transaction_session_timeout = '{STALL_LIMIT}'")


@contextmanager
def reconnecting() -> Iterator[None]:
    """Drops this thread's connection after an outage, so that the next query opens a new one."""
    try:
        yield
    except DATABASE_OUTAGE:
        connection.close()
        raise
