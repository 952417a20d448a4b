"""Times of day: every time that `9시 반`, `9pm` or `21:00` could mean.

A time is a distance from the midnight that begins the day it was named with. It may pass 24 hours,
since people count 1 a.m. on Saturday as part of Friday night.
"""

import re
from datetime import timedelta

from gamecore.timing.typed import squash

# A part of the day, and the hours that can be named with it. Korean puts it before the hour.
_PERIODS = {
    r"새벽에?(?=[0-9]|$)": range(8),
    r"아침에?(?=[0-9]|$)": range(1, 12),
    r"(?:한?낮|점심)에?(?=[0-9]|정오|$)|(?:at)?lunch(?:time)?": range(9, 19),
    r"저녁에?(?=[0-9]|$)": range(16, 25),
    r"밤에?(?=[0-9]|자정|$)|(?:(?<!s)at)?(?<!mid)night": range(17, 30),
    r"(?:inthe)?morning": range(12),
    r"(?:inthe)?afternoon": range(12, 20),
    r"(?:inthe)?evening": range(16, 25),
}
_NAMED = {"정오": 12, "noon": 12, "midday": 12, "자정": 24, "midnight": 24}
_TWELVE = r"(?:12(?:시|:00|o['’]?clock)?)?"
_NAMED_CLOCK = re.compile(rf"{_TWELVE}({'|'.join(_NAMED)}){_TWELVE}")
_FILLERS = re.compile(r"^(?:at|@|around|by|from)|(?:정각)?(?:쯤|경)?(?:에|부터|까지)?$")
_FRACTIONS = {"half": 30, "quarter": 15, "aquarter": 15, "3quarters": 45}
_BESIDE_AN_HOUR = re.compile(
    rf"""
    (?: (?P<fraction> {"|".join(_FRACTIONS)} )
      | (?P<minutes> [1-5]?[0-9] ) (?P<unit> min(?:ute)?s? )?
    )
    (?: past | after | (?P<before> to | till? | before ) | (?<=half) )
    (?P<clock> .+ )
    """,
    re.VERBOSE,
)
_CLOCK = re.compile(
    r"""
    (?P<half_first> 오전|오후 )?
    (?P<hour> [01]?[0-9] | 2[0-4] )
    (?: [:.h ]? (?P<minute> [0-5][0-9] ) (?: (?<=:..) :[0-5][0-9] )?
      | 시 (?: (?P<half_past> 반 ) | (?P<korean_minute> [0-5]?[0-9] ) (?: 분 (?P<to> 전 )? )? )?
      | o['’]?clock
    )?
    (?: (?P<half> [ap] ) \.?m\.? )?
    """,
    re.VERBOSE,
)
# `2027` is a year, and `09 21` is two hours.
_NOT_A_CLOCK = re.compile(r"20[12][0-9]|(?:0[0-9]|1[3-9]|2[0-4]) (?:0[1-9]|1[0-46-9]|2[0-4])")
_ON_24_HOUR_CLOCK = re.compile(r"(?:at)?(?:0[0-9]?|1[3-9]|2[0-4])(?:[:.시][0-9분반]*)?에?")
_TEN_TO_TWELVE = re.compile(r"(?<![0-9:])(1[012]):[0-5][0-9]")


def take_period(text: str) -> tuple[str, range | None]:
    """Squashed text without the part of the day that it names, and that part's hours."""
    for pattern, hours in _PERIODS.items():
        rest, found = re.subn(pattern, " ", text, count=1)
        if found:
            return squash(rest), hours
    return text, None


def read_clock(text: str, period: range | None) -> list[timedelta]:
    """What squashed text could mean: nothing, one time, or two when a.m. or p.m. is missing."""
    text = _FILLERS.sub("", text)
    if name := _NAMED_CLOCK.fullmatch(text):
        hour = _NAMED[name[1]]
        return [timedelta(hours=hour)] if period is None or hour in period else []
    if beside := _BESIDE_AN_HOUR.fullmatch(text):
        return _beside_an_hour(beside, period)
    found = _CLOCK.fullmatch(text)
    if found is None or (found["half_first"] and found["half"]) or _NOT_A_CLOCK.fullmatch(text):
        return []
    minutes = 30 if found["half_past"] else int(found["minute"] or found["korean_minute"] or 0)
    if found["to"]:
        minutes = -minutes
    return [timedelta(hours=hour, minutes=minutes) for hour in _hours(found, period)]


def shows_24_hour_clock(text: str) -> bool:
    """Whether squashed text is written as only the 24-hour clock is, like `09:00` or `21시`."""
    return bool(_ON_24_HOUR_CLOCK.fullmatch(text))


def hour_as_written(text: str) -> int | None:
    """The hour of `10:30`, `11:00` or `12:15`, which are on the 24-hour clock as a rule."""
    found = _TEN_TO_TWELVE.search(text)
    return int(found[1]) if found else None


def _beside_an_hour(found: re.Match[str], period: range | None) -> list[timedelta]:
    """`half past 8`, `20 to 9pm`."""
    minutes = _FRACTIONS.get(found["fraction"]) or int(found["minutes"])
    clocks = read_clock(found["clock"], period)
    if any(clock % timedelta(hours=1) for clock in clocks):
        return []
    if found["before"] and found["minutes"] and not found["unit"]:
        hour = re.match("[0-9]+", found["clock"])
        if minutes % 5 or minutes <= (int(hour[0]) if hour else 12):
            return []  # `8 to 9pm` is an hour long
    return [clock + timedelta(minutes=-minutes if found["before"] else minutes) for clock in clocks]


def _hours(found: re.Match[str], period: range | None) -> list[int]:
    written = found["hour"]
    hour = int(written)
    half = {"오전": "a", "오후": "p"}.get(found["half_first"], found["half"])
    if half == "a":
        hours = [hour % 12] if hour <= 12 else []
    elif half == "p":
        hours = [hour % 12 + 12] if hour < 24 else []
    elif hour > 12:
        hours = [hour]
    elif period is not None:
        hours = [hour % 12, hour % 12 + 12]
    elif written.startswith("0"):
        hours = [hour]  # 09시 and 09:30 are how the 24-hour clock is written
    else:
        hours = [hour, hour + 12]
    if period is None:
        return hours
    return [option for hour in hours for option in (hour, hour + 24) if option in period]
