"""When a slow match's daily paper comes out. Nothing that is secret has a say in that."""

from dataclasses import replace
from datetime import time, timedelta

from django.utils import timezone

from gamecore.actions import timers
from gamecore.models import TimelineEntry, Timer
from gamecore.queries.claims import CLAIM, QUESTION
from gamecore.table import Table

# The second is for a day on which the first did not come out. Collections tend to be on the hour.
EDITIONS = (time(9, 10), time(18, 10))
# For this long, a collection's own message is news enough.
FRESH = timedelta(hours=3)


def plan(table: Table) -> None:
    """Called when a clock starts. The timer goes with the clock, so a pause has no paper."""
    match = table.match
    if match.slow and table.has_questioning and not match.room.private:
        due_at = replace(match.pace, daily_at=EDITIONS).deadline(timezone.now(), at_least=1)
        timers.set_phase_timer(table, "paper", due_at)


def publish(table: Table, timer: Timer) -> None:
    earlier = list(table.match.timeline.filter(kind="paper"))
    if _is_wanted(table, earlier[-1] if earlier else None):
        table.announce("paper", issue=len(earlier) + 1)
    plan(table)


def _is_wanted(table: Table, last: TimelineEntry | None) -> bool:
    match, now = table.match, timezone.now()
    zone = match.room.zone
    if match.pace.is_quiet(now):
        return False
    if last and last.created_at.astimezone(zone).date() == now.astimezone(zone).date():
        return False
    collections = match.phase - (last.phase if last else 1)
    turn_began = match.moves.filter(phase__lt=match.phase).latest("number").created_at
    if now - turn_began < FRESH:
        return collections > 1
    return last is None or collections > 0 or _anything_said_since(table, last)


def _anything_said_since(table: Table, paper: TimelineEntry) -> bool:
    match = table.match
    moves = match.moves.filter(created_at__gte=paper.created_at).values_list("data", flat=True)
    talk = match.timeline.filter(kind__in=(QUESTION, CLAIM), pk__gt=paper.pk)
    return talk.exists() or any(map(table.rules.is_side_move, moves))
