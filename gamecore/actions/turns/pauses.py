"""Stopping a match and going on with it. Every pause has a limit."""

import math
from typing import Final

from gamecore.actions import timers
from gamecore.actions.turns import clock, endings, last_day, play, speaking_times
from gamecore.models import Match, Timer
from gamecore.presenter import presenter
from gamecore.table import Table

BREAK = "break"
UNREACHABLE = "unreachable"
NEW_BOT: Final = "new_bot"
QUICK_UNREACHABLE_SECONDS = 3600
SLOW_UNREACHABLE_SECONDS = 7 * 24 * 3600


def take_break(table: Table, seconds: int) -> None:
    """A pause that somebody asked for, which ends by itself. The caller announces it."""
    table.require(Match.Status.RUNNING)
    # Whoever ends the break picks the moment, which must not catch the others with no time left.
    quarter = math.ceil(table.match.turn_seconds / 4)
    clock.stop(table, at_least=max(quarter, clock.RESTART_MINIMUM_SECONDS))
    _pause(table, BREAK)
    ends_at = timers.after(seconds)
    if table.match.slow:
        pace = table.match.pace
        ends_at = pace.after_quiet(ends_at)
        last_day.require_time_after(table, pace.deadline(ends_at, table.match.seconds_left))
    timers.set_timer(table, "break_limit", ends_at)


def end_break(table: Table) -> None:
    """The caller tells the group. Those who have yet to move are also told in private."""
    owing = [] if table.match.room.private else table.owing
    resume(table)
    for seat in owing:
        table.tell(seat.player, "resumed")


def wait_for_room(table: Table) -> None:
    """The bot cannot write in the group: pause until it can, or give the match up in time."""
    match = table.match
    if match.stop_reason in (UNREACHABLE, NEW_BOT):
        return
    seconds = SLOW_UNREACHABLE_SECONDS if match.slow else QUICK_UNREACHABLE_SECONDS
    timers.cancel(table, "break_limit")
    _pause(table, UNREACHABLE)
    timers.set_timer(table, "unreachable_limit", timers.after(seconds))
    # This waits in the outbox, and its delivery shows that the bot may write again.
    table.announce("room_lost")
    for seat in table.people:
        table.tell(seat.player, "room_lost", seconds=seconds)


def resume(table: Table) -> None:
    """The caller announces it."""
    table.require(Match.Status.PAUSED)
    timers.cancel(table, "break_limit", "unreachable_limit")
    table.update(status=Match.Status.RUNNING, stop_reason="")
    speaking_times.plan_owed_answers(table)
    if table.phase.actors:
        clock.start_when_delivered(table)
        presenter().table_changed(table)
    else:
        play.go_to_next_phase(table)


def _pause(table: Table, reason: str) -> None:
    clock.stop(table)
    table.update(status=Match.Status.PAUSED, stop_reason=reason)
    presenter().table_changed(table)


def break_is_over(table: Table, timer: Timer) -> None:
    table.announce("break_over")
    end_break(table)


def give_up_on_room(table: Table, timer: Timer) -> None:
    endings.abandon(table, UNREACHABLE)
