"""All that may follow /schedule: when a match begins, whether it repeats, and its pace."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from gamecore.timing.errors import Code, TimeError
from gamecore.timing.typed import MAX_TEXT
from gamecore.timing.when import names_a_day, parse_daily, parse_day, parse_pace, parse_when

_WEEKLY = re.compile(
    r"매주|\bweekly\b|\bevery week\b|\bevery(?= ?(?:mon|tue|wed|thu|fri|sat|sun))", re.I
)


@dataclass(frozen=True)
class Plan:
    """What was understood. Without `at` or a `problem`, the text did not try to name a start."""

    at: datetime | None = None
    problem: TimeError | None = None
    """Why there is no `at`. If the start could be several moments, they are its `choices`."""
    day: date | None = None
    """The local day of `at` or, failing that, the one usable day that the text names."""
    day_given: bool = False
    clocks: tuple[time, ...] = ()
    """Without `at`: the time of day that the text names, or both if it may be a.m. or p.m."""
    weekly: bool = False
    pace_text: str = ""
    """The words for `parse_pace`, which may still refuse them as too short, for example."""


def read_plan(text: str, now: datetime, zone: ZoneInfo, *, on: date | None = None) -> Plan:
    """Never raises. A time of day alone is the next one, unless it is known to be `on` some day."""
    if len(text) > MAX_TEXT:
        return Plan(problem=TimeError(Code.TOO_LONG, limit=MAX_TEXT))
    text, weekly = _WEEKLY.subn(" ", text)
    words = text.split()
    for cut in range(len(words), -1, -1):
        when, pace = " ".join(words[:cut]).rstrip(","), " ".join(words[cut:])
        if not pace or _is_a_pace(pace):
            plan = _start(when, now, zone, on) if when else Plan()
            if not plan.problem or plan.problem.code is not Code.UNREADABLE:
                return replace(plan, weekly=bool(weekly), pace_text=pace)
    return replace(_pieces(text, now, zone, TimeError(Code.UNREADABLE)), weekly=bool(weekly))


def _start(text: str, now: datetime, zone: ZoneInfo, on: date | None) -> Plan:
    try:
        at = parse_when(text, now, zone, on=on)
    except TimeError as error:
        return _pieces(text, now, zone, error)
    return Plan(at, day=at.astimezone(zone).date(), day_given=names_a_day(text))


def _pieces(text: str, now: datetime, zone: ZoneInfo, problem: TimeError) -> Plan:
    plan = Plan(problem=problem)
    for run in _runs(text.split()):
        with suppress(TimeError):
            plan = replace(plan, day=plan.day or parse_day(run, now, zone), day_given=True)
        with suppress(TimeError):
            plan = replace(plan, clocks=plan.clocks or parse_daily(run))
    return plan


def _runs(words: list[str]) -> Iterator[str]:
    for size in range(len(words), 0, -1):
        for start in range(len(words) - size + 1):
            yield " ".join(words[start : start + size])


def _is_a_pace(text: str) -> bool:
    try:
        parse_pace(text)
    except TimeError as error:
        return error.code is not Code.UNREADABLE and not text.isdigit()
    return not text.isdigit()  # A bare number could as well be an hour.
