"""Corrects timers and deadlines after the system clock has stepped back.

A length of time keeps its length, and a time of day keeps its hour. A step forward cannot be told
from a machine that slept, so it counts as an outage.
"""

from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from gamecore.actions import outages, receiving
from gamecore.actions.hosting import presence
from gamecore.actions.turns import clock
from gamecore.models import Hearing, RelayLine, Timer, Vote
from gamecore.table import Table, locked_table

FIXED_TIMERS = ("start", "confirmation", "last_day")
# All else in a slow match has been announced as a time of day.
SHORT_TIMERS = ("computer", "side_move", "ahead", "answer", "cue", "summons", "delivery")


def move_back(step: timedelta) -> None:
    """Call it in the transaction that records the step as handled, so that it runs only once."""
    interrupted = Hearing.objects.filter(interrupted=True).exists()
    Hearing.objects.update(until=F("until") - step)
    quick = Timer.objects.filter(match__slow=False).exclude(kind__in=FIXED_TIMERS)
    for match_id in sorted(set(quick.values_list("match_id", flat=True))):
        with locked_table(pk=match_id) as table:
            _move_quick_match(table, step, interrupted=interrupted)
    Timer.objects.filter(match__slow=True, kind__in=SHORT_TIMERS).update(due_at=F("due_at") - step)
    Timer.objects.filter(tournament__isnull=False).update(due_at=F("due_at") - step)
    Timer.objects.filter(queued_until__isnull=False).update(queued_until=None)
    presence.limit_to_one_term()
    # Lines in the future would count against their writer's rate for as long as the step.
    ahead = RelayLine.objects.filter(created_at__gt=timezone.now())
    ahead.update(created_at=F("created_at") - step)


def _move_quick_match(table: Table, step: timedelta, *, interrupted: bool) -> None:
    match, now = table.match, timezone.now()
    turn = timedelta(seconds=match.turn_seconds)
    earliest = Hearing.objects.values_list("until", flat=True).first() or now

    def moved(moment: datetime) -> datetime:
        # One that seems long overdue may have been set since the step, as from the panel.
        overdue = moment - step < earliest - receiving.SILENCE_LIMIT
        return min(moment, now + turn) if overdue else moment - step

    for timer in match.timers.exclude(kind__in=FIXED_TIMERS):
        Timer.objects.filter(pk=timer.pk).update(due_at=moved(timer.due_at))
    for vote in Vote.objects.filter(match=match, status=Vote.Status.OPEN):
        outages.move_vote(table, vote, moved(vote.closes_at))
    if match.deadline is None:
        return
    deadline = moved(match.deadline)
    if interrupted:
        # The step hides how long the outage was, so `outages` would give no time back.
        deadline = max(deadline, now + min(turn, outages.QUICK_MINIMUM))
    if deadline > now:
        clock.move_deadline(table, deadline)
    else:
        table.update(deadline=deadline)
