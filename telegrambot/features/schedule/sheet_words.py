"""The words with which people cancel a sheet, skip a week, or say which weeks they mean."""

import re

_CANCEL = re.compile(
    r"を?(?:キャンセル|中止|取り?消し?|削除)(?:する|して)?"
    r"|(?:취소|삭제)\w*|\b(?:cancel|delete|call off)\b",
    re.I,
)
_SKIP = re.compile(
    r"(?:건너 ?[뛰뜀]|스킵|쉬[기어자])\w*|を?(?:スキップ|お?休み)(?:する|して)?|\bskip\b", re.I
)
_ONLY_THIS_WEEK = re.compile(
    r"이번 ?주에?만|이번(?: ?한 ?번)?만|今[週回](?:だけ|のみ)"
    r"|\b(?:(?:just|only) (?:for )?this (?:week|once|time)|(?:for )?this (?:week|time) only)\b",
    re.I,
)
_AS_FOR_THIS_WEEK = re.compile(rf"{_ONLY_THIS_WEEK.pattern}|이번 ?주(?:에?는|엔)|今週は", re.I)
_THIS_WEEK = re.compile(rf"{_AS_FOR_THIS_WEEK.pattern}|이번 ?주|今週の?|\bthis week\b", re.I)
_FILLERS = re.compile(
    r"예약|일정|게임|予約|対戦|[.!~。！]+$|\b(?:the|this|it|match|game|please)\b", re.I
)


def calls_off(text: str) -> bool:
    return bool(_CANCEL.search(text)) or skips(text)


def skips(text: str) -> bool:
    return bool(_SKIP.search(text))


def says_only(text: str) -> bool:
    """Not so `이번 주는 토요일`, with which anybody might plan a match of their own."""
    return bool(_ONLY_THIS_WEEK.search(text))


def without_verbs(text: str) -> str:
    return _FILLERS.sub(" ", _SKIP.sub(" ", _CANCEL.sub(" ", text)))


def take_this_week_only(text: str) -> tuple[str, bool]:
    """The text without `just this week`, and whether it said so."""
    return _take(_AS_FOR_THIS_WEEK, text)


def take_this_week(text: str) -> tuple[str, bool]:
    """As `take_this_week_only`, for a cancellation, where a plain `this week` says as much."""
    return _take(_THIS_WEEK, text)


def _take(words: re.Pattern[str], text: str) -> tuple[str, bool]:
    rest, count = words.subn(" ", text)
    return (rest.strip(" ,、\u3000"), True) if count else (text, False)
