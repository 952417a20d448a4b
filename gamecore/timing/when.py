"""Dates and times as people type them, in Korean, English and Japanese.

The grammar is our own because dateparser 1.5 reads neither `3시간 뒤` nor `모레 저녁 8시 반`, and
guesses where we must ask: `9시` becomes 09:00, `03/04` March and `at 9` September.
"""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from gamecore.timing.clock_lists import Options, read_clocks
from gamecore.timing.clocks import hour_as_written, read_clock, take_period
from gamecore.timing.days import MAX_DAYS_AHEAD, Meaning, read_day, seconds_from_now
from gamecore.timing.days_and_clocks import read_days_and_clocks, usable_days
from gamecore.timing.durations import DAY, parse_duration
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.pace import MAX_DAILY_TIMES, Pace, QuietHours
from gamecore.timing.typed import squash
from gamecore.timing.wording import reword

_HORIZON = timedelta(days=MAX_DAYS_AHEAD)
_DAILY = re.compile(
    r"(?:매일|날마다)+(?:마다)?|daily|(?:every|each) ?(?:day|(?=morning|afternoon|evening|night))"
    r"|(?:하루에?|1일) ?(?P<korean>[0-9]) ?[번회]씩?"
    r"|(?P<english>once|twice|[0-9](?= ?times))(?: ?times)? (?:a day|per day|daily)"
)
# In these hours of the day, nobody writes `12:30` for the coming night.
_FAR_FROM_MIDNIGHT = range(1, 18)
_COUNTS = {"once": "1", "twice": "2"}
_UNTIL = re.compile(r"[-~–〜]|\b(?:to|untill?|till?|through|and)\b|부터|에서")


def parse_when(text: str, now: datetime, zone: ZoneInfo, *, on: date | None = None) -> datetime:
    """The one moment, in UTC, that the text names: after `now` and within 90 days of it.

    A time of day alone is the next one, unless it is known to be `on` some day.
    """
    text = reword(text)
    now = now.astimezone(UTC)
    if (seconds := seconds_from_now(text)) is not None:
        if not seconds:
            raise TimeError(Code.PAST)
        return now + timedelta(seconds=seconds)

    readings = read_days_and_clocks(squash(text), now.astimezone(zone).date(), on)
    # On a day that is known already, as when an evening's match is moved, only noon is plain.
    hour = hour_as_written(text)
    plain = hour in ((12,) if on and not names_a_day(text) else (10, 11, 12))
    coming = []
    for days, clocks in readings:
        if hour == 12 and now.astimezone(zone).hour in _FAR_FROM_MIDNIGHT:
            clocks = clocks[:1]
        times = [local for clock in clocks if (local := _next(days, clock, now, zone))]
        # `11:30` is on the 24-hour clock, unless 23:30 comes first.
        coming += times[:1] if plain and times == sorted(times) else times
    if not coming:
        raise TimeError(Code.PAST)
    moments = sorted({each for local in coming for each in _moments(local, zone) if each > now})
    if not moments:
        raise TimeError(Code.SKIPPED, day=coming[0].date(), time=coming[0].time(), zone=zone)
    choices = [moment for moment in moments if moment <= now + _HORIZON]
    if not choices:
        raise TimeError(Code.TOO_FAR, days=MAX_DAYS_AHEAD)
    # `오늘 9시`, said at noon, has one meaning left. But `03/04` does not become March just
    # because April is too far off: that is asked, with the one choice that would do.
    if max(len(readings), len(coming), len(moments)) > 1:
        raise TimeError(Code.AMBIGUOUS, choices=choices)
    return choices[0]


def names_a_day(text: str) -> bool:
    """Whether a time says on which day it is, as `fri 9pm` and `in 2h` do and `9pm` does not."""
    rest, period = take_period(squash(reword(text)))
    return bool(rest) and not read_clock(rest, period)


def parse_day(text: str, now: datetime, zone: ZoneInfo) -> date:
    """The local date that the text names, from today on. Choices are local midnights."""
    today = now.astimezone(zone).date()
    meanings = read_day(squash(reword(text)), today)
    if meanings is None:
        raise TimeError(Code.UNREADABLE)
    days = usable_days(meanings, today)
    if len(meanings) > 1:
        midnights = (datetime.combine(day, time(), zone) for day in days)
        raise TimeError(Code.AMBIGUOUS, choices=midnights)
    return days[0]


def parse_daily(text: str) -> tuple[time, ...]:
    """The local times in `매일 21:00` or `daily 9am, 9pm`, earliest first. `daily` is optional."""
    text = reword(text).replace("nightly", "every night")
    said = [found["korean"] or found["english"] for found in _DAILY.finditer(text)]
    text = _DAILY.sub(" ", text).strip(" :")
    if said and not take_period(squash(text))[0]:
        raise TimeError(Code.NO_TIME, day=None)
    if not said and text.isdigit():
        raise TimeError(Code.UNREADABLE)  # a bare number is a turn's length
    named = read_clocks(text)
    if len(set(named)) > MAX_DAILY_TIMES:
        raise TimeError(Code.TOO_MANY_TIMES, limit=MAX_DAILY_TIMES)
    counts = {int(_COUNTS.get(count, count)) for count in said if count}
    if not named or counts - {len(named)}:
        raise TimeError(Code.UNREADABLE)
    options = sorted({tuple(sorted(set(times))) for times in product(*dict.fromkeys(named))})
    if len(options) > 1:
        unclear = next(times for times in named if len(times) > 1)
        raise TimeError(Code.AMBIGUOUS, times=unclear, options=map(daily_pace, options))
    return options[0]


def parse_pace(text: str) -> Pace:
    """A turn's length, or fixed times, which must say that they are daily."""
    if says_daily(text):
        return daily_pace(parse_daily(text))
    return Pace(parse_duration(text))


def says_daily(text: str) -> bool:
    text = reword(text)
    return "nightly" in text or bool(_DAILY.search(text))


def daily_pace(times: tuple[time, ...]) -> Pace:
    return Pace(DAY // len(times), times)


def parse_quiet_hours(text: str) -> QuietHours:
    """`23:00-08:00`, `11pm to 8am` or `밤 11시부터 아침 8시까지`."""
    text = re.sub(
        r"^(?:from|between) |까지$| ?사이$|다음 ?날", "", _DAILY.sub("", reword(text)).strip()
    )
    as_written = _two_ends(text, as_written=True)
    if all(len(end) == 1 for end in as_written):
        with suppress(TimeError):
            return QuietHours(as_written[0][0], as_written[1][0])
    times = _two_ends(text, as_written=False)
    options = []
    for start, end in product(*times):
        with suppress(TimeError):
            options.append(QuietHours(start, end))
    if len(options) > 1:
        spans = tuple(f"{each.start:%H:%M}-{each.end:%H:%M}" for each in options)
        raise TimeError(Code.AMBIGUOUS, times=spans, options=options)
    return options[0] if options else QuietHours(times[0][0], times[1][0])


def _two_ends(text: str, *, as_written: bool) -> list[Options]:
    for until in _UNTIL.finditer(text):
        with suppress(TimeError):
            start, end = text[: until.start()], text[until.end() :]
            if len(read_clocks(start)) == len(read_clocks(end)) == 1:
                return read_clocks(f"{start} & {end}", as_written=as_written)
    raise TimeError(Code.UNREADABLE)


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
