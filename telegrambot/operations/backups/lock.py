"""Lets one backup at a time use the folder. The lock ends with its process, however that ends."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error, connection
from filelock import FileLock, Timeout

from telegrambot.database import postgres
from telegrambot.database.leadership import lock_key


class Busy(Exception):
    """Another backup is being taken."""


@contextmanager
def held(*, wait: bool) -> Iterator[None]:
    if not postgres.in_use():
        try:
            lock = FileLock(f"{connection.settings_dict['NAME']}.backup.lock")
            acquired = lock.acquire(blocking=wait)
        except Timeout:
            raise Busy from None
        with acquired:
            yield
        return
    # In the database, because the workers may be on different machines.
    key = [lock_key("backup")]
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_{'' if wait else 'try_'}advisory_lock(%s)", key)
        if cursor.fetchone() == (False,):
            raise Busy
    try:
        yield
    finally:
        with suppress(Error), connection.cursor() as cursor:  # A lost connection has freed it.
            cursor.execute("SELECT pg_advisory_unlock(%s)", key)


def is_free() -> bool:
    with suppress(Busy), held(wait=False):
        return True
    return False
