"""Takes a text apart into the days and the times of day that it could mean."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from gamecore.timing.calendar_names import ANY_WEEKDAY
from gamecore.timing.clocks import read_clock, take_period
from gamecore.timing.days import MAX_DAYS_AHEAD, Meaning, read_day
from gamecore.timing.errors import Code, TimeError

Reading = tuple[Meaning, list[timedelta]]

# Whoever writes the year first, with dashes, also writes the 24-hour clock.
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}t?")
_WEEKDAY_AND_NUMBER = re.compile(rf"(?=[a-z]){ANY_WEEKDAY}[0-9]{{1,2}}")


def read_days_and_clocks(text: str, today: date, on: date | None) -> list[Reading]:
    """One reading for each day that squashed text could mean."""
    text, period = take_period(text)
    day_alone = re.sub("오[전후]$", "", text)
    if period and not day_alone:
        raise TimeError(Code.NO_TIME, day=None)
    problem = TimeError(Code.UNREADABLE)
    if (meanings := read_day(day_alone, today)) is not None:
        try:
            days = usable_days(meanings, today)
        except TimeError as error:
            problem = error  # `20.30` is no date, but it is a time
        else:
            raise TimeError(Code.NO_TIME, day=days[0] if len(meanings) == 1 else None)
    # A number on its own could as well be a date or a length.
    if (period or not text.isdigit()) and (clocks := read_clock(text, period)):
        around = tuple(today + timedelta(days=offset) for offset in range(-1, 3))
        return [((on,) if on else around, clocks)]
    readings: list[Reading] = []
    for day, clock in dict.fromkeys(_splits(text)):
        numbered = _WEEKDAY_AND_NUMBER.fullmatch(day)  # `fri 8 10pm` may be 8:10, or the 8th
        if (readings and not numbered) or not (clocks := read_clock(clock, period)):
            continue
        meanings = read_day(f"{day}th" if numbered else day, today)
        if meanings == [] and problem.code is Code.UNREADABLE:
            problem = TimeError(Code.NO_SUCH_DATE)
        if _ISO_DATE.fullmatch(day) and re.match("1[012]:", clock):
            clocks = clocks[:1]
        readings += [(days, clocks) for days in meanings or ()]
    if not readings:
        raise problem
    return readings


def usable_days(meanings: list[Meaning], today: date) -> list[date]:
    if not meanings:
        raise TimeError(Code.NO_SUCH_DATE)
    coming = [min(day for day in days if day >= today) for days in meanings if days[-1] >= today]
    if not coming:
        raise TimeError(Code.PAST)
    last = today + timedelta(days=MAX_DAYS_AHEAD)
    if min(coming) > last:
        raise TimeError(Code.TOO_FAR, days=MAX_DAYS_AHEAD)
    return [day for day in coming if day <= last]


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to take the text as a day and a time, in either order."""
    for cut in range(1, len(text)):
        if text[cut - 1 : cut + 1].isdigit():
            continue
        head, tail = text[:cut].strip(), text[cut:].strip()
        # 27.1.8 is not 27 January at 8
        if not (re.search(r"[0-9]\.$", head) and re.match(r"[0-9]+(?: |$)", tail)):
            yield head, tail
        if not head.isdigit() or tail.isascii():  # 12월 is not Monday at 12
            yield tail, head
