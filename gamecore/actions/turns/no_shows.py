"""People whose seat was carried over, and who have not acted yet. They may have gone home.

Until they act, the match is nothing to them: they have no result, and miss no deadline.
`hosting.deadlines` gives their seat to a computer player.
"""

from gamecore.actions import timers
from gamecore.models import Seat
from gamecore.table import Table

# The least that a table waits for them, and how often it looks again after that.
PATIENCE_SECONDS = 45
LOOK_AGAIN_SECONDS = 10


def note_act(table: Table, seat: Seat) -> None:
    if seat.carried_over:
        table.update_seat(seat, carried_over=False)


def awaited(table: Table) -> list[Seat]:
    """Those who owe a move, and have had the chance to make it."""
    phase = table.match.phase
    return [seat for seat in table.owing if seat.carried_over and seat.excused_phase != phase]


def plan_roll_call(table: Table) -> None:
    """For a clock that has just started. In a slow match, the first deadline has to do."""
    if table.match.slow or not any(seat.carried_over for seat in table.seats):
        return
    if missing := awaited(table):
        # When most have yet to act, they are talking, not gone.
        most = 2 * len(missing) > len(table.people)
        seconds = max(PATIENCE_SECONDS, table.match.turn_seconds) if most else PATIENCE_SECONDS
        timers.set_phase_timer(table, "roll_call", timers.after(seconds))


def hold_up_the_table(table: Table) -> bool:
    """Whether everybody else has done all that this phase asks of them."""
    phase = table.phase
    others = [seat for seat in table.people if not seat.carried_over]
    if any(seat.number in phase.waiting for seat in others):
        return False
    if not (phase.closing_move and table.match.collects_when_ready):
        return True
    return all(seat.ready_phase == phase.number for seat in others if seat.number in phase.actors)
