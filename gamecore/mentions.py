"""Finds a person's name in a text, where it stands as a word of its own."""

from collections.abc import Collection

import regex

from gamecore.names import PLACEHOLDER

# These scripts put no spaces between words, so a neighbour says nothing there.
_LETTER = r"[[\p{L}\p{M}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]"
_WORD_EDGE = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
# Korean writes these straight after a name.
_ENDINGS = (
    "님 씨 이 가 은 는 을 를 의 도 만 과 와 랑 아 야 나 에 에게 한테 께 서 로 으로 하고 "
    "보다 처럼 부터 까지 마저 조차 밖에 뿐 때문 라고 라는 란 다 고 며 인데 "
    "임 였다 였음 입니다 예요 에요"
)
_ENDING = f"(?:{'|'.join(_ENDINGS.split())})"
_DIRECTION_MARK = "\u200e"


def without(known_as: Collection[str], text: str, *, sparing: Collection[str] = ()) -> str:
    """The text with 👤 for these names. `Al` is not in `Alice`, nor in a spared `Al 2`."""
    gone = _as_typed(known_as) - _as_typed(sparing)
    if not any(name in text for name in gone):
        return text
    return regex.sub(
        rf"(?V1){_WORD_EDGE}\L<names>(?={_ENDING}{{0,3}}{_WORD_EDGE})",
        lambda found: PLACEHOLDER if found[0] in gone else found[0],
        text,
        names=gone | _as_typed(sparing),
    )


def distinctive(known_as: Collection[str]) -> set[str]:
    """Those that would not turn up by chance, as a number or a single letter does."""
    return {name for name in _as_typed(known_as) if len(name) > 1 and not name.isdigit()}


def _as_typed(known_as: Collection[str]) -> set[str]:
    return {name.strip(_DIRECTION_MARK) for name in known_as} - {""}
