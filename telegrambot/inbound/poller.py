"""Long polling that confirms an update only after its commit, which PTB's own Updater does not."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from gamecore.actions import hearing, outages
from gamecore.actions.transaction import DATABASE_OUTAGE
from telegrambot.database import in_database, insisting
from telegrambot.inbound import failed_updates, retries
from telegrambot.inbound.dispatcher import ALLOWED_UPDATES, Dispatcher
from telegrambot.inbound.reading import read_update
from telegrambot.outbound.failures import flood_wait

logger = logging.getLogger(__name__)

# Short, because each poll that comes back shows that players are being heard.
POLL_SECONDS = 3
REPORT_SECONDS = 2
BATCH_SIZE = 100
MAX_BACKOFF_SECONDS = 10


class Poller:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._dispatcher = Dispatcher(bot)
        self._offset: int | None = None
        self._reported_at: float | None = None
        self._answers: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        await insisting(hearing.interrupt)
        failures = 0
        while True:
            try:
                # After a break, find out at once whether Telegram is there.
                await self.poll(0 if self._reported_at is None else POLL_SECONDS)
                failures = 0
            except InvalidToken:
                raise
            except (TelegramError, *DATABASE_OUTAGE) as error:
                if not failures:
                    logger.warning("%s Clocks stand still meanwhile.", _describe(error))
                pause = min(0.25 * 2 ** min(failures, 10), MAX_BACKOFF_SECONDS)
                failures += 1
                await asyncio.sleep(flood_wait(error) if isinstance(error, RetryAfter) else pause)

    async def poll(self, seconds: int) -> int:
        """Fetch and commit one batch, and return its size. The next call confirms it."""
        try:
            updates = await _fetch(self._bot, self._offset, seconds)
            read = [await read_update(payload, self._bot) for payload in updates]
            await self._commit([update for update in read if update])
        except (TelegramError, *DATABASE_OUTAGE):
            self._reported_at = None
            with suppress(*DATABASE_OUTAGE):
                await in_database(hearing.interrupt)
            raise
        # An offset is used once, because Telegram's next id may be lower.
        last = max(map(failed_updates.id_of, updates), default=-1)
        self._offset = last + 1 if last >= 0 else None
        catching_up = self._reported_at is None and len(updates) == BATCH_SIZE
        if not catching_up and not 0 <= time.time() - (self._reported_at or 0) < REPORT_SECONDS:
            await in_database(outages.report_heard)
            self._reported_at = time.time()
            await retries.run_wanted(self._bot, self._dispatcher)
        return len(updates)

    async def finish_answers(self) -> None:
        await asyncio.gather(*self._answers)

    async def _commit(self, updates: Sequence[Update]) -> None:
        """Each person's updates in order; somebody's slow look-up holds up nobody else."""
        by_person: dict[int, list[Update]] = defaultdict(list)
        for update in sorted(updates, key=lambda update: update.update_id):
            by_person[update.effective_user.id if update.effective_user else 0].append(update)
        work = map(self._commit_in_order, by_person.values())
        for result in await asyncio.gather(*work, return_exceptions=True):
            if result is not None:
                raise result

    async def _commit_in_order(self, updates: Sequence[Update]) -> None:
        for update in updates:
            answer = await self._dispatcher.commit(update)
            if update.callback_query:
                task = asyncio.create_task(self._dispatcher.answer(update, answer))
                self._answers.add(task)
                task.add_done_callback(self._answers.discard)


async def _fetch(bot: Bot, offset: int | None, seconds: int) -> list[Any]:
    """`Bot.get_updates` fails for the whole batch if it cannot parse one, and logs them all."""
    asked = {
        "offset": offset,
        "limit": BATCH_SIZE,
        "timeout": seconds,
        "allowed_updates": ALLOWED_UPDATES,
    }
    patience = seconds + (bot.request.read_timeout or 0)
    return list(await bot._post("getUpdates", asked, read_timeout=patience))


def _describe(error: Exception) -> str:
    if isinstance(error, Conflict) and "webhook" in error.message.lower():
        return "This bot has been given a webhook, so it cannot be polled."
    if isinstance(error, Conflict):
        return (
            "Another program is taking this bot's updates. "
            "Stop it, or give this one a token of its own."
        )
    if isinstance(error, TelegramError):
        return f"Telegram does not answer ({type(error).__name__}); trying again."
    return "The database does not answer; trying again."
