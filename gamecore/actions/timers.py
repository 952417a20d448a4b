"""Sets and cancels timers, which are rows, and hands Celery those that are nearly due."""

import logging
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any, Literal

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from gamecore.actions import receiving
from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.db.transaction import writing
from gamecore.models import Timer, Tournament
from gamecore.site.celery import FIRE_TASK, app
from gamecore.table import Table

logger = logging.getLogger(__name__)

LOST_AFTER = timedelta(seconds=15)
SWEEP_LIMIT = 2000
# How many timers due at one moment share a task. Few enough for workers to share a rush.
TIMERS_A_TASK = 10
# These end people's time to act, so they fire only after every earlier tap has been handled.
WAIT_FOR_TAPS = (
    "deadline",
    "draw",
    "roll_call",
    "vote",
    "start",
    "lobby_expiry",
    "last_day",
    "sign_up_expiry",
    "round_limit",
)

Kind = Literal[
    "ahead", "answer", "aside", "break_limit", "computer", "confirmation", "cue", "deadline",
    "delivery", "draw", "evening_over", "last_day", "lobby_expiry", "new_bot", "paper", "remark",
    "roll_call", "side_move", "start", "summons", "unreachable_limit", "vote", "warning",
]  # fmt: skip
"""These are stored. `timer_handlers.HANDLERS` says what each does."""
TournamentKind = Literal["final", "round_limit", "sign_up_expiry", "table_over"]
"""Likewise, in `timer_handlers.TOURNAMENT_HANDLERS`."""

_of_kind = Prepared(lambda match_id, kind: Timer.objects.filter(match_id=match_id, kind=kind))
_of_phase = Prepared(lambda match_id: Timer.objects.filter(match_id=match_id, phase__isnull=False))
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
        .order_by("due_at", "id")
        .values_list("pk", "due_at")[:SWEEP_LIMIT]
    )
)


def after(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)


def set_timer(table: Table, kind: Kind, due_at: datetime, /, **data: Any) -> None:
    """A timer that stands until it fires, is cancelled, or the match is over."""
    _create(Timer(match=table.match, kind=kind, due_at=due_at, data=data))


def set_phase_timer(table: Table, kind: Kind, due_at: datetime, /, **data: Any) -> None:
    """A timer that also goes when the current phase's clock stops."""
    _create(Timer(match=table.match, kind=kind, due_at=due_at, data=data, phase=table.match.phase))


def set_tournament_timer(
    tournament: Tournament, kind: TournamentKind, due_at: datetime, /, **data: Any
) -> None:
    _create(Timer(tournament=tournament, kind=kind, due_at=due_at, data=data))


def set_again(fired: Timer, due_at: datetime) -> None:
    """For a handler that puts its work off."""
    kept = {"kind": fired.kind, "data": fired.data, "phase": fired.phase}
    _create(Timer(match=fired.match, due_at=due_at, **kept))


def cancel(table: Table, *kinds: Kind) -> None:
    for kind in kinds:
        _of_kind.delete(table.match.pk, kind)


def cancel_phase_timers(table: Table) -> None:
    _of_phase.delete(table.match.pk)


def queue_imminent() -> None:
    """Hand Celery the timers that are nearly due and that it does not have."""
    if not receiving.is_receiving():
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
    """When the first timer is due that cannot fire until `outages.report_received` is called."""
    received_until = receiving.received_until()
    waiting = _waiting_for_taps.rows(received_until, before) if received_until else []
    return next((due_at for _pk, due_at in waiting), None)


def release_waiting(after: datetime, until: datetime) -> bool:
    """Let the next sweep queue the timers again that had to wait for these taps."""
    waiting = [pk for pk, _due in _waiting_for_taps.rows(after, until)]
    if waiting:
        _mark_queued(waiting, None)
    return bool(waiting)


def _mark_queued(timer_ids: list[int], until: datetime | None) -> None:
    # A row that is locked is being fired or cancelled, and waiting for it could deadlock.
    free = Timer.objects.select_for_update(skip_locked=True).filter(pk__in=timer_ids)
    Timer.objects.filter(pk__in=list(free.values_list("pk", flat=True))).update(queued_until=until)


def _create(timer: Timer) -> None:
    imminent = timer.due_at <= after(settings.SASIN_TIMER_LOOKAHEAD)
    if imminent:
        timer.queued_until = timezone.now() + LOST_AFTER
    prepared.insert(timer)
    if imminent:
        transaction.on_commit(partial(_queue, [timer.pk], timer.due_at))


def _queue(timer_ids: list[int], due_at: datetime) -> None:
    eta = due_at if due_at > timezone.now() else None
    try:
        # By name, because the task's module imports every action.
        app.signature(FIRE_TASK).apply_async(tuple(timer_ids), eta=eta)
    except Exception as error:
        logger.warning("The broker took no task (%s); a sweep will retry", type(error).__name__)
