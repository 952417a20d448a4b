"""Reports that updates are arriving, for as long as Telegram gets through to the webhook.

One web process does this, so the reports also stop when every web process is down.
"""

import asyncio
import logging
from contextlib import suppress

from django.db.models import Max
from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError

from gamecore.actions import receiving
from gamecore.db.transaction import DATABASE_OUTAGE
from gamecore.site import disk
from telegrambot.clock_steps import with_clock_check
from telegrambot.database.threads import in_database, in_database_with_retries
from telegrambot.inbound import retries, source
from telegrambot.inbound.dispatcher import Dispatcher
from telegrambot.inbound.progress import WAIT_LIMIT_SECONDS, ProgressReporter
from telegrambot.models import ReceivedUpdate
from telegrambot.outbound.failures import flood_wait
from telegrambot.racing import race

logger = logging.getLogger(__name__)

CHECK_SECONDS = 2.0
RECHECK_SECONDS = 0.5
RECHECK_QUICKLY_FOR = 20
STALL_SECONDS = 5
# Telegram tries a failed update again within a minute.
BACKOFF_SECONDS = 65
# It drops a tap after 150 s, so a queue that was stuck nearly that long may have only expired.
EXPIRY_SECONDS = 120
PROOF_LIMIT_SECONDS = 15 * 60


class WebhookHealth:
    """Judges getWebhookInfo's figures. Times are seconds since the epoch."""

    def __init__(self, now: float) -> None:
        self._doubted_since: float | None = now
        self._waiting_since: float | None = None
        self._flowing_since: float | None = None
        self._error_at = self._failed_at = 0.0
        # Updates that never get through while others do, and so must not stop every clock.
        self._stuck = 0

    def is_delivering(
        self, now: float, *, pending: int, error_at: float, delivered_at: float
    ) -> bool:
        new_error, self._error_at = error_at > self._error_at, error_at
        if new_error:
            self._failed_at = min(error_at, now)  # Telegram's clock may be ahead of ours.
        self._stuck = min(self._stuck, pending)
        if pending == self._stuck:
            if self._may_have_expired(now, delivered_at):
                return False
            self._doubted_since = self._waiting_since = self._flowing_since = None
            return True
        self._waiting_since = self._waiting_since or now
        stalled = now - max(delivered_at, self._waiting_since) > STALL_SECONDS
        if self._doubted_since is None and (new_error or stalled):
            self._doubted_since = now
        if self._doubted_since is not None:
            self._flowing_since = None if stalled else self._flowing_since or now
            if self._flowing_since and now - self._flowing_since > BACKOFF_SECONDS:
                self._doubted_since, self._flowing_since, self._stuck = None, None, pending
        return self._doubted_since is None

    def is_drained(self, pending: int) -> bool:
        return pending <= self._stuck

    def _may_have_expired(self, now: float, delivered_at: float) -> bool:
        long_wait = self._waiting_since is not None and now - self._waiting_since > EXPIRY_SECONDS
        return long_wait and delivered_at < self._failed_at > now - PROOF_LIMIT_SECONDS


class WebhookWatch:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._reporter = ProgressReporter()
        self._health = WebhookHealth(self._reporter.clock.now())
        self._registered = False
        self._deadline_waits = asyncio.Event()

    async def run(self) -> None:
        await in_database_with_retries(receiving.interrupt)
        await race(
            self._keep_checking(),
            self._reporter.while_a_deadline_waits(self._check_soon),
            retries.keep_running(self._bot, Dispatcher(self._bot)),
        )

    async def _check_soon(self) -> None:
        self._deadline_waits.set()

    async def _keep_checking(self) -> None:
        failures = 0
        while True:
            pause = RECHECK_SECONDS if failures < RECHECK_QUICKLY_FOR else CHECK_SECONDS
            self._deadline_waits.clear()
            try:
                problem = await self.check()
            except InvalidToken:
                raise
            except (TelegramError, *DATABASE_OUTAGE) as error:
                problem = f"The webhook cannot be checked ({disk.cause_of(error)})."
                pause = flood_wait(error) if isinstance(error, RetryAfter) else pause
            if problem:
                await self._reporter.interrupt()
                if failures == 4:
                    logger.warning("%s Clocks stand still meanwhile.", problem)
                await asyncio.sleep(pause)
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(CHECK_SECONDS):
                        await self._deadline_waits.wait()
            failures = failures + 1 if problem else 0

    async def check(self) -> str:
        """Reports that updates are arriving and returns "", or else returns why they are not."""
        if not self._registered:
            await source.set_webhook(self._bot)
            self._registered = True
        clock = self._reporter.clock
        asked_at = clock.now()
        info = await self._bot.get_webhook_info(read_timeout=STALL_SECONDS)
        if info.url != source.webhook_url():
            self._registered = False
            return "Another program keeps changing this bot's webhook."
        last_delivery = await in_database(with_clock_check(_last_delivery))
        now, delivered_at = clock.now(), last_delivery + clock.stepped_back
        if not self._health.is_delivering(
            now,
            pending=info.pending_update_count,
            error_at=info.last_error_date.timestamp() if info.last_error_date else 0.0,
            delivered_at=delivered_at,
        ):
            return f"Updates do not reach the webhook ({info.last_error_message or 'no error'})."
        drained = self._health.is_drained(info.pending_update_count)
        # While nothing is delivered, the report does not advance: that is an outage.
        await self._reporter.report(
            asked_at if drained else min(now - WAIT_LIMIT_SECONDS, delivered_at)
        )
        return ""


def _last_delivery() -> float:
    latest = ReceivedUpdate.objects.aggregate(at=Max("received_at"))["at"]
    return latest.timestamp() if latest else 0.0
