"""The threads on which the bot's event loop uses the database, each first come, first served."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from gamecore.db.transaction import DATABASE_OUTAGE, reconnecting
from gamecore.site import disk

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1.0

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_shared = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")
# The sender has its own thread, so that it and the taps do not wait for each other.
SENDERS_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sender")


async def in_database(
    work: Callable[[*Arguments], Result], *arguments: *Arguments, on: Executor = _shared
) -> Result:
    return await asyncio.get_running_loop().run_in_executor(on, reconnecting()(work), *arguments)


async def in_database_with_retries(
    work: Callable[[*Arguments], Result], *arguments: *Arguments, on: Executor = _shared
) -> Result:
    """As `in_database`, but it waits out a database outage."""
    warned = False
    while True:
        try:
            return await in_database(work, *arguments, on=on)
        except DATABASE_OUTAGE as error:
            if not warned:
                logger.warning("Waiting for the database (%s)", disk.cause_of(error))
            warned = True
        await asyncio.sleep(RETRY_SECONDS)
