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
    if not table.match.slow and any(seat.carried_over for seat in table.seats):
        call_again(table, waited=0, seconds=PATIENCE_SECONDS)


def call_again(table: Table, *, waited: int, seconds: int = LOOK_AGAIN_SECONDS) -> None:
    if awaited(table):
        timers.set_phase_timer(table, "roll_call", timers.after(seconds), waited=waited + seconds)


def hold_up_the_table(table: Table, waited: int) -> bool:
    """Whether everybody else has done all that this phase asks of them."""
    if 2 * len(awaited(table)) > len(table.people) and waited < table.match.turn_seconds:
        return False  # When most have yet to act, they are talking, not gone.
    phase = table.phase
    others = [seat for seat in table.people if not seat.carried_over]
    if any(seat.number in phase.waiting for seat in others):
        return False
    if not (phase.closing_move and table.match.collects_when_ready):
        return True
    return all(seat.ready_phase == phase.number for seat in others if seat.number in phase.actors)
