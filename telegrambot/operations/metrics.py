"""Prometheus metrics, read from the database so that any web process speaks for all.

Nothing here counts taps, moves or edits, because how many a player makes can hint at their role.
"""

import asyncio
import hmac
import math
from collections.abc import Iterator
from datetime import datetime

from django.conf import settings
from django.db import Error, connection
from django.db.models import Count, Min
from django.utils import timezone
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from gamecore.actions import receiving
from gamecore.models import Match, Timer
from gamecore.queries import maintenance
from telegrambot.models import FailedUpdate, Outgoing
from telegrambot.operations import pulses
from telegrambot.operations.backups import status as backups


async def metrics(request: Request) -> Response:
    if not settings.SASIN_METRICS_TOKEN:
        return PlainTextResponse("Not Found", 404)
    expected = f"Bearer {settings.SASIN_METRICS_TOKEN}".encode()
    if not hmac.compare_digest(request.headers.get("authorization", "").encode(), expected):
        return PlainTextResponse("Unauthorized", 401, {"WWW-Authenticate": "Bearer"})
    try:
        return Response(await asyncio.to_thread(_scrape), media_type=CONTENT_TYPE_LATEST)
    except Error:
        return PlainTextResponse("The database does not answer.", 503)


def _scrape() -> bytes:
    """On a connection of its own, so that no tap waits for it."""
    try:
        return generate_latest(_Installation())
    finally:
        connection.close()


class _Installation(Collector):
    def collect(self) -> Iterator[Metric]:
        yield Gauge("sasin_hearing", "1 while updates reach the bot", receiving.is_receiving())
        yield Gauge("sasin_maintenance", "1 while maintenance is on", maintenance.is_on())
        up = Gauge("sasin_part_up", "1 while a part is alive", labels=["part"])
        alive = pulses.alive()
        for part in (*pulses.PARTS, pulses.CLOCK):
            up.add_metric([part], part in alive)
        yield up

        matches = Gauge("sasin_matches", "Stored matches", labels=["game", "status"])
        counts = Match.objects.values_list("game", "status").annotate(Count("pk"))
        for game, status, count in counts:
            matches.add_metric([game, status], count)
        yield matches

        unsent = Outgoing.objects.filter(status=Outgoing.Status.PENDING, message_id=None)
        oldest = unsent.filter(attempts=0).aggregate(at=Min("created_at"))["at"]
        failed = Outgoing.objects.filter(status=Outgoing.Status.FAILED)
        yield Gauge("sasin_outbox_waiting", "New messages that wait to be sent", unsent.count())
        yield Gauge("sasin_outbox_wait_seconds", "Age of the oldest untried message", _age(oldest))
        yield Gauge("sasin_outbox_failed", "Messages given up on, until pruned", failed.count())

        due = Timer.objects.filter(failures=0).aggregate(at=Min("due_at"))["at"]
        failing = Timer.objects.filter(failures__gt=0)
        yield Gauge("sasin_timer_delay_seconds", "How overdue the first timer is", _age(due))
        yield Gauge("sasin_timers_failing", "Timers whose handler raises", failing.count())
        yield Gauge("sasin_updates_failed", "Updates set aside", FailedUpdate.objects.count())

        backup = backups.current()
        age = _age(backup.good_at) if backup.good_at else math.inf
        yield Gauge("sasin_backup_age_seconds", "Age of the last good automatic backup", age)
        yield Gauge("sasin_backup_failing", "1 if the last attempt failed", bool(backup.failed_at))


def _age(moment: datetime | None) -> float:
    return max((timezone.now() - moment).total_seconds(), 0.0) if moment else 0.0
