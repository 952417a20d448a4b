"""Each running part stores a pulse, or heartbeat, which the doctor and the metrics read."""

import asyncio
from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from gamecore.db.transaction import writing
from telegrambot import clock_steps
from telegrambot.database.threads import in_database_with_retries
from telegrambot.models import Pulse

PARTS = ("web", "poller", "sender", "worker", "beat")
# Recorded by a task, so it shows that beat, the broker and a worker work together.
CLOCK = "clock"
INTERVAL_SECONDS = 10
SILENCE_LIMIT = timedelta(seconds=25)


@clock_steps.with_clock_check
def record(parts: Collection[str]) -> None:
    with writing():
        Pulse.objects.bulk_create(
            [Pulse(part=part, seen_at=timezone.now()) for part in sorted(parts)],
            update_conflicts=True,
            unique_fields=["part"],
            update_fields=["seen_at"],
        )


def alive() -> set[str]:
    now = timezone.now()
    # A pulse from the future is from before the clock stepped back, and proves nothing.
    recent = Pulse.objects.filter(seen_at__range=(now - SILENCE_LIMIT, now + SILENCE_LIMIT))
    return set(recent.values_list("part", flat=True))


async def keep_recording(parts: Collection[str]) -> None:
    while True:
        await asyncio.sleep(INTERVAL_SECONDS)
        await in_database_with_retries(record, parts)
