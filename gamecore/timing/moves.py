"""A new time for a match that has one already."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from gamecore.timing.errors import Code, TimeError
from gamecore.timing.plans import Plan, read_plan

# A time this close to the start may be part of the same night, on whichever date it falls.
_SAME_NIGHT = timedelta(hours=6)


def read_move(text: str, now: datetime, zone: ZoneInfo, start: datetime) -> Plan:
    """As `read_plan`, but a time of day alone keeps the start's day.

    Around midnight that may be either of two dates: `1am`, for a match on Friday at 23:00.
    """
    day = start.astimezone(zone).date()
    plan = read_plan(text, now, zone, on=day)
    if plan.day_given:
        return plan
    own = _moments(plan)
    near = {
        moment
        for offset in (-1, 1)
        for moment in _moments(read_plan(text, now, zone, on=day + timedelta(days=offset)))
        if abs(moment - start) <= _SAME_NIGHT
    }
    if near <= own:
        return plan
    # `밤 2시` on Saturday is Sunday's, but a match on Saturday at 01:00 belongs to Friday night.
    both = near | {moment for moment in own if moment.astimezone(zone).date() == day}
    if len(both) == 1:
        (at,) = both
        return replace(plan, at=at, problem=None, day=at.astimezone(zone).date(), clocks=())
    return replace(plan, at=None, problem=TimeError(Code.AMBIGUOUS, choices=sorted(both)))


def _moments(plan: Plan) -> set[datetime]:
    return {plan.at} if plan.at else set(plan.problem.choices if plan.problem else ())
