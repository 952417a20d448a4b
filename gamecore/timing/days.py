"""Days: every date that `내일`, `next fri` or `03/04` could mean. Weeks begin on Monday."""

import re
from contextlib import suppress
from datetime import date, timedelta

from gamecore.timing.durations import DAY, seconds_in
from gamecore.timing.errors import Code, TimeError

MAX_DAYS_AHEAD = 90

# One meaning of a phrase: the first of these dates that is not over. On a Friday, `fri 21:00` is
# today until nine and next week's after that. Yesterday is listed for its night's small hours.
Meaning = tuple[date, ...]

# A date without a year that passed this recently is a mistake, not next year's date.
_RECENT = timedelta(days=30)
_NAMED = {
    name: offset
    for offset, names in {
        -2: "그제 그저께",
        -1: "어제 yesterday",
        1: "내일 낼 tomorrow tmr tmrw",
        2: "모레 내일모레 낼모레 dayaftertomorrow",
        3: "글피",
    }.items()
    for name in names.split()
}
_WEEKDAYS = (
    "월(?:요일|욜)?|mon(?:day)?",
    "화(?:요일|욜)?|tue(?:s|sday)?",
    "수(?:요일|욜)?|wed(?:s|nesday)?",
    "목(?:요일|욜)?|thu(?:r|rs|rsday)?",
    "금(?:요일|욜)?|fri(?:day)?",
    "토(?:요일|욜)?|sat(?:urday)?",
    "일(?:요일|욜)?|sun(?:day)?",
)
_WEEKS = {
    "이번주": 0,
    "금주": 0,
    "다음주": 1,
    "담주": 1,
    "다다음주": 2,
    "thisweek": 0,
    "nextweek": 1,
}
_MONTHS = (
    *("jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?"),
    *("aug(?:ust)?", "sep(?:t|tember)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"),
)

_WEEKDAY = rf"(?P<weekday>{'|'.join(_WEEKDAYS)})\.?"
_WEEK = rf"(?P<week>{'|'.join(_WEEKS)})"
_MONTH_NAME = rf"(?P<month>{'|'.join(_MONTHS)})\.?"
_MONTH = r"(?P<month>[0-9]{1,2})"
_DAY = r"(?P<day>[0-9]{1,2})"
_YEAR = r"(?P<year>[12][0-9]{3})"
_TH = r"(?:st|nd|rd|th)"

_FILLERS = re.compile(r"^(?:on|by|until)?(?:the)?|(?:에|까지|부터)$")
_FROM_NOW = re.compile(r"(?:in|after|\+) ?(.+)|(.+?) ?(?:뒤|후|이후|있다가|later|from ?now) ?에?")
_MONTH_FIRST_OR_LAST = re.compile(rf"{_MONTH}[-./]{_DAY}(?:[-./]{_YEAR})?\.?")
_DATES = (
    re.compile(rf"{_YEAR}[-./ ]{_MONTH}[-./ ]{_DAY}[.t]?"),
    re.compile(rf"(?:{_YEAR}년)?{_MONTH}월{_DAY}일?"),
    re.compile(rf"{_MONTH_NAME}{_DAY}{_TH}?(?: ?{_YEAR})?"),
    re.compile(rf"{_DAY}{_TH}?(?:of)?{_MONTH_NAME}{_YEAR}?"),
)
_DAY_OF_MONTH = re.compile(rf"(?P<which>이번달|다음달|담달)?{_DAY}(?:일|{_TH})")
_IN_A_WEEK = (
    re.compile(rf"{_WEEK}(?:on)?(?:{_WEEKDAY}|(?P<weekend>주?말|end))?"),
    re.compile(rf"{_WEEKDAY}{_WEEK}"),
)
_BESIDE_A_WEEKDAY = (
    re.compile(rf"(?P<rest>.+?)\(?{_WEEKDAY}\)?"),
    re.compile(rf"(?=[a-z]){_WEEKDAY}(?:the)?(?P<rest>.+)"),
)


def seconds_from_now(text: str) -> int | None:
    """How far off `in 2h` or `30분 뒤` is, or None for any other kind of phrase."""
    found = _FROM_NOW.fullmatch(text)
    seconds = seconds_in(found[1] or found[2]) if found else None
    if seconds is not None and seconds > MAX_DAYS_AHEAD * DAY:
        raise TimeError(Code.TOO_FAR, days=MAX_DAYS_AHEAD)
    return seconds


def read_day(text: str, today: date) -> list[Meaning] | None:
    """What squashed text could mean: None if it names no day, and empty if no such day exists."""
    text = _FILLERS.sub("", text)
    meanings = _one_day(text, today)
    if meanings is not None:
        return meanings
    if meanings := _by_weekday(text, today):
        return meanings
    for pattern in _BESIDE_A_WEEKDAY:
        found = pattern.fullmatch(text)
        if found and (meanings := _one_day(found["rest"], today)) is not None:
            weekday = _index(_WEEKDAYS, found["weekday"])
            return [(day,) for days in meanings for day in days if day.weekday() == weekday]
    return None


def _one_day(text: str, today: date) -> list[Meaning] | None:
    if text in ("오늘", "today"):
        return [(today - timedelta(days=1), today)]
    if text in _NAMED:
        return [(today + timedelta(days=_NAMED[text]),)]
    if (seconds := seconds_from_now(text)) is not None:
        return None if seconds % DAY else [(today + timedelta(seconds=seconds),)]
    if found := _MONTH_FIRST_OR_LAST.fullmatch(text):
        first, second = int(found["month"]), int(found["day"])
        orders = {(first, second), (second, first)}
        return sorted(day for order in orders for day in _dated(found["year"], *order, today))
    for pattern in _DATES:
        if found := pattern.fullmatch(text):
            name = found["month"]
            month = int(name) if name.isdigit() else _index(_MONTHS, name) + 1
            return _dated(found["year"], month, int(found["day"]), today)
    if found := _DAY_OF_MONTH.fullmatch(text):
        return _day_of_month(found["which"], int(found["day"]), today)
    return None


def _dated(year: str | None, month: int, day: int, today: date) -> list[Meaning]:
    for candidate in [int(year)] if year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            found = date(candidate, month, day)
            if year or found >= today - _RECENT:
                return [(found,)]
    return []


def _day_of_month(which: str | None, day: int, today: date) -> list[Meaning]:
    for ahead in {None: (0, 1), "이번달": (0,)}.get(which, (1,)):
        years, month = divmod(today.month - 1 + ahead, 12)
        with suppress(ValueError):
            found = date(today.year + years, month + 1, day)
            if which or found >= today:
                return [(found,)]
    return []


def _by_weekday(text: str, today: date) -> list[Meaning]:
    def day(week: int, weekday: int) -> date:
        return today + timedelta(weeks=week, days=weekday - today.weekday())

    if found := re.fullmatch(rf"(?:this|coming|thiscoming|이번|오는)?{_WEEKDAY}", text):
        return [tuple(day(week, _index(_WEEKDAYS, found["weekday"])) for week in (-1, 0, 1))]
    if found := re.fullmatch(rf"(?:next|다음){_WEEKDAY}", text):
        # To some this is the coming Friday, and to others the one in next week.
        weekday = _index(_WEEKDAYS, found["weekday"])
        return [(day(week, weekday),) for week in (0, 1) if day(week, weekday) > today]
    if text in ("주말", "weekend"):
        return [(day(0, 5),), (day(0, 6),)]
    for pattern in _IN_A_WEEK:
        if found := pattern.fullmatch(text):
            week = _WEEKS[found["week"]]
            if found["weekday"]:
                return [(day(week, _index(_WEEKDAYS, found["weekday"])),)]
            return [(day(week, weekday),) for weekday in range(5 if found["weekend"] else 0, 7)]
    return []


def _index(patterns: tuple[str, ...], name: str) -> int:
    return next(index for index, pattern in enumerate(patterns) if re.fullmatch(pattern, name))
