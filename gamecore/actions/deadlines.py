"""What happens when a phase's time is up."""

from django.utils import timezone

from gamecore.actions import absences, clock, play, timers
from gamecore.actions.table import Table
from gamecore.models import Seat, Timer
from gamecore.presenter import presenter

MISSES_BEFORE_TAKEOVER = 2
AFTER_DELIVERY_SECONDS = 30
# How long past the deadline a person who runs a quick match may wait with the collection.
OVERTIME_SECONDS = 180


@timers.on_timer("deadline")
def _time_is_up(table: Table, timer: Timer) -> None:
    match = table.match
    if not timer.data.get("final") and presenter().prompts_undelivered(table, failing=True):
        clock.stop(table, at_least=AFTER_DELIVERY_SECONDS)
        clock.start_when_delivered(table)
        return
    if match.moderated:
        if not timer.data.get("overtime"):
            seconds = max(OVERTIME_SECONDS, match.turn_seconds // 4)
            due_at = match.pace.after_quiet(timers.after(seconds))
            timers.set_phase_timer(table, "deadline", due_at, overtime=True)
            table.tell(match.moderator, "overtime", seconds=seconds)
            return
        absences.unseat_moderator(table, "stalled")

    phase = table.phase
    for seat in table.owing:
        _count_miss(table, seat)
    # A takeover can end the match, or close the phase if everybody else was ready.
    if not match.live or table.phase.number != phase.number or not table.phase.actors:
        return
    if phase.closing_move:
        play.close_phase(table)
        return
    for number in phase.waiting:
        timers.set_phase_timer(table, "computer", timezone.now(), seat=number, timed_out=True)


@timers.on_timer("draw")
def _draw_is_overdue(table: Table, timer: Timer) -> None:
    absences.unseat_moderator(table, "stalled")


def _count_miss(table: Table, seat: Seat) -> None:
    table.note("missed", seat)
    table.update_seat(seat, missed=seat.missed + 1, missed_in_a_row=seat.missed_in_a_row + 1)
    if seat.missed_in_a_row >= MISSES_BEFORE_TAKEOVER and table.match.live:
        absences.hand_to_computer(table, seat, Seat.Absence.MISSED)
