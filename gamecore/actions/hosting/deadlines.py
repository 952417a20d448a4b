"""What happens when a phase's time is up."""

from datetime import datetime, timedelta
from typing import Any, Final

from django.utils import timezone

from gamecore.actions import timers
from gamecore.actions.hosting import absences
from gamecore.actions.turns import clock, idling, no_shows, play
from gamecore.db.prepared import Prepared
from gamecore.models import Seat, TimelineEntry, Timer
from gamecore.presenter import presenter
from gamecore.table import Table

MISSES_BEFORE_TAKEOVER = 2
AFTER_DELIVERY_SECONDS = 30
DELIVERY_GRACE = timedelta(seconds=3)
# How long after the deadline the moderator of a quick match may still close the phase.
OVERTIME_SECONDS = 180
# The kinds of timeline entry that record a person's change to a deadline.
EXTENDED: Final = "extended"
HURRIED: Final = "hurried"
COLLECTED: Final = "collected"

_changes_in_phase = Prepared(
    lambda match_id, phase: TimelineEntry.objects.filter(
        match_id=match_id, phase=phase, kind__in=(EXTENDED, HURRIED, COLLECTED)
    ).values_list("kind")
)


def collect_now(table: Table, **signature: Any) -> None:
    """Close a phase whose clock runs, as soon as its computer players have moved."""
    match = table.match
    assert match.deadline is not None
    if _computers_due(table) and COLLECTED in _deadline_changes(table)[-1:]:
        return
    late = match.deadline <= timezone.now() and HURRIED not in _deadline_changes(table)
    table.announce(COLLECTED, **signature)
    if _computers_due(table):
        clock.cut_short(table, timezone.now())
    else:
        _close(table, count_misses=late)


def time_is_up(table: Table, timer: Timer) -> None:
    match = table.match
    if match.open_ended:
        idling.limit_reached(table)
        return
    if not timer.data.get("final") and _waits_for_delivery(table, timer):
        return
    # A kick in the last second must not cost the seat its move.
    if not timer.data.get("waited") and (due_at := _computers_due(table)):
        due_at = max(due_at, timezone.now()) + timedelta(seconds=1)
        timers.set_phase_timer(table, "deadline", due_at, **timer.data, waited=True)
        return
    changes = _deadline_changes(table)
    # A turn that ends at a fixed time of day does so with a human moderator too.
    if match.moderated and not match.daily_at and changes[-1:] in ([], [EXTENDED]):
        if not timer.data.get("overtime"):
            seconds = max(OVERTIME_SECONDS, match.turn_seconds // 4)
            due_at = match.pace.after_quiet(timers.after(seconds))
            timers.set_phase_timer(table, "deadline", due_at, overtime=True)
            table.tell(match.moderator, "overtime", seconds=seconds)
            presenter().table_changed(table)
            return
        absences.unseat_moderator(table, "stalled")
    # Otherwise two short turns in a row would take a rival's seat away.
    _close(table, count_misses=set(changes) <= {EXTENDED})


def _waits_for_delivery(table: Table, timer: Timer) -> bool:
    """Wait briefly for a prompt that is on its way. If it is stuck, stop the clock for it."""
    if not presenter().prompts_undelivered(table):
        return False
    graced = timer.data.get("graced", False)
    if presenter().prompts_stuck(table, timer.due_at - DELIVERY_GRACE if graced else None):
        clock.stop(table, at_least=AFTER_DELIVERY_SECONDS)
        clock.start_when_delivered(table)
        presenter().table_changed(table)
        return True
    if not graced:
        due_at = timezone.now() + DELIVERY_GRACE
        timers.set_phase_timer(table, "deadline", due_at, **timer.data, graced=True)
    return not graced


def _close(table: Table, *, count_misses: bool) -> None:
    phase = table.phase
    if count_misses and table.owing:
        clock.excuse_seats_without_prompt(table)
        for seat in table.owing:
            excused = seat.excused_phase == table.match.phase
            if not excused and (seat.carried_over or count_miss(table, seat)) and table.match.live:
                absences.hand_to_computer(table, seat, Seat.Absence.MISSED)
    # A takeover can end the match, or close the phase if everybody else was ready.
    if not table.match.live or table.phase.number != phase.number or not table.phase.actors:
        return
    if phase.closing_move:
        play.close_phase(table)
        return
    for number in phase.waiting:
        timers.set_phase_timer(table, "computer", timezone.now(), seat=number, timed_out=True)


def call_the_roll(table: Table, timer: Timer) -> None:
    """Give away the seats of those who never turned up, once the table waits only for them."""
    waited = timer.data["waited"]
    if presenter().prompts_undelivered(table) or not no_shows.hold_up_the_table(table, waited):
        no_shows.call_again(table, waited=waited)
        return
    for seat in no_shows.awaited(table):
        if table.match.live:
            absences.hand_to_computer(table, seat, Seat.Absence.MISSED)


def _deadline_changes(table: Table) -> list[str]:
    """What people have done to this phase's deadline, in order."""
    return [kind for (kind,) in _changes_in_phase.rows(table.match.pk, table.match.phase)]


def _computers_due(table: Table) -> datetime | None:
    """When the last computer player that has yet to move will have done so."""
    phase = table.phase
    if not phase.closing_move or len(phase.waiting) == len(table.owing):
        return None
    thinking = table.match.timers.filter(kind="computer").order_by("due_at").last()
    return thinking.due_at if thinking else None


def draw_is_overdue(table: Table, timer: Timer) -> None:
    absences.unseat_moderator(table, "stalled")


def count_miss(table: Table, seat: Seat) -> bool:
    """Returns whether its person has now missed so many turns that they lose the seat."""
    table.add_to_timeline("missed", seat)
    table.update_seat(seat, missed=seat.missed + 1, missed_in_a_row=seat.missed_in_a_row + 1)
    return seat.missed_in_a_row >= MISSES_BEFORE_TAKEOVER
