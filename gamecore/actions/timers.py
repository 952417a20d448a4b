"""Timers are rows. Celery fires them, and a lost, late or doubled task is harmless."""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeVar

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from gamecore import prepared
from gamecore.actions import hearing
from gamecore.actions.table import Table, locked_table
from gamecore.actions.transaction import DATABASE_OUTAGE, writing
from gamecore.discovery import import_all
from gamecore.models import Timer
from gamecore.prepared import Prepared

logger = logging.getLogger(__name__)

LOST_AFTER = timedelta(seconds=15)
# Celery's timer and the wall clock can disagree by this much.
EARLY_TOLERANCE = timedelta(milliseconds=50)
SWEEP_LIMIT = 2000
# Of those due at the same moment. Few enough for several workers to share a rush.
TIMERS_A_TASK = 10
# These end people's time to act, so they fire only after every earlier tap has been handled.
WAIT_FOR_TAPS = ("deadline", "draw", "vote", "start", "lobby_expiry", "last_day")

Handler = TypeVar("Handler", bound=Callable[..., None])
Preparation = Callable[[Table, Timer], Any]


@dataclass(frozen=True)
class _Kind:
    handle: Callable[..., None]
    prepare: Preparation | None


_kinds: dict[str, _Kind] = {}

_of_kind = Prepared(lambda match_id, kind: Timer.objects.filter(match_id=match_id, kind=kind))
_of_phase = Prepared(lambda match_id: Timer.objects.filter(match_id=match_id, phase__isnull=False))
_with_match = Prepared(lambda pk: Timer.objects.select_related("match__room").filter(pk=pk))
_unmoved = Prepared(lambda pk, due_at: Timer.objects.filter(pk=pk, due_at=due_at))
_imminent = Prepared(
    lambda now, soon: (
        Timer.objects.filter(Q(queued_until=None) | Q(queued_until__lte=now), due_at__lte=soon)
        .order_by("due_at", "id")
        .values_list("pk", "due_at")[:SWEEP_LIMIT]
    )
)
_waiting_for_taps = Prepared(
    lambda after, until: (
        Timer.objects.filter(kind__in=WAIT_FOR_TAPS, due_at__gt=after, due_at__lte=until)
        .order_by("due_at")
        .values_list("pk", "due_at")[:SWEEP_LIMIT]
    )
)
_urgent = Prepared(
    lambda now: (
        Timer.objects.filter(due_at__lte=now, failures=0, match__slow=False)
        .order_by("due_at")
        .values_list("pk")
    )
)


def on_timer(kind: str, prepare: Preparation | None = None) -> Callable[[Handler], Handler]:
    """Declare `handler(table, timer)`, which runs under the match's lock.

    `prepare(table, timer)` does slow thinking first, with no lock; its result is a third argument.
    """

    def register(handler: Handler) -> Handler:
        _kinds[kind] = _Kind(handler, prepare)
        return handler

    return register


def after(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)


def set_timer(table: Table, kind: str, due_at: datetime, /, **data: Any) -> None:
    """A timer that stands until it fires, is cancelled, or the match is over."""
    _create(Timer(match=table.match, kind=kind, due_at=due_at, data=data))


def set_phase_timer(table: Table, kind: str, due_at: datetime, /, **data: Any) -> None:
    """A timer that also goes when the current phase's clock stops."""
    _create(Timer(match=table.match, kind=kind, due_at=due_at, data=data, phase=table.match.phase))


def cancel(table: Table, *kinds: str) -> None:
    for kind in kinds:
        _of_kind.delete(table.match.pk, kind)


def cancel_phase_timers(table: Table) -> None:
    _of_phase.delete(table.match.pk)


def queue_imminent() -> None:
    """Hand Celery the timers that are nearly due and that it does not have."""
    if not hearing.is_hearing():
        return
    timers = _imminent.rows(timezone.now(), after(settings.SASIN_TIMER_LOOKAHEAD))
    if not timers:
        return
    with writing():
        _mark_queued([pk for pk, _due in timers], timezone.now() + LOST_AFTER)
    for due_at, group in groupby(timers, itemgetter(1)):
        together = [pk for pk, _due in group]
        for start in range(0, len(together), TIMERS_A_TASK):
            _queue(together[start : start + TIMERS_A_TASK], due_at)


def next_to_wait_for_taps(before: datetime) -> datetime | None:
    """When the first timer is due that cannot fire without a newer report of hearing."""
    heard_until = hearing.heard_until()
    waiting = _waiting_for_taps.rows(heard_until, before) if heard_until else []
    return next((due_at for _pk, due_at in waiting), None)


def release_waiting(after: datetime, until: datetime) -> bool:
    """Have the next sweep queue again those that a worker may have found still waiting."""
    waiting = [pk for pk, _due in _waiting_for_taps.rows(after, until)]
    if waiting:
        _mark_queued(waiting, None)
    return bool(waiting)


def _mark_queued(timer_ids: list[int], until: datetime | None) -> None:
    # A row that is locked is being fired or cancelled, and waiting for it could deadlock.
    free = Timer.objects.select_for_update(skip_locked=True).filter(pk__in=timer_ids)
    Timer.objects.filter(pk__in=list(free.values_list("pk", flat=True))).update(queued_until=until)


def fire(*timer_ids: int) -> None:
    import_all("gamecore.actions")
    gave_way = False
    for timer in filter(None, map(_ripe, timer_ids)):
        if timer.match.slow and not gave_way:
            # At 21:00 a thousand collections can stand in the queue before a quick match's timer.
            fire(*(pk for (pk,) in _urgent.rows(timezone.now())))
            gave_way = True
        _handle(timer)


def _ripe(timer_id: int) -> Timer | None:
    """The timer, if it may fire now. One that may not goes back to the sweep."""
    timer = _with_match.one(timer_id)
    if timer is None:
        return None
    taps_until = timer.due_at if timer.kind in WAIT_FOR_TAPS else None
    if timer.due_at > timezone.now() + EARLY_TOLERANCE or not hearing.is_hearing(taps_until):
        with writing():
            Timer.objects.filter(pk=timer_id).update(queued_until=None)
        return None
    return timer


def _handle(timer: Timer) -> None:
    try:
        kind = _kinds[timer.kind]
        thought = [kind.prepare(Table(timer.match), timer)] if kind.prepare else []
        with locked_table(pk=timer.match_id) as table:
            if _unmoved.delete(timer.pk, timer.due_at):
                kind.handle(table, timer, *thought)
    except DATABASE_OUTAGE:
        raise
    except Exception as error:
        # The traceback stays out of the log, because it can give a role away.
        name = type(error).__name__
        logger.error("The %s timer of match %s failed (%s)", timer.kind, timer.match.code, name)
        with writing():
            Timer.objects.filter(pk=timer.pk).update(
                failures=timer.failures + 1,
                traceback=traceback.format_exc().replace("\0", ""),
                queued_until=after(min(5 * 2**timer.failures, 600)),
            )


def _create(timer: Timer) -> None:
    imminent = timer.due_at <= after(settings.SASIN_TIMER_LOOKAHEAD)
    if imminent:
        timer.queued_until = timezone.now() + LOST_AFTER
    prepared.insert(timer)
    if imminent:
        transaction.on_commit(partial(_queue, [timer.pk], timer.due_at))


def _queue(timer_ids: list[int], due_at: datetime) -> None:
    from gamecore import tasks

    try:
        if due_at > timezone.now():
            tasks.fire.apply_async(tuple(timer_ids), eta=due_at)
        else:
            tasks.fire.delay(*timer_ids)
    except Exception as error:
        logger.warning("The broker took no task (%s); a sweep will retry", type(error).__name__)
