"""Matching typed text whatever its case and accents, in the same way on every database.

SQLite's LIKE knows only the case of ASCII letters, and PostgreSQL's depends on its locale.
"""

import unicodedata
from collections import defaultdict
from functools import cache
from itertools import chain

# ASCII to Cyrillic, more Latin and Greek, and what `names.clean_name` puts for signs like @ and /.
_LETTERS = (range(0x21, 0x590), range(0x1E00, 0x2000), range(0xFF01, 0xFF5F), (0x2024, 0x2215))
_UNDECOMPOSED = {"∕": "/", "ı": "i", "ø": "o", "ł": "l", "đ": "d", "ς": "σ"}


def pattern(text: str) -> str:
    """For a `__regex` lookup, or for `re`. It finds the text anywhere."""
    return "".join(map(_any_spelling, " ".join(unicodedata.normalize("NFC", text).split())))


def _any_spelling(character: str) -> str:
    spellings = {character, *_spellings().get(_plain(character), ())}
    escaped = (f"\\{one}" if one.isascii() and not one.isalnum() else one for one in spellings)
    return f"[{''.join(sorted(escaped))}]"


def _plain(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).lower()
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return _UNDECOMPOSED.get(bare, bare)


@cache
def _spellings() -> dict[str, list[str]]:
    found = defaultdict(list)
    for character in map(chr, chain(*_LETTERS)):
        if character.isprintable():
            found[_plain(character)].append(character)
    return found
