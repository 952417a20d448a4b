"""Long polling that confirms an update only after its commit, which PTB's own Updater does not."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from dataclasses import dataclass

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from gamecore.actions import receiving
from gamecore.db.transaction import DATABASE_OUTAGE
from gamecore.site import disk
from telegrambot.client.bot import unparsed_updates
from telegrambot.database.threads import in_database_with_retries
from telegrambot.inbound import failed_updates, retries
from telegrambot.inbound.dispatcher import ALLOWED_UPDATES, Dispatcher
from telegrambot.inbound.parsing import read_update
from telegrambot.inbound.progress import WAIT_LIMIT_SECONDS, ProgressReporter
from telegrambot.outbound.failures import flood_wait
from telegrambot.racing import race

logger = logging.getLogger(__name__)

# Short, because each poll that comes back shows that updates are arriving.
POLL_SECONDS = 3
REPORT_SECONDS = 2
BATCH_SIZE = 100
MAX_BACKOFF_SECONDS = 10
# A poll returns at once while an update is unconfirmed, so one offset is asked no more often.
REPEAT_SECONDS = 0.55
# After a break the clocks wait for the whole backlog, but a flood must not stop them for good.
CATCH_UP_LIMIT_SECONDS = 60


@dataclass(frozen=True)
class _Fetched:
    commit: asyncio.Task[None]
    made_after: float


class Poller:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.dispatcher = Dispatcher(bot)
        self._reporter = ProgressReporter()
        self._now = self._reporter.clock.now
        self._unconfirmed: dict[int, _Fetched] = {}
        # Every update that was made before this moment has been fetched.
        self._fetched_until = -math.inf
        self._catching_up_since: float | None = None
        self._deadline_waits = False
        self._answers: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        await in_database_with_retries(receiving.interrupt)
        try:
            await race(
                self._keep_polling(),
                self._reporter.while_a_deadline_waits(self._ask_what_waits),
                retries.keep_running(self._bot, self.dispatcher),
            )
        finally:
            for commit in self._commits():
                commit.cancel()

    async def poll(self, seconds: int, patience: float | None = None) -> int:
        """Confirm what is committed, fetch a batch, and return its size.

        It waits `patience` seconds for the commits, or else for all. Slower ones go on.
        """
        try:
            size = await self._start_batch(seconds)
            if running := [commit for commit in self._commits() if not commit.done()]:
                await asyncio.wait(running, timeout=patience)
            await self._raise_failure()
            await self._report()
        except (TelegramError, *DATABASE_OUTAGE):
            self._catching_up_since = None
            await self._reporter.interrupt()
            raise
        return size

    async def _keep_polling(self) -> None:
        failures = 0
        while True:
            offset, began = self._offset(), time.monotonic()
            try:
                # After a break, find out at once whether Telegram is there.
                await self.poll(0 if self._reporter.interrupted else POLL_SECONDS, REPEAT_SECONDS)
            except InvalidToken:
                raise
            except (TelegramError, *DATABASE_OUTAGE) as error:
                if not failures:
                    logger.warning("%s Clocks stand still meanwhile.", _describe(error))
                pause = min(0.25 * 2 ** min(failures, 10), MAX_BACKOFF_SECONDS)
                failures += 1
                await asyncio.sleep(flood_wait(error) if isinstance(error, RetryAfter) else pause)
                continue
            failures = 0
            if self._unconfirmed and self._offset() == offset:
                await asyncio.sleep(began + REPEAT_SECONDS - time.monotonic())

    def _offset(self) -> int | None:
        """The first id that is not committed. None once all are confirmed: ids can start lower."""
        ids = [update_id for update_id in self._unconfirmed if update_id >= 0]
        unfinished = (each for each in ids if not _succeeded(self._unconfirmed[each].commit))
        return min(unfinished, default=max(ids) + 1) if ids else None

    async def _start_batch(self, seconds: int) -> int:
        offset, asked_at = self._offset(), self._now()
        batch = await unparsed_updates(
            self._bot, seconds, offset=offset, limit=BATCH_SIZE, allowed_updates=ALLOWED_UPDATES
        )
        await self._raise_failure()
        self._unconfirmed = {
            update_id: fetched
            for update_id, fetched in self._unconfirmed.items()
            if not fetched.commit.done() or (offset is not None and update_id >= offset)
        }
        by_id = {failed_updates.id_of(payload): payload for payload in batch}
        for update_id in sorted(by_id.keys() - self._unconfirmed.keys()):
            commit = asyncio.create_task(self._commit(by_id[update_id]))
            self._unconfirmed[update_id] = _Fetched(commit, self._fetched_until)
        if len(batch) < BATCH_SIZE:
            empty_until = asked_at if batch else min(asked_at + seconds, self._now())
            self._fetched_until = max(self._fetched_until, empty_until)
        if self._catching_up_since is None:
            self._catching_up_since = asked_at
        return len(batch)

    async def _commit(self, payload: object) -> None:
        if update := await read_update(payload, self._bot):
            answer = await self.dispatcher.commit(update)
            if update.callback_query:
                task = asyncio.create_task(self.dispatcher.answer(update, answer))
                self._answers.add(task)
                task.add_done_callback(self._answers.discard)

    def _commits(self) -> list[asyncio.Task[None]]:
        return [fetched.commit for fetched in self._unconfirmed.values()]

    async def _raise_failure(self) -> None:
        """After a commit has failed, all that is unconfirmed is fetched again."""
        commits = self._commits()
        if any(commit.done() and not _succeeded(commit) for commit in commits):
            results = await asyncio.gather(*commits, return_exceptions=True)
            self._unconfirmed, self._fetched_until = {}, -math.inf
            raise next(result for result in results if result is not None)

    def _handled_until(self) -> float:
        waiting = (each for each in self._unconfirmed.values() if not _succeeded(each.commit))
        return min((each.made_after for each in waiting), default=self._fetched_until)

    async def _report(self) -> None:
        now, handled_until, reporter = self._now(), self._handled_until(), self._reporter
        if reporter.interrupted:
            since = self._catching_up_since or now
            if handled_until < since and now - since < CATCH_UP_LIMIT_SECONDS:
                return
        until = max(handled_until, now - WAIT_LIMIT_SECONDS)
        wanted = self._deadline_waits or now - reporter.reported >= REPORT_SECONDS
        if wanted and until > reporter.reported:
            self._deadline_waits = False
            await reporter.report(until)

    async def _ask_what_waits(self) -> None:
        """Asks how many updates wait. An open poll cannot tell, since its answer may be delayed."""
        self._deadline_waits, asked_at = True, self._now()
        try:
            info = await self._bot.get_webhook_info(read_timeout=POLL_SECONDS)
        except TelegramError as error:
            # The next poll that comes back tells as much.
            await asyncio.sleep(flood_wait(error) if isinstance(error, RetryAfter) else 0)
            return
        if not info.pending_update_count and not self._reporter.interrupted:
            self._fetched_until = max(self._fetched_until, asked_at)
            self._deadline_waits = False
            with suppress(*DATABASE_OUTAGE):
                await self._reporter.report(asked_at)


def _succeeded(commit: asyncio.Task[None]) -> bool:
    return commit.done() and not commit.cancelled() and commit.exception() is None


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
    if disk.explains(error):
        return "No update can be stored, because the disk is full; trying again."
    return "The database does not answer; trying again."
