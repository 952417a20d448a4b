"""Dates and times as people type them, in Korean and English.

The grammar is our own because dateparser 1.5 reads neither `3시간 뒤` nor `모레 저녁 8시 반`, and
guesses where we must ask: `9시` becomes 09:00, `03/04` March and `at 9` September.
"""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from gamecore.timing.clocks import read_clock, take_period
from gamecore.timing.days import MAX_DAYS_AHEAD, Meaning, read_day, seconds_from_now
from gamecore.timing.durations import DAY, parse_duration
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.pace import MAX_DAILY_TIMES, Pace, QuietHours
from gamecore.timing.typed import squash, tidy

_HORIZON = timedelta(days=MAX_DAYS_AHEAD)
_ANY_MIDNIGHT = datetime(2000, 1, 1, tzinfo=UTC)
_MOST_WORDS_IN_A_TIME = 8
_TODAY_IN_DISGUISE = re.compile(r"to(?=night)|this(?=morning|afternoon|evening)")
_DAILY = re.compile(
    r"매일|날마다|daily|(?:every|each) ?(?:day|(?=morning|afternoon|evening|night))"
)
_UNTIL = re.compile(r"[-~–〜]|\b(?:to|until|till)\b|부터|에서")
_AND = re.compile(r"[,/&·]|\band\b|그리고|하고|이?랑|[와과]|마다|(?=새벽|아침|낮|점심|저녁|밤)")


def parse_when(text: str, now: datetime, zone: ZoneInfo, *, on: date | None = None) -> datetime:
    """The one moment, in UTC, that the text names: after `now` and within 90 days of it.

    A time of day alone is the next one, unless it is known to be `on` some day.
    """
    text = tidy(text).rstrip(" .!?~")
    now = now.astimezone(UTC)
    if (seconds := seconds_from_now(text)) is not None:
        if not seconds:
            raise TimeError(Code.PAST)
        return now + timedelta(seconds=seconds)

    meanings, clocks = _read(squash(text), now.astimezone(zone).date(), on)
    coming = [
        local for days in meanings for clock in clocks if (local := _next(days, clock, now, zone))
    ]
    if not coming:
        raise TimeError(Code.PAST)
    moments = sorted({each for local in coming for each in _moments(local, zone) if each > now})
    if not moments:
        raise TimeError(Code.SKIPPED, day=coming[0].date(), time=coming[0].time())
    choices = [moment for moment in moments if moment <= now + _HORIZON]
    if not choices:
        raise TimeError(Code.TOO_FAR, days=MAX_DAYS_AHEAD)
    # `오늘 9시`, said at noon, has one meaning left. But `03/04` does not become March just
    # because April is too far off: that is asked, with the one choice that would do.
    if max(len(meanings), len(coming), len(moments)) > 1:
        raise TimeError(Code.AMBIGUOUS, choices=choices)
    return choices[0]


def names_a_day(text: str) -> bool:
    """Whether a time says on which day it is, as `fri 9pm` and `in 2h` do and `9pm` does not."""
    text = tidy(text).rstrip(" .!?~")
    rest, period = take_period(squash(_TODAY_IN_DISGUISE.sub("today", squash(text))))
    return bool(rest) and not read_clock(rest, period)


def parse_day(text: str, now: datetime, zone: ZoneInfo) -> date:
    """The local date that the text names, from today on. Choices are local midnights."""
    today = now.astimezone(zone).date()
    meanings = read_day(squash(tidy(text).rstrip(" .!?~")), today)
    if meanings is None:
        raise TimeError(Code.UNREADABLE)
    days = _usable_days(meanings, today)
    if len(meanings) > 1:
        midnights = (datetime.combine(day, time(), zone) for day in days)
        raise TimeError(Code.AMBIGUOUS, choices=midnights)
    return days[0]


def parse_daily(text: str) -> tuple[time, ...]:
    """The local times in `매일 21:00` or `daily 9am, 9pm`, earliest first. `daily` is optional."""
    text, said_daily = _DAILY.subn(" ", tidy(text).rstrip(" .!?~"))
    if said_daily and not take_period(squash(text))[0]:
        raise TimeError(Code.NO_TIME, day=None)
    if not said_daily and text.isdigit():
        raise TimeError(Code.UNREADABLE)  # a bare number is a turn's length
    named = [clocks for part in _AND.split(text) for clocks in _clocks_in(part.split())]
    times = set()
    for clocks in named:
        options = sorted((_ANY_MIDNIGHT + clock).time() for clock in clocks)
        if len(options) > 1:
            raise TimeError(Code.AMBIGUOUS, times=tuple(options))
        times.add(options[0])
    if not times:
        raise TimeError(Code.UNREADABLE)
    if len(times) > MAX_DAILY_TIMES:
        raise TimeError(Code.TOO_MANY_TIMES, limit=MAX_DAILY_TIMES)
    return tuple(sorted(times))


def parse_pace(text: str) -> Pace:
    """A turn's length, or fixed times, which must say that they are daily."""
    if _DAILY.search(tidy(text)):
        return daily_pace(parse_daily(text))
    return Pace(parse_duration(text))


def daily_pace(times: tuple[time, ...]) -> Pace:
    return Pace(DAY // len(times), times)


def parse_quiet_hours(text: str) -> QuietHours:
    """`23:00-08:00`, `11pm to 8am` or `밤 11시부터 아침 8시까지`."""
    ends = _UNTIL.split(re.sub(r"^from |까지$", "", tidy(text)))
    times = [clock for end in ends for clock in parse_daily(end)]
    if len(ends) != 2 or len(times) != 2:
        raise TimeError(Code.UNREADABLE)
    return QuietHours(*times)


def _read(text: str, today: date, on: date | None) -> tuple[list[Meaning], list[timedelta]]:
    """The days and the times of day that squashed text could mean."""
    text, period = take_period(_TODAY_IN_DISGUISE.sub("today", text))
    day_alone = re.sub("오[전후]$", "", text)
    if period and not day_alone:
        raise TimeError(Code.NO_TIME, day=None)
    if (meanings := read_day(day_alone, today)) is not None:
        days = _usable_days(meanings, today)
        raise TimeError(Code.NO_TIME, day=days[0] if len(meanings) == 1 else None)
    # A number on its own could as well be a date or a length.
    if (period or not text.isdigit()) and (clocks := read_clock(text, period)):
        around = tuple(today + timedelta(days=offset) for offset in range(-1, 3))
        return [(on,) if on else around], clocks
    for day, clock in _splits(text):
        if (clocks := read_clock(clock, period)) and (meanings := read_day(day, today)) is not None:
            if not meanings:
                raise TimeError(Code.NO_SUCH_DATE)
            return meanings, clocks
    raise TimeError(Code.UNREADABLE)


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to take the text as a day and a time, in either order."""
    for cut in range(1, len(text)):
        if text[cut - 1 : cut + 1].isdigit():
            continue
        head, tail = text[:cut].strip(), text[cut:].strip()
        if not (tail.isdigit() and head.endswith(".")):  # 27.1.8 is not 27 January at 8
            yield head, tail
        if not head.isdigit() or tail.isascii():  # 12월 is not Monday at 12
            yield tail, head


def _clocks_in(words: list[str]) -> Iterator[list[timedelta]]:
    """The times in a run of words, each taking as many words as it can."""
    while words:
        for end in range(min(len(words), _MOST_WORDS_IN_A_TIME), 0, -1):
            if clocks := read_clock(*take_period(squash(" ".join(words[:end])))):
                yield clocks
                words = words[end:]
                break
        else:
            raise TimeError(Code.UNREADABLE)


def _usable_days(meanings: list[Meaning], today: date) -> list[date]:
    if not meanings:
        raise TimeError(Code.NO_SUCH_DATE)
    coming = [min(day for day in days if day >= today) for days in meanings if days[-1] >= today]
    if not coming:
        raise TimeError(Code.PAST)
    if min(coming) > today + _HORIZON:
        raise TimeError(Code.TOO_FAR, days=MAX_DAYS_AHEAD)
    return [day for day in coming if day <= today + _HORIZON]


def _next(days: Meaning, clock: timedelta, now: datetime, zone: ZoneInfo) -> datetime | None:
    """The local time on the first of the days on which it is still to come."""
    for day in days:
        local = datetime.combine(day, time(), zone) + clock
        if max(local.astimezone(UTC), local.replace(fold=1).astimezone(UTC)) > now:
            return local
    return None


def _moments(local: datetime, zone: ZoneInfo) -> set[datetime]:
    """When the clocks show this time: never if daylight saving skips it, twice if it repeats it."""
    both = {local.replace(fold=fold).astimezone(UTC) for fold in (0, 1)}
    return {moment for moment in both if moment.astimezone(zone).time() == local.time()}
