"""Stores the moment up to which every tap has been handled. Deadlines wait for that."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from gamecore.actions import outages, receiving, timers
from gamecore.db.transaction import DATABASE_OUTAGE
from telegrambot.clock_steps import with_clock_check
from telegrambot.database.threads import in_database, in_database_with_retries
from telegrambot.steady_clock import SteadyClock

# The longest that a deadline waits for taps while updates keep coming in.
WAIT_LIMIT_SECONDS = 5
LOOK_SECONDS = 0.5
SHORTEST_PAUSE_SECONDS = 0.01


class ProgressReporter:
    """The moments that it takes and keeps are on its `clock`."""

    def __init__(self) -> None:
        self.clock = SteadyClock()
        self.reported = -math.inf

    @property
    def interrupted(self) -> bool:
        return self.reported == -math.inf

    async def report(self, until: float) -> None:
        self.reported = max(self.reported, until)
        moment = timezone.now() - timedelta(seconds=self.clock.now() - until)
        await in_database(with_clock_check(outages.report_received), moment)

    async def interrupt(self) -> None:
        self.reported = -math.inf
        with suppress(*DATABASE_OUTAGE):
            await in_database(receiving.interrupt)

    async def while_a_deadline_waits(self, check: Callable[[], Awaitable[None]]) -> None:
        """Calls `check` when a deadline falls due, and then ever less often until it can fire."""
        while True:
            due_at = await in_database_with_retries(
                timers.next_to_wait_for_taps, timers.after(LOOK_SECONDS)
            )
            overdue = (timezone.now() - due_at).total_seconds() if due_at else -LOOK_SECONDS
            if overdue < 0:
                await asyncio.sleep(min(-overdue, LOOK_SECONDS))
                continue
            await check()
            await asyncio.sleep(min(max(overdue / 2, SHORTEST_PAUSE_SECONDS), LOOK_SECONDS))
