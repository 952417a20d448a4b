"""Before the last receiver exits, running quick matches hear that their clocks are stopped."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone
from telegram import Bot

from gamecore.actions import receiving, stops
from gamecore.db.transaction import DATABASE_OUTAGE
from telegrambot.database import leadership, postgres
from telegrambot.database.threads import in_database
from telegrambot.inbound import source
from telegrambot.outbound import stop_notices
from telegrambot.racing import race
from telegrambot.runtime import leader_jobs

logger = logging.getLogger(__name__)

LIMIT_SECONDS = 8
# Time enough for a process that stands by to become the receiver.
HANDOVER_SECONDS = 3 * leadership.CHECK_SECONDS
# Also the time in which open live tables are redrawn.
LOOK_AGAIN_SECONDS = 0.3
CLEAN_UP_SECONDS = 1


class CleanStop:
    def __init__(self) -> None:
        self.asked = asyncio.Event()
        self._receiving = asyncio.Lock()

    async def wait(self) -> None:
        """Until the process may end its other jobs, of which the sender is needed to the last."""
        await self.asked.wait()
        await self._receiving.acquire()

    async def receive_until_asked(self, bot: Bot, parts: Collection[str]) -> None:
        async with self._receiving:
            await race(self.asked.wait(), leader_jobs.receive(bot, parts))
            await _tell_matches(bot, parts)
        await asyncio.Event().wait()  # Until it is cancelled, together with the other jobs.


async def _tell_matches(bot: Bot, parts: Collection[str]) -> None:
    with suppress(TimeoutError, *DATABASE_OUTAGE):
        async with asyncio.timeout(HANDOVER_SECONDS + 1):
            if not await _clocks_stop(parts):
                return
        # The sender's own process may be gone already.
        stand_in = [] if "sender" in parts else [leader_jobs.send(bot, menus=False)]
        with suppress(TimeoutError):
            async with asyncio.timeout(LIMIT_SECONDS):
                await race(_queue_and_wait(), *stand_in)
        async with asyncio.timeout(CLEAN_UP_SECONDS):
            if unsent := await in_database(stop_notices.drop_unsent):
                logger.warning("Chats that could not be told of the stop in time: %s", unsent)


async def _clocks_stop(parts: Collection[str]) -> bool:
    receiver = "web" if await in_database(source.uses_webhook) else "poller"
    if receiver not in parts or not await in_database(stops.under_way().exists):
        return False
    if not postgres.in_use():
        return True
    await asyncio.sleep(HANDOVER_SECONDS)
    return not await in_database(leadership.is_led, "receiver")


async def _queue_and_wait() -> None:
    until = timezone.now() + timedelta(seconds=LIMIT_SECONDS)
    await in_database(receiving.interrupt)
    for match_id in await in_database(_matches_to_tell):
        await in_database(stops.tell, match_id, until)
    while True:
        await asyncio.sleep(LOOK_AGAIN_SECONDS)
        if not await in_database(stop_notices.unsent().exists):
            return


def _matches_to_tell() -> list[int]:
    """If time runs out, it should be for those who practise alone."""
    return list(stops.under_way().order_by("room__private", "pk").values_list("pk", flat=True))
