"""The card pictures: files drawn ahead of time by `python -m telegrambot.art.draw`."""

from pathlib import Path

from gamecore.rules.deathnote import Character
from gamecore.rules.phantom import CARDS

FOLDER = Path(__file__).parent / "pictures"
LANGUAGES = ("ko", "en")

PICTURES = (
    *(f"deathnote-{card}" for card in (*Character, "blood", "yellow")),
    *(f"phantom-{number}" for number in CARDS),
    "phantom-summary",
)


def picture_path(name: str, language: str) -> Path:
    """The JPEG file of one of `PICTURES` in one of `LANGUAGES`."""
    if name not in PICTURES:
        raise ValueError(f"There is no picture named {name!r}.")
    if language not in LANGUAGES:
        raise ValueError(f"There are no pictures in the language {language!r}.")
    return FOLDER / language / f"{name}.jpg"
