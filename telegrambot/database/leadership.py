"""Lets one process at a time do a job, while the others stand by.

The leader holds an advisory lock, which PostgreSQL frees the moment that its connection ends.
"""

import asyncio
import logging
import zlib
from collections.abc import Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Any

from django.db import connection

from telegrambot.database import postgres
from telegrambot.racing import race

if TYPE_CHECKING:
    from psycopg import AsyncConnection

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.5
# A leader that is cut off gives up well before the server hands its lock to another.
GIVE_UP_SECONDS = 8
SERVER_PATIENCE = "15s"
# A restart frees every lock at once, while the old leader may have calls in flight.
AFTER_OUTAGE_SECONDS = 4

_HELD = (
    "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database "
    "WHERE datname = current_database() AND locktype = 'advisory' AND objid::bigint = %s"
)


def lock_key(name: str) -> int:
    return zlib.crc32(f"sasin.{name}".encode())


def is_led(name: str) -> bool:
    """Whether any process does the job now. For PostgreSQL only."""
    with connection.cursor() as cursor:
        cursor.execute(_HELD, [lock_key(name)])
        return cursor.fetchone() is not None


async def lead(name: str, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Runs the job anew each time that this process becomes the leader. Returns if it does."""
    if not postgres.in_use():
        await job()  # With SQLite, the data folder's lock allows only one process.
        return
    while True:
        try:
            async with await postgres.connect() as session:
                await session.execute(f"SET idle_session_timeout = '{SERVER_PATIENCE}'")
                await _acquire(session, name)
                logger.info("This process is now the %s", name)
                try:
                    await race(job(), _hold(session))
                finally:
                    logger.info("This process is no longer the %s", name)
                return
        except postgres.outage() as error:
            postgres.log_outage(error)
            await asyncio.sleep(AFTER_OUTAGE_SECONDS)


async def watch_for_vacancy(name: str, on_vacancy: Callable[[], Awaitable[None]]) -> None:
    """Calls back each time that the job is left without a leader. For PostgreSQL only."""
    while True:
        try:
            async with await postgres.connect() as session:
                was_led = True
                while True:
                    result = await session.execute(_HELD, [lock_key(name)])
                    led = await result.fetchone() is not None
                    if was_led and not led:
                        await on_vacancy()
                    was_led = led
                    await asyncio.sleep(CHECK_SECONDS)
        except postgres.outage() as error:
            postgres.log_outage(error)
        await asyncio.sleep(CHECK_SECONDS)


async def _acquire(session: "AsyncConnection[Any]", name: str) -> None:
    while True:
        result = await session.execute("SELECT pg_try_advisory_lock(%s)", [lock_key(name)])
        if await result.fetchone() == (True,):
            return
        await asyncio.sleep(CHECK_SECONDS)


async def _hold(session: "AsyncConnection[Any]") -> None:
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        await race(session.execute("SELECT 1"), _give_up(session))


async def _give_up(session: "AsyncConnection[Any]") -> None:
    from psycopg import OperationalError

    await asyncio.sleep(GIVE_UP_SECONDS)
    # Closed first, or cancelling the query would wait for the server too.
    await session.close()
    raise OperationalError(f"silent for {GIVE_UP_SECONDS} s")
