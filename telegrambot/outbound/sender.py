"""Empties the outbox: one call at a time for each chat, many chats at once."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import TypeVar

from django.conf import settings
from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from gamecore.site import disk
from telegrambot.clock_steps import with_clock_check
from telegrambot.database.threads import SENDERS_THREAD, in_database, in_database_with_retries
from telegrambot.models import Priority
from telegrambot.outbound import delivery_results, failures, next_message, queueing
from telegrambot.outbound.chat_queue import ChatQueue
from telegrambot.outbound.delivery import Delivery
from telegrambot.outbound.rate_limits import RateLimits
from telegrambot.steady_clock import SteadyClock
from telegrambot.ui import Screens

logger = logging.getLogger(__name__)

# A chat's turn can take two round trips: a message, and deleting the one that it replaces.
CONCURRENT_CHATS = 20
# Other processes cannot wake this one directly, so it also looks for itself.
SCAN_SECONDS = 2.0
AFTER_ERROR_SECONDS = 5.0
# When a tap wakes the sender, it waits this long so that the tap's answer goes out first.
HEAD_START_SECONDS = 0.005

Result = TypeVar("Result")


class Sender:
    def __init__(self, bot: Bot, screens: Screens) -> None:
        self._bot, self._screens = bot, screens
        # The limits and the queue use this clock. Stored rows use the system's.
        self._clock = SteadyClock()
        self._limits = RateLimits(enabled=settings.SASIN_RATE_LIMITS)
        self._waiting = ChatQueue()
        self._busy: dict[int, asyncio.Task[None]] = {}
        self._changed = asyncio.Event()

    def wake(self, chat_id: int, priority: int, at: float = 0.0) -> None:
        """The chat has something to send. Call it on the event loop."""
        self._waiting.add(chat_id, priority, at, self._clock.now())
        self._changed.set()

    async def run(self) -> None:
        scan_at = 0.0
        with self._listening():
            try:
                while True:
                    if time.monotonic() >= scan_at:
                        await self._scan()
                        scan_at = time.monotonic() + SCAN_SECONDS
                    self._changed.clear()
                    next_at = self._start_deliveries()
                    resting = next_at == math.inf and not self._busy
                    pause = min(next_at - self._clock.now(), scan_at - time.monotonic())
                    with suppress(TimeoutError):
                        async with asyncio.timeout(max(pause, 0.0)):
                            await self._changed.wait()
                    if resting:
                        await asyncio.sleep(HEAD_START_SECONDS)
            finally:
                await self._finish_deliveries()

    def _listening(self) -> AbstractContextManager[None]:
        soon = asyncio.get_running_loop().call_soon_threadsafe
        return queueing.listening(lambda chat_id, priority: soon(self.wake, chat_id, priority))

    async def _scan(self) -> None:
        self._limits.forget_idle(self._clock.now())
        for chat_id, priority in await _in_database(next_message.waiting_chats):
            if chat_id not in self._waiting:
                self.wake(chat_id, priority)

    def _start_deliveries(self) -> float:
        """Start what may start, and return when to look again."""
        now = self._clock.now()
        while (chat_id := self._waiting.first(now, self._busy)) is not None:
            if len(self._busy) >= CONCURRENT_CHATS:
                return math.inf
            if self._limits.next_turn() > now:
                return self._limits.next_turn()
            self._limits.take_turn(now)
            priority = self._waiting.take(chat_id)
            self._busy[chat_id] = asyncio.create_task(self._serve(chat_id, priority))
        return self._waiting.next_time()

    async def _serve(self, chat_id: int, priority: int) -> None:
        try:
            limits = self._limits.free_at(chat_id, self._clock.now())
            stepped_back = self._clock.stepped_back
            free_at = {kind: at - stepped_back for kind, at in limits.items()}
            chosen = await in_database(
                with_clock_check(next_message.choose),
                chat_id,
                free_at,
                self._bot.username,
                self._screens,
                bool(self._bot.bot.has_main_web_app),
                on=SENDERS_THREAD,
            )
            if chosen.delivery is None:
                self._limits.give_back_turn()
                self._changed.set()
            again_at = chosen.again_at + stepped_back
            for delivery in filter(None, (chosen.delivery, *chosen.deletions)):
                if not await self._deliver(delivery):
                    again_at = self._clock.now()
                    break
            if again_at < math.inf:
                rested = self._limits.free_at(chat_id, self._clock.now())[Priority.MATCH]
                self.wake(chat_id, chosen.priority, max(again_at, rested))
        except Exception as error:
            logger.error("Sending to a chat failed (%s); trying again", disk.cause_of(error))
            self.wake(chat_id, priority, self._clock.now() + AFTER_ERROR_SECONDS)
        finally:
            del self._busy[chat_id]
            self._waiting.reconsider(chat_id)
            self._changed.set()

    async def _deliver(self, delivery: Delivery) -> bool:
        """Returns False if the row needs another call."""
        row = delivery.row
        if not row.remove and (free_at := self._limits.begin_call(self._clock.now())) is not None:
            self._limits.block(row.chat_id, free_at)
            return False
        try:
            try:
                message = await delivery.perform(self._bot)
            finally:
                if not row.remove:
                    self._limits.count(row.chat_id, self._clock.now())
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                self._limits.block(row.chat_id, self._clock.now() + failures.flood_wait(error))
            await _in_database(failures.handle, delivery, error, self._screens)
            return False
        await _in_database(delivery_results.delivered, delivery, message)
        return delivery.last_page

    async def _finish_deliveries(self) -> None:
        """Give calls in flight a moment, so that a clean stop repeats no message."""
        if self._busy:
            _done, unfinished = await asyncio.wait(self._busy.values(), timeout=3)
            for task in unfinished:
                task.cancel()


async def _in_database(work: Callable[..., Result], *arguments: object) -> Result:
    return await in_database_with_retries(with_clock_check(work), *arguments, on=SENDERS_THREAD)
