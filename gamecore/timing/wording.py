"""Rewrites the many ways to say a thing as the one way that the parsers read.

Only words that cannot change the meaning are dropped. With any other, the text is refused.
"""

import re

from gamecore.timing.calendar_names import ANY_MONTH
from gamecore.timing.japanese import from_japanese
from gamecore.timing.typed import tidy

_FILLERS = {
    r"[ .!?~]+$": "",
    r"\b(?:around|about|approx(?:imately)?|roughly|exactly|sharp|or so|please|pls)\b": "",
    r"^(?:let['’]?s )?(?:start|begin)(?:s|ing|ning)?\b|\blater(?= to(?:day|night)| this)": "",
    r"(?:(?<=[0-9])|(?<=[ap]m)|(?<=noon)|(?<=night)|\b)-?ish\b": "",
    r"(?:^| )(?:약|대략|딱) ?|(?:쯤|즈음|정도|무렵|정각|(?<=[시분반오정0-9])[경께])에?": " ",
    r"(?:에|으?로)? ?(?:시작(?:해요?|하자)?|하자|해요|해 ?줘|해 ?주세요|어때요?|입니다) *$": "",
    r"(?<=[시분반에뒤후])요 *$": "",
}
_CLOCKS = {
    r"\bin the (?=[ap]\.?m\b)": "",
    r"(?<![a-z])([ap])\.? ?m\b\.?": r"\1m",
    r"(?<=[0-9])([ap])\b|(?<=[0-9]) (p\b|a$)": r"\1\2m",
    r"(?<![0-9])(?<![0-9k] )\bam ?(?=[0-9])": "오전 ",
    r"(?<![0-9])(?<![0-9k] )\bpm ?(?=[0-9])": "오후 ",
    r"\bmid[ -](?=night|day)": "mid",
    r"\b(?:at|in(?: the)?) (?=night|morning|afternoon|evening)": "",
    r"\b(?:tonite|this night)\b": "tonight",
    r"\b(?:to(?=night)|this (?=morning|afternoon|evening))": "today ",
    r"\b(morning|afternoon|evening|night) of\b": r"\1",
    r"\bfor (?=[0-9:.]+ ?[ap]m)|@ ?": "at ",
    r"(?:좀|조금) ?(?=이따)": "",
    r"(?:오늘 ?)?이따가? ?(?=(?:오[전후]|저녁|밤|낮)? ?[0-9]+ ?(?:시(?!간)|:))": "오늘 ",
}
_DAYS = {
    r"\b(?:tomm?orr?ow|tmrw?|tmw|tomo)\b": "tomorrow",
    r"모래": "모레",
    r"(?:돌아|다가)오는": "오는",
    r"(?<=요일) ?날|(?<=[0-9]일) ?날": "",
    r"\bupcoming\b": "coming",
    r"\bweek-end\b": "weekend",
    r"\bweek['’]s\b": "week",
    rf"\b(on|the) ([0-9]{{1,2}})(?=$|,| (?!of\b|{ANY_MONTH}\b|[ap]m|[-/.]))": r"\1 \2th",
    r" [-–] (?=[0-9]+(?::| ?[ap]m))(?<=[0-9]{4} . )": " ",
    r"\b(?:christmas|xmas) eve\b|크리스마스 ?이브": "12월 24일",
    r"\b(?:christmas|xmas)(?: day)?\b|크리스마스|성탄절": "12월 25일",
    r"\bnew year['’]?s eve\b": "12월 31일",
    r"\bnew year['’]?s day\b|신정|새해 첫날": "1월 1일",
}
_FROM_NOW = {
    r"(?<=[분간반초일주루틀흘]) ?(?:이따가?|있다가?|지나서|(?:이내|안|내(?![일내]))에?)": " 뒤",
    r"^이따가? ?(?=.*[뒤후])": "",
    r"^지금(?:으로)?부터 ?(.*[뒤후].*)": r"\1",
    r"^지금(?:으로)?부터 ?(.+)": r"\1 뒤",
    r"\b(?:hence|from right now)\b": "from now",
    r"^within\b": "in",
    r"^(in .+?)(?:['’]s?)? time$": r"\1",
    r"^in ([1-5]?[05])$": r"in \1 min",
}
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (_FILLERS | _CLOCKS | _DAYS | _FROM_NOW).items()
]


def reword(text: str) -> str:
    """Tidied text, without fillers and with short forms written out."""
    text = tidied = from_japanese(tidy(text))
    for pattern, replacement in _REWRITES:
        text = " ".join(pattern.sub(replacement, text).split())
    # A bare number could be anything, but `around 8` and `8ish` are times of day.
    return f"at {text}" if text.isdigit() and re.search("[a-z]", tidied) else text
