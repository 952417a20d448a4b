"""What all the time parsers do first to the text that a person typed."""

import re
import unicodedata

from gamecore.timing.errors import Code, TimeError
from gamecore.timing.number_words import in_digits

MAX_TEXT = 100


def tidy(text: str) -> str:
    """Lower case, ASCII digits and single spaces, with number words as digits."""
    if len(text) > MAX_TEXT:
        raise TimeError(Code.TOO_LONG, limit=MAX_TEXT)
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return in_digits(" ".join(unicodedata.normalize("NFKC", visible).lower().split()))


def squash(text: str) -> str:
    """Tidied text without commas and spaces, but for one space between two numbers."""
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", re.sub(r"[ ,]+", " ", text))
