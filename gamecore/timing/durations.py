"""Lengths of time as people type them: `90`, `3m`, `1분 30초`, `한 시간 반`."""

import re
from fractions import Fraction

from gamecore.timing.errors import Code, TimeError
from gamecore.timing.wording import reword

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

_UNITS = {
    name: seconds
    for seconds, names in {
        1: "s sec secs second seconds 초",
        MINUTE: "m min mins minute minutes 분",
        HOUR: "h hr hrs hour hours 시간",
        DAY: "d day days 일",
        WEEK: "w wk wks week weeks 주 주일",
    }.items()
    for name in names.split()
}
_UNIT = "|".join(sorted(_UNITS, key=len, reverse=True))
_NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"
_AND = r",? ?(?:and |하고 ?|그리고 )?"
_PART = re.compile(rf"({_NUMBER})[ -]?({_UNIT})( ?반| and a half)?(?:{_AND}(?=[0-9])|$)")

_KOREAN_DAYS = ("하루", "이틀", "사흘", "나흘", "닷새", "엿새", "이레", "여드레", "아흐레", "열흘")
_IN_DIGITS = {
    **{word: f"{days}일" for days, word in enumerate(_KOREAN_DAYS, 1)},
    r"보름": "15일",
    r"\b(?:a )?fortnight": "2 weeks",
    r"\b(?:a )?(?:couple|pair)(?: of)?": "2",
    r"(?<=[0-9]) more\b": "",
    r"\band (?:an )?half": "and a half",
    r"([0-9]+) (?:and a half|1/2)": r"\1.5",
    r"^(?:(?:a )?half|1/2)(?:[ -]an?\b)?|^반": "0.5",
    r"^(?:(?:a )?quarter|1/4)(?: of)?(?: an?\b)?": "0.25",
    r"^(?:3[ -]quarters|3/4)(?: of)?(?: an?\b)?": "0.75",
    r"^an?": "1",
}
# What people say around a turn's length or an extension.
_BEFORE = re.compile(r"^(?:\+|(?:for|by|with|an extra) |(?:1 ?)?턴(?:당|에|은|마다)? ?)")
_EACH = re.compile(r"^(?:every|each|another) (?=([0-9]|half)?)")
_AFTER = re.compile(
    r"(?: (?:(?:per|a|each) )?(?:turn|move)s?| (?:each|more|longer)"
    r"| ?(?:씩|마다|동안|간격|짜리|만|더|연장|추가|턴|으?로))+$"
)
_LIKE_A_CLOCK = re.compile(r"[0-9]{1,2}\.[0-9]{2}")


def parse_duration(text: str) -> int:
    """Whole seconds; a bare number is seconds. Whether they suit a turn is for `Pace` to say."""
    text = reword(text)
    if re.fullmatch(_NUMBER, text) and not _LIKE_A_CLOCK.fullmatch(text):
        return round(Fraction(text))
    text = _EACH.sub(lambda found: "" if found[1] else "1 ", _BEFORE.sub("", text))
    seconds = seconds_in(_AFTER.sub("", text))
    if seconds is None:
        raise TimeError(Code.UNREADABLE)
    return seconds


def seconds_in(text: str) -> int | None:
    """The length that tidied text gives in units, largest first, or None if it is not one."""
    for words, digits in _IN_DIGITS.items():
        text = re.sub(words, digits, text)
    total = Fraction(0)
    position, last_unit = 0, WEEK + 1
    while part := _PART.match(text, position):
        number, unit, half = part.groups()
        if _UNITS[unit] >= last_unit:
            return None
        position, last_unit = part.end(), _UNITS[unit]
        total += (Fraction(number) + Fraction(1 if half else 0, 2)) * last_unit
    return round(total) if text and position == len(text) else None
