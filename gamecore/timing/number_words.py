"""Numbers in words, rewritten as digits: `twenty-five`, `second of march`, `스무 분`, `삼일`."""

import re

from gamecore.timing.calendar_names import ANY_MONTH, ANY_WEEKDAY


def _counted(words: str, first: int = 1, step: int = 1) -> dict[str, int]:
    return {word: first + index * step for index, word in enumerate(words.split())}


_ONES = _counted("one two three four five six seven eight nine")
_TEENS = _counted(
    "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10
)
_TENS = _counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_CARDINALS = _ONES | _TEENS | _TENS
_ORDINALS = {"thirtieth": 30} | _counted(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
    " fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINAL = re.compile(rf"\b(?:(twenty|thirty)[ -]?)?({'|'.join(_ORDINALS)})\b")
_BEFORE_A_DATE = re.compile(rf"\b(?:the|on|{ANY_MONTH})\.? $")
_AFTER_A_DATE = re.compile(rf" (?:of|{ANY_MONTH}|{ANY_WEEKDAY})\b")
_CARDINAL = re.compile(
    rf"\b(?:({'|'.join(_TENS)})(?:[ -]| and )?(?=(?:{'|'.join(_ONES)})\b)|(oh?[ -]))?"
    rf"({'|'.join(_CARDINALS)})(?=\b|ish\b|[ap]m\b)"
)

_NATIVE_ONES = _counted("한 두 세 네 다섯 여섯 일곱 여덟 아홉")
_NATIVE_TENS = {"스무": 20} | _counted("열 스물 서른 마흔 쉰 예순", 10, 10)
_NATIVE = re.compile(
    rf"(?:({'|'.join(_NATIVE_TENS)}) ?)?(?:({'|'.join(_NATIVE_ONES)}) ?)?(?=[시주분초번턴])"
)
_SINO_DIGITS = _counted("일 이 삼 사 오 육 칠 팔 구")
_SINO_PLACES = {"십": 10, "백": 100, "천": 1000}
# These syllables are parts of many words, and 일 is also "day" and "Sunday". So a number must
# begin a word or follow a word of time, and have a unit after it.
_SINO = re.compile(
    r"(?:(?<![가-힣0-9])|(?<=[시간분월년일전후밤침녁벽낮늘레약터달]))"
    r"((?=[일이삼사오육칠팔구십백천])(?:이?천)?(?:[이삼사오육칠팔구]?백)?"
    r"(?:[이삼사오육칠팔구]?십)?[일이삼사오육칠팔구]?)"
    r"(?<=[일이삼사오육칠팔구십백천])(?= ?(?:[분초시주년]|[월일](?!요일|욜)))"
)
_ODD_MONTHS = {"유월": "6월", "시월": "10월"}
_ODD_MONTH = re.compile(rf"(?<![가-힣0-9])(?:{'|'.join(_ODD_MONTHS)})(?!요일|욜)")


def in_digits(text: str) -> str:
    """Takes lower-case text with single spaces. Every ordinal ends in `th`."""
    text = _CARDINAL.sub(_cardinal, _ORDINAL.sub(_ordinal, text))
    text = _ODD_MONTH.sub(lambda found: _ODD_MONTHS[found[0]], text)
    return _SINO.sub(_sino, _NATIVE.sub(_native, text))


def _ordinal(found: re.Match[str]) -> str:
    tens, word = found.groups()
    before, after = found.string[: found.start()], found.string[found.end() :]
    if word == "second" and not (_BEFORE_A_DATE.search(before) or _AFTER_A_DATE.match(after)):
        return found[0]  # the unit, as in "thirty second turns"
    return f"{_TENS.get(tens, 0) + _ORDINALS[word]}th"


def _cardinal(found: re.Match[str]) -> str:
    tens, oh, word = found.groups()
    return f"{'0' if oh else ''}{_TENS.get(tens, 0) + _CARDINALS[word]}"


def _native(found: re.Match[str]) -> str:
    tens, ones = found.groups()
    return _apart(found, _NATIVE_TENS.get(tens, 0) + _NATIVE_ONES.get(ones, 0))


def _sino(found: re.Match[str]) -> str:
    total = digit = 0
    for syllable in found[0]:
        if syllable in _SINO_PLACES:
            total, digit = total + (digit or 1) * _SINO_PLACES[syllable], 0
        else:
            digit = _SINO_DIGITS[syllable]
    return _apart(found, total + digit)


def _apart(found: re.Match[str], number: int) -> str:
    """The number in digits, kept from running into a digit before it."""
    if not number:
        return found[0]
    return f" {number}" if found.string[: found.start()][-1:].isdigit() else str(number)
