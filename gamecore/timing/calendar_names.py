"""The names of weekdays and months, as patterns."""

import re

WEEKDAYS = (
    "월(?:요일|욜)?|mon(?:day)?",
    "화(?:요일|욜)?|tue(?:sday|s)?",
    "수(?:요일|욜)?|wed(?:nesday|s)?",
    "목(?:요일|욜)?|thu(?:rsday|rs|r)?",
    "금(?:요일|욜)?|fri(?:day)?",
    "토(?:요일|욜)?|sat(?:urday)?",
    "일(?:요일|욜)?|sun(?:day)?",
)
MONTHS = (
    *("jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?"),
    *("aug(?:ust)?", "sep(?:tember|t)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"),
)
ANY_WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
ANY_MONTH = f"(?:{'|'.join(MONTHS)})"


def weekday_number(name: str) -> int:
    """Monday is 0."""
    return _index(WEEKDAYS, name)


def month_number(name: str) -> int:
    return int(name) if name.isdigit() else _index(MONTHS, name) + 1


def _index(patterns: tuple[str, ...], name: str) -> int:
    return next(index for index, pattern in enumerate(patterns) if re.fullmatch(pattern, name))
