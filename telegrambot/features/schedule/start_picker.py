"""Choosing a start, for a new match or one that is being moved.

Typed words settle what they can, and buttons ask for the rest.
"""

from datetime import UTC, date, datetime, time

from gamecore.models import Room
from gamecore.timing.errors import Code
from gamecore.timing.plans import Plan
from telegrambot.features.schedule import pickers
from telegrambot.features.schedule.start_question import Question
from telegrambot.handling import number, typed_times

TAPS = ("days", "anytime", "day", "half")
_LEFT_TO_BUTTONS = (Code.UNREADABLE, Code.NO_TIME, Code.AMBIGUOUS)


def after_text(asked: Question, plan: Plan, room: Room) -> datetime | Question:
    """Raises the plan's problem if no button can mend it, as with a time that has passed."""
    if plan.at:
        return plan.at
    if plan.problem is None:
        return asked
    if plan.problem.code not in _LEFT_TO_BUTTONS:
        raise plan.problem
    if plan.problem.choices:
        return _which(list(plan.problem.choices))
    unread = plan.problem.code is Code.UNREADABLE
    clocks = [f"{clock:%H:%M}" for clock in plan.clocks] or asked.clocks
    day = plan.day or (None if plan.day_given else asked.day)
    if day is None:
        return Question(clocks=clocks, unread=unread)
    return _on_day(day, clocks, room, unread=unread)


def after_tap(asked: Question, step: str, value: str, room: Room) -> datetime | Question:
    """For one of `TAPS`."""
    if step == "anytime":
        return Question()
    if step == "days":
        return Question(value=number(value), clocks=asked.clocks)
    day = typed_times.day_from(value)
    if step == "half":
        return Question(step, day.toordinal())
    return _on_day(day, asked.clocks, room)


def _on_day(
    day: date, clocks: list[str], room: Room, *, unread: bool = False
) -> datetime | Question:
    """A start that was pieced together from half-read words is only offered."""
    named = (pickers.possible_start(room, day, time.fromisoformat(clock)) for clock in clocks)
    moments = [moment.astimezone(UTC) for moment in named if moment]
    if not moments:
        return Question("day", day.toordinal(), unread=unread)
    return moments[0] if len(moments) == 1 and not unread else _which(moments, unread=unread)


def _which(moments: list[datetime], *, unread: bool = False) -> Question:
    return Question("which", choices=list(map(pickers.moment_argument, moments)), unread=unread)
