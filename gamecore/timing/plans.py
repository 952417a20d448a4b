"""All that may follow /schedule: when a match begins, whether it repeats, and its pace."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from gamecore.timing.calendar_names import ANY_WEEKDAY
from gamecore.timing.clock_lists import times_of_day
from gamecore.timing.clocks import read_clock, take_period
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.japanese import from_japanese
from gamecore.timing.typed import MAX_TEXT, squash, tidy
from gamecore.timing.when import names_a_day, parse_day, parse_pace, parse_when, says_daily
from gamecore.timing.wording import reword
from gamecore.timing.zones import parse_zone

_WEEKLY = re.compile(
    r"매 ?주(?:마다)?|(?<=요일) ?마다|\bweekly\b|\b(?:every|each|once a) week\b"
    rf"|\b(?:every|each)(?= ?{ANY_WEEKDAY}\b)|(?:(?<=[nsi]day)|(?<=urday))s\b",
    re.IGNORECASE,
)
# A bare number could as well be an hour, and `for 3 hours` is how long people mean to play.
_NOT_A_PACE = re.compile(r"^[0-9.]+$|^(?:for|and|&) |(?:동안|\band)$")
# Before a start, a length could be part of it, as in `3 hours from 9pm` or `every 2 days 9pm`.
_PLAINLY_A_TURN = re.compile(r"\b(?:turn|move)s?$|턴|씩$", re.IGNORECASE)
# `21시부터 2시간` is how long people mean to play, too.
_FROM_AND_FOR = re.compile(r"부터,? [0-9. ]+시간(?: ?반)?$")
_MOST_WORDS_IN_A_PIECE = 6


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
    text, weekly = _WEEKLY.subn(" ", from_japanese(text))
    plan = _whole(text, now, zone, on) or _pieces(text, now, zone, TimeError(Code.UNREADABLE))
    return replace(plan, weekly=bool(weekly))


def _whole(text: str, now: datetime, zone: ZoneInfo, on: date | None) -> Plan | None:
    """The first way to read every word as part of a start or of a pace."""
    for when, pace in _splits(text):
        if pace and not _is_a_pace(pace):
            continue
        plan = _start(when, now, zone, on) if when else Plan()
        if plan is None:
            continue
        if when and pace and _pace_problem(pace) is Code.NO_TIME:
            if not (plan.at and plan.day_given):
                continue
            local = plan.at.astimezone(zone)  # `tomorrow 9pm daily` gives one time for both
            pace = f"daily {local:%H:%M}"
        return replace(plan, pace_text=pace)
    return None


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to take the text as a start and a pace, the likeliest first."""
    words = text.split()
    when, comma, pace = text.rpartition(",")
    if comma and pace.strip().endswith("분"):
        yield when, pace.strip()  # `21시, 3분` is not 21:03
    yield text.strip(), ""
    if _FROM_AND_FOR.search(tidy(text)):
        return
    if words and says_daily(text) and not says_daily(" ".join(words[:-1])):
        yield "", " ".join(words)  # `9am 9pm daily` has no start
    cuts = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words))][::-1]
    yield from ((head.rstrip(","), tail) for head, tail in cuts)
    for head, tail in cuts:
        if says_daily(head) or _PLAINLY_A_TURN.search(head.rstrip(",")):
            yield tail, head.rstrip(",")


def _start(text: str, now: datetime, zone: ZoneInfo, on: date | None) -> Plan | None:
    try:
        at = parse_when(text, now, zone, on=on)
    except TimeError as error:
        return None if error.code is Code.UNREADABLE else _pieces(text, now, zone, error)
    return Plan(at, day=at.astimezone(zone).date(), day_given=names_a_day(text))


def _pieces(text: str, now: datetime, zone: ZoneInfo, problem: TimeError) -> Plan:
    """The day, the time of day and the pace that can be made out in a text that is no start."""
    words = text.split()
    plan = Plan(problem=problem)
    for run in _runs(words):
        with suppress(TimeError):
            if not plan.day_given:
                plan = _with_day(plan, " ".join(words[run]), now, zone)
                words[run] = ["_"] * len(words[run])
    if isinstance(day := problem.params.get("day"), date):
        plan = replace(plan, day=day, day_given=True)
    for run in _runs(words):
        piece = " ".join(words[run])
        if not plan.clocks and not piece.isdigit():
            clocks = read_clock(*take_period(squash(reword(piece))))
            plan = replace(plan, clocks=times_of_day(clocks))
    if problem.code is Code.UNREADABLE and not _FROM_AND_FOR.search(tidy(text)):
        if any(map(_is_a_zone, words)):
            plan = replace(plan, clocks=())  # `9pm EST` is not nine o'clock here
        # Only a length in one word, such as `12h`: `30분` could be the rest of a time.
        if words and re.fullmatch(r"[0-9.]+(?:[smhd]|시간)", words[-1], re.IGNORECASE):
            plan = replace(plan, pace_text=words[-1] if _is_a_pace(words[-1]) else "")
    return plan


def _with_day(plan: Plan, text: str, now: datetime, zone: ZoneInfo) -> Plan:
    """Raises if the text names no day. A day that is unclear or will not do is given, but None."""
    try:
        return replace(plan, day=parse_day(text, now, zone), day_given=True)
    except TimeError as error:
        if error.code is Code.UNREADABLE or read_clock(squash(reword(text)), None):
            raise
    return replace(plan, day_given=True)


def _runs(words: list[str]) -> Iterator[slice]:
    """Every run of neighbouring words, the longest first."""
    for size in range(min(len(words), _MOST_WORDS_IN_A_PIECE), 0, -1):
        for start in range(len(words) - size + 1):
            yield slice(start, start + size)


def _is_a_pace(text: str) -> bool:
    return not _NOT_A_PACE.search(reword(text)) and _pace_problem(text) is not Code.UNREADABLE


def _pace_problem(text: str) -> Code | None:
    try:
        parse_pace(text)
    except TimeError as error:
        return error.code
    return None


def _is_a_zone(word: str) -> bool:
    try:
        parse_zone(word)
    except TimeError as error:
        return error.code is Code.AMBIGUOUS_ZONE
    return True
