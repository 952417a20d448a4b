"""Korean particles, whose form depends on how the word before them is said."""

import unicodedata
from enum import Enum, auto

import regex


class _Ending(Enum):
    VOWEL = auto()
    RIEUL = auto()
    CONSONANT = auto()


# Only a word's end matters, and this bounds the work on a long one.
_TAIL = 120
_UNSPOKEN = regex.compile(
    r"</[a-z-]+>|[0-9#*]\ufe0f?\u20e3|[\p{Extended_Pictographic}\p{Default_Ignorable_Code_Point}]"
)
# In "민준(회사)은" the particle follows 민준: an aside in parentheses is not read out.
_ASIDE = regex.compile(r"(?<=[\p{L}\p{N}].*)\([^()]*\)(?=[^\p{L}\p{N}]*$)")
_LAST_SPOKEN = regex.compile(r"(?r)[\p{L}\p{N}]")
_LAST_LATIN_WORD = regex.compile(r"(?:[A-Z]?[a-z]+|[A-Z]+)$")

_FINALS_PER_SYLLABLE = 28
_RIEUL_FINAL = 8

# English spelling says little about sound, so these are the usual cases and known exceptions.
_SAID_WITH_RIEUL = regex.compile(r"le?$")
_SAID_WITH_CONSONANT = regex.compile(
    r"""(?:
        [mn] | ng | mb | [nm]h
      | [aeiouyr] (?:nn?|mm?) e           # Jane, Anne, Jerome
      | ck | [aeiouy] [ckq]               # Jack, Eric, Minseok
      | [aeiouy] (?:bb?|pp?)              # Bob, Philip
      | (?<![aeo]) [aeiouy] tt?           # Matt, Juliet; not Pete or Scout
      | (?<![aeiou]) [ei] gg?             # Greg; not Craig
    )$""",
    regex.VERBOSE,
)
_EXCEPTIONS = {
    _Ending.VOWEL: "akane amane anime ayame ayane chile hajime hermione jaime kaname kazane "
    "kotone me ne le rene ryuk salome selene sesame suzume ume yume",
    _Ending.CONSONANT: "brooke charlotte good park",
}
_BY_EXCEPTION = {word: ending for ending, words in _EXCEPTIONS.items() for word in words.split()}


def particle(word: str, pair: str) -> str:
    """The form of `pair` to write after `word`.

    `pair` gives the form after a consonant, then the form after a vowel: "이/가", "과/와", "이/".
    When the word's sound cannot be known, both are written out: "이(가)", "(으)로".
    """
    after_consonant, after_vowel = pair.split("/")
    ending = _ending(word)
    if ending is None:
        if after_consonant.endswith(after_vowel):
            return f"({after_consonant.removesuffix(after_vowel)}){after_vowel}"
        return f"{after_consonant}({after_vowel})"
    if ending is _Ending.VOWEL or (ending is _Ending.RIEUL and after_consonant.startswith("으")):
        return after_vowel
    return after_consonant


def _ending(word: str) -> _Ending | None:
    text = _ASIDE.sub("", unicodedata.normalize("NFKC", _UNSPOKEN.sub("", word[-_TAIL:])))
    found = _LAST_SPOKEN.search(text)
    if found is None:
        return None
    last, text = found[0], text[: found.end()]
    if last.isdecimal():
        return _syllable_ending("영일이삼사오육칠팔구"[int(last)])
    if "가" <= last <= "힣":
        return _syllable_ending(last)
    name = unicodedata.name(last, "")
    if name.startswith("HANGUL"):
        return _jamo_ending(name)
    if name.startswith(("HIRAGANA", "KATAKANA")):
        return _Ending.CONSONANT if last in "んンっッ" else _Ending.VOWEL
    if name.startswith("CYRILLIC"):
        return _cyrillic_ending(text.lower())
    if name.startswith("LATIN"):
        return _latin_ending(text)
    return None


def _syllable_ending(syllable: str) -> _Ending:
    final = (ord(syllable) - ord("가")) % _FINALS_PER_SYLLABLE
    return {0: _Ending.VOWEL, _RIEUL_FINAL: _Ending.RIEUL}.get(final, _Ending.CONSONANT)


def _jamo_ending(unicode_name: str) -> _Ending:
    """A bare consonant is called by a name that ends in itself: 기역, 리을, 키읔."""
    if "JUNGSEONG" in unicode_name:
        return _Ending.VOWEL
    return _Ending.RIEUL if unicode_name.endswith("RIEUL") else _Ending.CONSONANT


def _cyrillic_ending(text: str) -> _Ending | None:
    if text.endswith(("л", "ль")):
        return _Ending.RIEUL
    if text.endswith(("м", "н")):
        return _Ending.CONSONANT
    return None if text.endswith(("б", "г", "к", "п", "т", "ь")) else _Ending.VOWEL


def _latin_ending(text: str) -> _Ending | None:
    if text[-1] in "éÉ":
        return _Ending.VOWEL  # René, unlike Jane
    found = _LAST_LATIN_WORD.search(regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", text)))
    if found is None:
        return None
    word = found[0].lower()
    if _is_spelled_out(found[0]):
        if word[-1] in "lr":
            return _Ending.RIEUL
        return _Ending.CONSONANT if word[-1] in "mn" else _Ending.VOWEL
    if word in _BY_EXCEPTION:
        return _BY_EXCEPTION[word]
    if _SAID_WITH_RIEUL.search(word):
        return _Ending.RIEUL
    return _Ending.CONSONANT if _SAID_WITH_CONSONANT.search(word) else _Ending.VOWEL


def _is_spelled_out(word: str) -> bool:
    """L, JK and USB are said letter by letter; BOB and JANE are names in capitals."""
    if not regex.search("(?i)[aeiouy]", word):
        return word not in ("Jr", "Sr", "Mr", "Dr", "Ng")
    return word.isupper() and len(word) <= 3 and not regex.fullmatch("[^AEIOU][AEIOU].", word)
