"""Days: every date that `내일`, `next fri` or `03/04` could mean. Weeks begin on Monday."""

import re
from contextlib import suppress
from datetime import date, timedelta

from gamecore.timing.calendar_names import ANY_MONTH, ANY_WEEKDAY, month_number, weekday_number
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
_WEEKS = {
    "이번주": 0,
    "금주": 0,
    "다음주": 1,
    "담주": 1,
    "차주": 1,
    "다다음주": 2,
    "thisweek": 0,
    "nextweek": 1,
    "weekafternext": 2,
}
_MONTHS_AHEAD = {"이번달": 0, "thismonth": 0, "다음달": 1, "담달": 1, "nextmonth": 1}

_WEEKDAY = rf"(?P<weekday>{ANY_WEEKDAY})\.?"
_WEEK = rf"(?P<week>{'|'.join(_WEEKS)})"
_MONTH_NAME = rf"(?P<month>{ANY_MONTH})\.?"
_MONTH = r"(?P<month>[0-9]{1,2})"
_DAY = r"(?P<day>[0-9]{1,2})"
_YEAR = r"(?P<year>[12][0-9]{3})"
_TH = r"(?:st|nd|rd|th)"

_FILLERS = re.compile(r"^(?:on|by|until|from|for|at(?=[0-9]+[a-z]))?(?:the)?|(?:에|까지|부터)$")
_FROM_NOW = re.compile(r"(?:in|after|\+) ?(.+)|(.+?) ?(?:뒤|후|이후|있다가|later|from ?now) ?에?")
_FROM_A_DAY = re.compile(r"(.+?)(?:from|after|(?<=week)on)(.+)")
_MONTH_FIRST_OR_LAST = re.compile(rf"{_MONTH}[-./]{_DAY}(?:[-./]{_YEAR}|/(?P<yy>[0-9]{{2}}))?\.?")
_DATES = (
    re.compile(rf"{_YEAR}[-./ ]{_MONTH}[-./ ]{_DAY}[.t]?"),
    re.compile(rf"(?:{_YEAR}년)?{_MONTH}월{_DAY}일?"),
    re.compile(rf"{_MONTH_NAME}(?:the|[-/])?{_DAY}{_TH}?(?:(?: |of)?{_YEAR})?"),
    re.compile(rf"{_DAY}(?:{_TH}|[-./])?(?:of)?{_MONTH_NAME}{_YEAR}?"),
)
_WHICH_MONTH = rf"(?P<which>{'|'.join(_MONTHS_AHEAD)})"
_DAY_OF_MONTH = (
    re.compile(rf"{_WHICH_MONTH}?(?:on)?(?:the)?{_DAY}(?:일|{_TH})"),
    re.compile(rf"{_DAY}{_TH}(?:of)?{_WHICH_MONTH}"),
)
_IN_A_WEEK = (
    re.compile(rf"{_WEEK}(?:on|의)?(?:{_WEEKDAY}|(?P<weekend>주?말|end))?"),
    re.compile(rf"{_WEEKDAY}(?:of)?(?:the)?{_WEEK}"),
)
_NTH = {"첫": 1, "첫번": 1, "둘": 2, "셋": 3, "넷": 4, "다섯": 5}
_IN_MONTH = rf"(?:(?P<month>{ANY_MONTH}|[0-9]{{1,2}}(?=월))월?|{_WHICH_MONTH})"
_NTH_WEEKDAY = (
    re.compile(rf"(?:(?P<nth>[1-5]){_TH}|last){_WEEKDAY}(?:of|in){_IN_MONTH}"),
    re.compile(rf"{_IN_MONTH}의?(?:(?P<nth>[1-5]|{'|'.join(_NTH)})번?째|마지막){_WEEKDAY}"),
)
_WHOLE_WEEKS = re.compile(r"(?:weeks?|wks?|주일?)(?:뒤|후|이후|later|fromnow)?에?$")
_JUST_A_WEEKDAY = re.compile(rf"\(?{_WEEKDAY}\)?")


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
    found = _FROM_A_DAY.fullmatch(text)
    if found and (seconds := seconds_in(found[1])) and not seconds % DAY:
        return _later(read_day(found[2], today), seconds, today)
    return _weekday_and_date(text, today)


def _later(meanings: list[Meaning] | None, seconds: int, today: date) -> list[Meaning] | None:
    """`a week from friday`."""
    if seconds > MAX_DAYS_AHEAD * DAY:
        raise TimeError(Code.TOO_FAR, days=MAX_DAYS_AHEAD)
    if not meanings:
        return meanings
    firsts = (next((day for day in days if day >= today), days[-1]) for days in meanings)
    return [(day + timedelta(seconds=seconds),) for day in firsts]


def _weekday_and_date(text: str, today: date) -> list[Meaning] | None:
    """`Tuesday Jan 5` or `1월 8일 (금)`: the date, if it falls on the weekday that is beside it."""
    for cut in range(1, len(text)):
        for weekday, rest in ((text[:cut], text[cut:]), (text[cut:], text[:cut])):
            plain, in_a_week = _JUST_A_WEEKDAY.fullmatch(weekday), _by_weekday(weekday, today)
            meanings = _one_day(_FILLERS.sub("", rest), today) if plain or in_a_week else None
            if meanings is None:
                continue
            dates = [day for days in meanings for day in days]
            if not plain:
                return [(day,) for day in dates if any(day in days for days in in_a_week)]
            number = weekday_number(plain["weekday"])
            if _WHOLE_WEEKS.search(rest):  # `friday in 2 weeks` names a week, not a date
                return [(day + timedelta(days=number - day.weekday()),) for day in dates]
            return [(day,) for day in dates if day.weekday() == number]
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
        year = found["year"] or (found["yy"] and f"20{found['yy']}")
        return sorted(day for order in orders for day in _dated(year, *order, today))
    for pattern in _DATES:
        if found := pattern.fullmatch(text):
            return _dated(found["year"], month_number(found["month"]), int(found["day"]), today)
    for pattern in _DAY_OF_MONTH:
        if found := pattern.fullmatch(text):
            return _day_of_month(found["which"], int(found["day"]), today)
    for pattern in _NTH_WEEKDAY:
        if found := pattern.fullmatch(text):
            return _nth_weekday(found, today)
    return None


def _nth_weekday(found: re.Match[str], today: date) -> list[Meaning]:
    """`first friday of march`, `다음 달 마지막 토요일`."""
    ahead = _MONTHS_AHEAD.get(found["which"])
    month = month_number(found["month"]) if ahead is None else (today.month + ahead - 1) % 12 + 1
    if not 1 <= month <= 12:
        return []
    first = date(today.year + (month < today.month), month, 1)
    days = [first + timedelta(days=offset) for offset in range(31)]
    weekday = weekday_number(found["weekday"])
    same: list[Meaning] = [(day,) for day in days if (day.month, day.weekday()) == (month, weekday)]
    if not found["nth"]:
        return same[-1:]
    nth = _NTH.get(found["nth"]) or int(found["nth"])
    return same[nth - 1 : nth]


def _dated(year: str | None, month: int, day: int, today: date) -> list[Meaning]:
    for candidate in [int(year)] if year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            found = date(candidate, month, day)
            if year or found >= today - _RECENT:
                return [(found,)]
    return []


def _day_of_month(which: str | None, day: int, today: date) -> list[Meaning]:
    for ahead in (_MONTHS_AHEAD[which],) if which else (0, 1):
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
        return [tuple(day(week, weekday_number(found["weekday"])) for week in (-1, 0, 1))]
    if found := re.fullmatch(rf"(?:next|다음){_WEEKDAY}", text):
        # To some this is the coming Friday, and to others the one in next week.
        weekday = weekday_number(found["weekday"])
        return [(day(week, weekday),) for week in (0, 1) if day(week, weekday) > today]
    if found := re.fullmatch(rf"{_WEEKDAY}afternext", text):
        weekday = weekday_number(found["weekday"])
        return [(day(week + 1, weekday),) for week in (0, 1) if day(week, weekday) > today]
    if text in ("주말", "weekend"):
        return [(day(0, 5),), (day(0, 6),)]
    for pattern in _IN_A_WEEK:
        if found := pattern.fullmatch(text):
            week = _WEEKS[found["week"]]
            if found["weekday"]:
                return [(day(week, weekday_number(found["weekday"])),)]
            return [(day(week, weekday),) for weekday in range(5 if found["weekend"] else 0, 7)]
    return []
