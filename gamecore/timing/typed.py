"""What all the time parsers do first to the text that a person typed."""

import re
import unicodedata

from gamecore.timing.errors import Code, TimeError

MAX_TEXT = 100

_ENGLISH = re.compile(
    r"\b(?:(one)|(two)|(three)|(four)|(five)|(six)"
    r"|(seven)|(eight)|(nine)|(ten)|(eleven)|(twelve))\b"
)
_UNITS = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉")
_TENS = {"": 0, "열": 10, "스물": 20, "스무": 20, "서른": 30, "마흔": 40}
_DIGITS = "일이삼사오육칠팔구"
# Hours are counted in native Korean numbers; minutes and seconds in Sino-Korean ones.
_NATIVE = re.compile(rf"(?=\S)({'|'.join(_TENS)}) ?({'|'.join(_UNITS)})? ?(?=시|주)")
_SINO = re.compile(rf"(?<![\d요내매])(?:([{_DIGITS[1:]}])?(십))?([{_DIGITS}])?(?= ?[분초])")


def tidy(text: str) -> str:
    """Lower case, ASCII digits and single spaces, with number words as digits."""
    if len(text) > MAX_TEXT:
        raise TimeError(Code.TOO_LONG, limit=MAX_TEXT)
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    plain = " ".join(unicodedata.normalize("NFKC", visible).lower().split())
    plain = _ENGLISH.sub(lambda found: str(found.lastindex), plain)
    return _SINO.sub(_sino_number, _NATIVE.sub(_native_number, plain))


def squash(text: str) -> str:
    """Tidied text without commas and spaces, but for one space between two numbers."""
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", re.sub(r"[ ,]+", " ", text))


def _native_number(found: re.Match[str]) -> str:
    tens, unit = found.groups()
    number = _TENS[tens] + (_UNITS.index(unit) + 1 if unit else 0)
    return _apart(found, number)


def _sino_number(found: re.Match[str]) -> str:
    tens, ten, unit = found.groups()
    number = _DIGITS.index(unit) + 1 if unit else 0
    if ten:
        number += 10 * (_DIGITS.index(tens) + 1 if tens else 1)
    return _apart(found, number)


def _apart(found: re.Match[str], number: int) -> str:
    """The number in digits, kept from running into a digit before it."""
    if not number:
        return found[0]
    return f" {number}" if found.string[: found.start()][-1:].isdigit() else str(number)
