"""Names as the bot shows them: cleaned, short, and easy to tell apart.

The results are plain text. Escaping them for HTML or CSV is the job of whoever shows them.
"""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from itertools import count
from zlib import crc32

import regex

NAME_LIMIT = 20
PLACEHOLDER = "👤"
COMPUTER_MARK = "🤖"

# Far more than Telegram allows in a name or title; bounds the work on any other source.
_READ_AT_MOST = 2000
_LEFT_TO_RIGHT = "\u200e"

# The board's own marks, and the emoji that pass for them. The pirate flag is built on ☠.
_RESERVED = regex.compile(r"(?:[🤖💀🔒👑🔐🔏]|(?<!🏴\u200d)☠)\ufe0f?")
_BLANKS = regex.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0\U0001d159]+")
_INVISIBLE = regex.compile(
    r"""
    (?P<needed>
        🏴 \U000e0067\U000e0062 [\U000e0061-\U000e007a]{3} \U000e007f  # England, Scotland, Wales
      | [0-9\#*] \ufe0f? \u20e3                                        # keycaps
      | (?<=\p{Extended_Pictographic}) \ufe0f
      | (?<=\p{Extended_Pictographic} [\ufe0f\p{Emoji_Modifier}]?)
        \u200d (?=\p{Extended_Pictographic})
      | (?<=\p{Arabic}) \u200c (?=\p{Arabic})                          # Persian spelling
      | (?<=\p{ccc=Virama}) [\u200c\u200d] (?=\p{L})                   # Indic spelling
    )
    | [\p{C}\p{Default_Ignorable_Code_Point}\ufffc\ufffd]
    """,
    regex.VERBOSE,
)
_ZALGO = regex.compile(
    r"""
      (?<=^|\ ) \p{M}+                                   # on no letter at all
    | [\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]{3,}
    | (?<=\p{M}{4}) \p{M}+                               # more than any script needs
    | (?<=(\p{M})) \1+
    """,
    regex.VERBOSE,
)
# Telegram finds these in plain text, so escaping does not help; a look-alike sign does.
_TAPPABLE = regex.compile(
    r"""
      (?<![A-Za-z0-9<]) / (?=[\p{L}\p{N}_/])
    | [@\#] (?=[\p{L}\p{N}_])
    | \$ (?=[A-Z])
    | (?<=[^\ .]) \. (?=\p{L}\w|\d)
    """,
    regex.VERBOSE,
)
_HARMLESS = {"/": "∕", "@": "＠", "#": "＃", "$": "＄", ".": "․"}
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_GRAPHEME = regex.compile(r"\X")

_UNSEEN = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]")
_HOMOGLYPHS = str.maketrans(
    "АВЕКМНОРСТУХЅІЈӀаеорсухѕіјһԁԛԝӏ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχ" + "ıɑɡI1|0∕",
    "ABEKMHOPCTYXSlJlaeopcyxsijhdqwl" + "ABEZHlKMNOPTYXaikvopux" + "iaglllo/",
)

_COMPUTER_NAMES = {
    "ko": "망고 자두 호두 모과 유자 앵두 살구 참외 딸기 포도 수박 감귤 "
    "곶감 약과 호떡 꿀떡 만두 팥죽 식혜 군밤 쿠키 푸딩 젤리 와플",
    "en": "Mango Peach Cookie Waffle Plum Pretzel Cherry Donut Fig Toffee Lemon Bagel "
    "Papaya Biscuit Grape Nacho Apricot Pudding Coconut Scone Jelly Truffle Walnut Popcorn",
    "ja": "もも だんご みかん おはぎ ゆず あんず くるみ わらび いちご すもも かりん ざくろ "
    "あずき きなこ もなか ようかん せんべい どらやき たいやき プリン ラムネ カステラ メロン ぶどう",
}


class Manner(StrEnum):
    """How a computer player speaks. These are stored."""

    POLITE = "polite"
    BLUNT = "blunt"
    PLAYFUL = "playful"
    NERVOUS = "nervous"
    PRECISE = "precise"
    GRAND = "grand"


def clean_name(raw: str, limit: int = NAME_LIMIT) -> str:
    """One safe, visible line of at most `limit` graphemes and `2 * limit` code points.

    Right-to-left text is fenced by two left-to-right marks, so that it cannot reorder the
    sentence around it.
    """
    text = _BLANKS.sub(" ", _RESERVED.sub("", raw[:_READ_AT_MOST]))
    # Dropping one character can expose another, such as a joiner that now joins nothing.
    while (plainer := _without_noise(_RESERVED.sub("", text))) != text:
        text = plainer
    text = _TAPPABLE.sub(lambda sign: _HARMLESS[sign[0]], text)
    return _fit(text, limit, 2 * limit) or PLACEHOLDER


def clean_line(raw: str) -> str:
    """As `clean_name`, for a sentence: it is not cut, may be empty, and keeps every emoji."""
    text = _BLANKS.sub(" ", raw[:_READ_AT_MOST])
    while (plainer := _without_noise(text)) != text:
        text = plainer
    text = _TAPPABLE.sub(lambda sign: _HARMLESS[sign[0]], text)
    return _fit(text, _READ_AT_MOST, _READ_AT_MOST)


def unique_label(name: str, taken: Iterable[str]) -> str:
    """The cleaned `name`, numbered from 2 if people could mistake it for a label in `taken`."""
    seen = {look for label in taken for look in _looks(label)}
    numbers = count(2)
    label = name
    while not seen.isdisjoint(_looks(label)):
        suffix = f" {next(numbers)}"
        bare = name.strip(_LEFT_TO_RIGHT)
        label = _fit(bare, NAME_LIMIT - len(suffix), 2 * NAME_LIMIT - len(suffix)) + suffix
    return label


def computer_label(language: str, taken: Iterable[str]) -> str:
    """The first computer player's name that nobody at the table has, person or computer."""
    labels = list(taken)
    seen = {look for label in labels for look in _looks(label.removeprefix(COMPUTER_MARK))}
    names = _COMPUTER_NAMES.get(language[:2].lower(), _COMPUTER_NAMES["en"]).split()
    name = next((name for name in names if seen.isdisjoint(_looks(name))), names[0])
    return unique_label(f"{COMPUTER_MARK} {name}", labels)


def manner_of(label: str) -> Manner:
    """It goes with the name, so it says nothing of the cards. Names take the manners in turn."""
    if not label.startswith(f"{COMPUTER_MARK} "):
        return Manner.POLITE  # A stand-in must not be rude in a person's name.
    name, manners = label.removeprefix(f"{COMPUTER_MARK} "), list(Manner)
    listed = (names.split() for names in _COMPUTER_NAMES.values())
    place = next((names.index(name) for names in listed if name in names), crc32(name.encode()))
    return manners[place % len(manners)]


def played_by_computer(label: str) -> str:
    """A person's label, where a computer player speaks or acts for them."""
    return f"{label} {COMPUTER_MARK}"


def _without_noise(text: str) -> str:
    text = _INVISIBLE.sub(lambda found: found["needed"] or "", text)
    text = _ZALGO.sub("", unicodedata.normalize("NFD", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def _fit(text: str, graphemes: int, code_points: int) -> str:
    """Cut to both limits, then fence if needed. Empty when nothing of the text would be left."""
    if _RIGHT_TO_LEFT.search(text):
        graphemes, code_points = graphemes - 2, code_points - 2
    parts = _GRAPHEME.findall(text)
    if len(parts) > graphemes or len(text) > code_points:
        parts = parts[: max(graphemes - 1, 0)]
        while parts and sum(map(len, parts)) >= code_points:
            parts.pop()
        text = "".join(parts).rstrip(" …\u200c\u200d") + "…" if parts else ""
    return f"{_LEFT_TO_RIGHT}{text}{_LEFT_TO_RIGHT}" if _RIGHT_TO_LEFT.search(text) else text


def _looks(label: str) -> set[str]:
    """What a label reads as and what it looks like: `I` reads as `i`, but looks like `l`."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKC", label))
    return {plain.casefold(), plain.translate(_HOMOGLYPHS).casefold()}


def clean_label(raw: str) -> str:
    """A label from a record, which may keep the mark of a computer player."""
    if raw.startswith(f"{COMPUTER_MARK} "):
        return f"{COMPUTER_MARK} {clean_name(raw)}"
    return clean_name(raw)
