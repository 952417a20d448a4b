"""The card pictures: files drawn ahead of time by `python -m telegrambot.art.draw`."""

from pathlib import Path

from gamecore.rules.deathnote import Character
from gamecore.rules.phantom import CARDS

FOLDER = Path(__file__).parent / "pictures"
# The languages that have pictures.
LANGUAGES = tuple(sorted((each.name for each in FOLDER.iterdir() if each.is_dir()), reverse=True))

PICTURES = (
    *(f"deathnote-{card}" for card in (*Character, "blood", "yellow")),
    *(f"phantom-{number}" for number in CARDS),
    "phantom-summary",
)


def picture_language(language: str) -> str:
    """A language without pictures of its own shows the English ones."""
    return language if language in LANGUAGES else "en"


def picture_path(name: str, language: str) -> Path:
    """The JPEG file of one of `PICTURES` in one of `LANGUAGES`."""
    if name not in PICTURES:
        raise ValueError(f"There is no picture named {name!r}.")
    if language not in LANGUAGES:
        raise ValueError(f"There are no pictures in the language {language!r}.")
    return FOLDER / language / f"{name}.jpg"
