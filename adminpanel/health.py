"""The figures on the health page. None of them gives away a running match's secrets."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Max, Min, QuerySet
from django.utils import timezone

from gamecore.actions import receiving
from gamecore.models import PLAYING, Match, Timer
from telegrambot.models import BackupState, FailedUpdate, Outgoing, ReceivedUpdate
from telegrambot.operations import disk_space, pulses
from telegrambot.operations.alerts import recipients
from telegrambot.operations.backups import status as backups

LATE_AFTER = timedelta(seconds=10)
SLOW_OUTBOX = timedelta(minutes=1)


@dataclass(frozen=True)
class Health:
    receiving: bool
    last_update: datetime | None
    backlog: int
    backlog_stuck: bool
    late_matches: int
    failed_updates: int
    failed_messages: int
    stopped: list[str]
    disk_full: bool
    nobody_alerted: bool
    backup: BackupState
    backups_on: bool


def check() -> Health:
    pending = Outgoing.objects.filter(status=Outgoing.Status.PENDING)
    never_sent = pending.filter(sent_at=None, created_at__lt=timezone.now() - SLOW_OUTBOX)
    late = _late_timers().values("match", "tournament").distinct().count()
    disk_full = disk_space.database_is_full()
    return Health(
        receiving=receiving.is_receiving(),
        last_update=ReceivedUpdate.objects.aggregate(at=Max("received_at"))["at"],
        backlog=pending.count(),
        backlog_stuck=never_sent.exists(),
        late_matches=late,
        failed_updates=FailedUpdate.objects.count(),
        failed_messages=failed_messages().count(),
        # On a full disk no part can store its pulse, so all would seem to have stopped.
        stopped=[] if disk_full else _stopped_parts(late=late > 0),
        disk_full=disk_full,
        nobody_alerted=not recipients.reachable().exists(),
        backup=backups.current(),
        backups_on=bool(settings.SASIN_BACKUP_HOURS),
    )


def late_matches(limit: int) -> list[tuple[str, datetime]]:
    """Each one's code and oldest overdue timer, but not what that timer is for."""
    of_matches = _late_timers().filter(tournament=None)
    oldest = of_matches.values_list("match__code").annotate(due=Min("due_at"))
    return list(oldest.order_by("due", "match__code")[:limit])


def failed_messages() -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(status=Outgoing.Status.FAILED)


def oldest_running_since() -> datetime | None:
    """When the oldest running match was opened. Earlier tracebacks can hold no secrets."""
    found = Match.objects.filter(status__in=PLAYING).aggregate(at=Min("created_at"))
    since: datetime | None = found["at"]
    return since


def _stopped_parts(*, late: bool) -> list[str]:
    alive = pulses.alive()
    # The clock's first sign of life comes some seconds after the start, so it alone proves nothing.
    ticking = pulses.CLOCK in alive or ({"beat", "worker"} <= alive and not late)
    running = {"sender": "sender" in alive, pulses.CLOCK: ticking}
    return [part for part, well in running.items() if not well]


def _late_timers() -> QuerySet[Timer]:
    return Timer.objects.filter(due_at__lt=timezone.now() - LATE_AFTER)
