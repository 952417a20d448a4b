"""The one thread on which the bot's event loop uses the database, first come, first served."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from gamecore.actions.transaction import DATABASE_OUTAGE, reconnecting

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1.0

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")


async def in_database(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    def run() -> Result:
        with reconnecting():
            return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(_thread, run)


async def insisting(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """As `in_database`, but it waits out a database outage."""
    warned = False
    while True:
        try:
            return await in_database(work, *arguments)
        except DATABASE_OUTAGE as error:
            if not warned:
                logger.warning("Waiting for the database (%s)", type(error).__name__)
            warned = True
        await asyncio.sleep(RETRY_SECONDS)
