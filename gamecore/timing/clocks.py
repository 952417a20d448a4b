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
    r"아침에?(?=[0-9]|$)": range(4, 12),
    r"(?:낮|점심)에?(?=[0-9]|$)": range(9, 19),
    r"저녁에?(?=[0-9]|$)": range(16, 25),
    r"밤에?(?=[0-9]|자정|$)|(?:at)?(?<!mid)night": range(18, 30),
    r"(?:inthe)?morning": range(12),
    r"(?:inthe)?afternoon": range(12, 19),
    r"(?:inthe)?evening": range(16, 25),
}
_NAMED = {"정오": 12, "noon": 12, "midday": 12, "자정": 24, "midnight": 24}
_MINUTES_BEFORE_HOUR = {"halfpast": 30, "quarterpast": 15, "quarterto": -15}
_FILLERS = re.compile(r"^(?:at|@|around)|(?:정각)?(?:쯤|경)?(?:에|부터|까지)?$")
_CLOCK = re.compile(
    rf"""
    (?P<korean_half> 오전|오후 )?
    (?P<fraction> {"|".join(_MINUTES_BEFORE_HOUR)} )?
    (?P<hour> [01]?[0-9] | 2[0-4] )
    (?: (?: : | \.(?=[0-9]{{2}}[ap]) ) (?P<minute> [0-5][0-9] ) (?: :00 )?
      | 시 (?: (?P<half_past> 반 ) | (?P<korean_minute> [0-5]?[0-9] ) (?: 분 (?P<to> 전 )? )? )?
      | o['’]?clock
    )?
    (?: (?P<half> [ap] ) \.?m\.? )?
    """,
    re.VERBOSE,
)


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
    if name := re.fullmatch(rf"(?:12)?({'|'.join(_NAMED)})", text):
        hour = _NAMED[name[1]]
        return [timedelta(hours=hour)] if period is None or hour in period else []
    found = _CLOCK.fullmatch(text)
    if found is None or (found["korean_half"] and found["half"]):
        return []
    minutes = 30 if found["half_past"] else int(found["minute"] or found["korean_minute"] or 0)
    if found["fraction"]:
        if minutes:
            return []
        minutes = _MINUTES_BEFORE_HOUR[found["fraction"]]
    if found["to"]:
        minutes = -minutes
    return [timedelta(hours=hour, minutes=minutes) for hour in _hours(found, period)]


def _hours(found: re.Match[str], period: range | None) -> list[int]:
    written = found["hour"]
    hour = int(written)
    half = {"오전": "a", "오후": "p"}.get(found["korean_half"], found["half"])
    if half == "a":
        hours = [hour % 12] if hour <= 12 else []
    elif half == "p":
        hours = [hour % 12 + 12] if hour < 24 else []
    elif hour > 12:
        hours = [hour]
    elif period is not None:
        hours = [hour % 12, hour % 12 + 12]
    elif written.startswith("0") or (len(written) == 2 and found["minute"]):
        hours = [hour]  # 09시 and 10:30 are how the 24-hour clock is written
    else:
        hours = [hour, hour + 12]
    if period is None:
        return hours
    return [option for hour in hours for option in (hour, hour + 24) if option in period]
