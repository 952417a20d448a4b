"""Takes one look for every fault.

A fault is left out when the look cannot tell, or when another fault explains it. So a stopped
sender gives one alert, and not a second for the backlog.
"""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from gamecore.actions import receiving
from gamecore.models import Match, Timer
from gamecore.site import disk
from telegrambot.inbound import source
from telegrambot.models import FailedUpdate, Outgoing, Priority
from telegrambot.operations import disk_space, pulses
from telegrambot.operations.alerts import faults
from telegrambot.operations.alerts.faults import Fault
from telegrambot.operations.backups import status

LATE_AFTER = timedelta(seconds=30)
BACKLOG_AGE = timedelta(minutes=2)
# A figure that hovers at one limit would raise and clear its alert in turn, so each has two.
BACKLOG_RAISED_AT, BACKLOG_CLEARED_BELOW = 10, 5
DISK_CLEARED_AT = 1.25

Symptoms = dict[Fault, bool]


def look(own_parts: Collection[str]) -> Symptoms:
    """`own_parts` run in this process."""
    if disk_space.database_is_full():
        return {faults.DISK_FULL: True}
    alive = pulses.alive()
    if not alive.issuperset(own_parts):
        # They are running, so their pulses cannot be stored, and neither can the others'.
        return {faults.DISK_FULL: False, faults.DATABASE: True}
    return {
        faults.DISK_FULL: False,
        faults.DATABASE: False,
        faults.FAILING_TIMERS: Timer.objects.filter(failures__gt=0).exists(),
        faults.FAILED_UPDATES: FailedUpdate.objects.exists(),
        faults.FAILED_BACKUP: status.current().failed_at is not None,
        **_of_parts(alive),
        **_of_disk(),
    }


def of_error(error: Exception) -> Symptoms:
    """When the look itself fails."""
    return {faults.DISK_FULL if disk.explains(error) else faults.DATABASE: True}


def _of_parts(alive: set[str]) -> Symptoms:
    webhook, arriving = source.uses_webhook(), receiving.is_receiving()
    found = {fault: part not in alive for part, fault in faults.STOPPED.items()}
    if webhook:
        found[faults.STOPPED["poller"]] = False
    if ("web" if webhook else "poller") in alive:
        found[faults.NO_UPDATES] = not arriving
    if {"worker", "beat"} <= alive:
        found[faults.CLOCK] = pulses.CLOCK not in alive
    if {"worker", "beat", pulses.CLOCK} <= alive and arriving:
        overdue = Timer.objects.filter(failures=0, due_at__lt=timezone.now() - LATE_AFTER)
        found[faults.LATE] = overdue.exists()
    if "sender" in alive and not BACKLOG_CLEARED_BELOW <= (size := _backlog()) < BACKLOG_RAISED_AT:
        found[faults.BACKLOG] = size >= BACKLOG_RAISED_AT
    return found


def _backlog() -> int:
    """Old messages of matches and replies, other than those that are meant to wait."""
    long_ago = timezone.now() - BACKLOG_AGE
    unsent = Outgoing.objects.filter(
        status=Outgoing.Status.PENDING,
        message_id=None,
        priority__lte=Priority.SLOW_MATCH,
        created_at__lt=long_ago,
    )
    put_off = Q(attempts=0, not_before__gt=long_ago)
    chat_closed = Q(room__reachable=False) | Q(match__status=Match.Status.PAUSED)
    return unsent.exclude(put_off | chat_closed)[:BACKLOG_RAISED_AT].count()


def _of_disk() -> Symptoms:
    space = disk_space.tightest()
    if space.low or space.free >= space.enough * DISK_CLEARED_AT:
        return {faults.LOW_DISK: space.low}
    return {}
