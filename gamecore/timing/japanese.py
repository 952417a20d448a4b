"""Rewrites Japanese times in the Korean that the parsers read, word for word.

Both languages build a time in the same order: `明日の午後9時半` is `내일 오후 9시 반`. A word that
is not listed stays as it is, so the text is refused rather than misread.
"""

import re
import unicodedata

_JAPANESE = re.compile(r"[、-ヿ一-鿿､]")
_DIGITS = "一二三四五六七八九"
_NUMERAL = re.compile(
    rf"(?<![0-9〇十百千{_DIGITS}])(?=[十{_DIGITS}])"
    rf"(?:([{_DIGITS[1:]}])?(十))?([{_DIGITS}])?(?=[秒分時日週月回]|ターン)"
)
# Listings count on past midnight: 金曜25時 is 1 a.m. in Friday's night.
_PAST_MIDNIGHT = re.compile(r"(?:(?:深夜|夜中|夜|晩)の? ?)?(?<![0-9:])2([5-9])(?=時(?!間)|:)")
_UNCLEAR = "_"  # No parser reads past it.
_PHRASES = {
    r"(?:お願いします|おねがいします|です|はどう(?:ですか)?)[。!?]*$": "",
    r"今夜|今晩|こんや": "今日 夜",
    r"毎晩|毎夜": "毎日 夜",
    r"([今毎])朝": r"\1日 朝",
    r"明([朝晩])": r"明日 \1",
    # People disagree on whether these are noon or midnight, so that is asked.
    r"午後 ?(?=12時)": "",
    r"午前 ?(?=12[時:])": _UNCLEAR,
    # In `21時 3分`, the minutes could as well be a turn's length.
    r"(?<=時) (?=[0-9]分)": f" {_UNCLEAR} ",
    # Two days, though Korean has 내일모레 for the second alone.
    r"(?<=[日たす])[ 、,・と]*(?=明後日|あさって)": _UNCLEAR,
    r"(?i)(?<=[^ -~])(?=[ap]m ?[0-9])": " ",
    r"(?<=[0-9時分半])[ー―]": "~",
    r"^(?:あと|後|もう) ?(?=[0-9半])(.*?)で?$": r"+\1",
    r"(?<=[時分半秒間日])で$": "",
}
_WORDS = {
    word: korean
    for korean, words in {
        "오늘": "今日 本日 きょう",
        "내일": "明日 あした あす",
        "모레": "明後日 あさって",
        "어제": "昨日 きのう",
        "그제": "一昨日 おととい",
        "이번주": "今週",
        "다음주": "来週",
        "다다음주": "再来週",
        "이번달": "今月",
        "다음달": "来月",
        "다음": "次の 今度の",
        "다음날": "翌日 翌",
        "주말": "週末",
        "매일": "毎日",
        "매주": "毎週",
        "요일": "曜日 曜",
        **dict(zip("월화수목금토일", "月火水木金土日", strict=True)),
        "오전": "午前",
        "오후": "午後",
        "정오": "正午",
        "새벽": "早朝",
        "아침": "朝",
        "낮": "昼 お昼",
        "저녁": "夕方",
        "밤": "夜 晩 深夜 夜中",
        "년": "年",
        "주": "週間 週",
        "시간": "時間",
        "시": "時",
        "분": "分間 分",
        "초": "秒間 秒",
        "반": "半",
        "회": "回",
        "턴": "ターン",
        "씩": "ずつ",
        "마다": "ごと",
        "만": "だけ",
        "연장": "延長",
        "뒤": "後",
        "지금부터 ": "今から",
        "부터 ": "から",
        "까지": "まで までに",
        "에": "に",
        "쯤": "頃 ごろ くらい ぐらい",
        "정각": "ちょうど",
        "시작": "開始 スタート",
        " ": "の は",
        ", ": "、 ・ と",
        ".": "。",
        "~": "〜",
    }.items()
    for word in words.split()
} | {"日間": "일", "今週末": "이번주말", "来週末": "다음주말"}
_WORD = re.compile("|".join(sorted(_WORDS, key=len, reverse=True)))


def from_japanese(text: str) -> str:
    """Any other text comes back unchanged."""
    if not _JAPANESE.search(text):
        return text
    text = _NUMERAL.sub(_numeral, " ".join(unicodedata.normalize("NFKC", text).split()))
    for pattern, replacement in _PHRASES.items():
        text = re.sub(pattern, replacement, text)
    text = _PAST_MIDNIGHT.sub(lambda found: f"夜{int(found[1]) - 4}", text)
    return " ".join(_WORD.sub(lambda found: _WORDS[found[0]], text).split())


def _numeral(found: re.Match[str]) -> str:
    tens, ten, ones = found.groups()
    return str((10 * (_digit(tens) or 1) if ten else 0) + _digit(ones))


def _digit(numeral: str | None) -> int:
    return _DIGITS.index(numeral) + 1 if numeral else 0
