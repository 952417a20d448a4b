"""Collections that fall due, and the messages that they leave to be sent."""

import time
from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from benchmarks.speed.plan import Invalid
from benchmarks.speed.rig import Rig, has_backlog
from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.db.transaction import writing
from gamecore.models import Match, Timer
from tools.cluster import PATIENCE_SECONDS

CALL_SECONDS = 0.15

_deadline = Prepared(lambda match_id: Timer.objects.filter(match_id=match_id, kind="deadline"))
_overdue = Prepared(
    lambda now: Timer.objects.filter(due_at__lte=now, kind="deadline").values_list("match_id")
)


def collect(matches: Sequence[int], *, apart: float, slow: bool, look_every: float) -> list[float]:
    """For each match, the seconds from its deadline until another connection sees it collected."""
    # Far enough ahead for an ordinary sweep to find them.
    start = timezone.now() + timedelta(seconds=settings.SASIN_TIMER_LOOKAHEAD + 1)
    due = {pk: start + timedelta(seconds=n * apart) for n, pk in enumerate(matches)}
    with writing():
        for pk, due_at in due.items():
            prepared.by_pk(Match).update(pk, deadline=due_at, slow=slow)
            _deadline.update(pk, due_at=due_at)
    time.sleep(max((start - timezone.now()).total_seconds(), 0))
    delays = []
    while due:
        time.sleep(look_every)
        asked_at = timezone.now()
        waiting = {pk for (pk,) in _overdue.rows(asked_at)}
        seen_at = timezone.now()
        for pk in [pk for pk, due_at in due.items() if due_at <= asked_at and pk not in waiting]:
            delays.append((seen_at - due.pop(pk)).total_seconds())
        if (seen_at - start).total_seconds() > PATIENCE_SECONDS:
            raise Invalid(f"{len(due)} deadlines did not fire.")
    if Match.objects.filter(pk__in=matches, phase=2).count() != len(matches):
        raise Invalid("A deadline fired without a collection.")
    return delays


def deliver_backlog(rig: Rig) -> tuple[float, float]:
    """Accepted messages and edits a second, and the share of calls that got 429."""
    seconds = rig.size.backlog_seconds
    with rig.telegram.faults.delay(CALL_SECONDS):
        time.sleep(1)
        rig.telegram.clear_calls()
        start = time.time()
        time.sleep(seconds)
    if not has_backlog():
        raise Invalid("The backlog ran out.")
    calls = [
        call
        for call in rig.telegram.calls()
        if call.method.startswith(("send", "edit")) and start <= call.time < start + seconds
    ]
    statuses = [call.status for call in calls]
    return statuses.count(200) / seconds, statuses.count(429) / len(statuses)
