"""A game's manual and commands, its options for practice, and its page in the settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from telegrambot.text import Markup

Options = Mapping[str, Any]


@dataclass(frozen=True)
class ListedCommand:
    """A line of /help, and of Telegram's command menu."""

    name: str
    purpose: str
    listed_in: Literal["group", "private"] = "group"
    """For a game's own command, which of the two lists has it."""


@dataclass(frozen=True)
class Page:
    title: str
    text: Markup
    picture: str | None = None


@dataclass(frozen=True)
class Choice:
    """A button on a room's settings. It carries the value that it sets, not a step."""

    label: str
    chosen: bool
    option: str
    value: Any

    @property
    def code(self) -> str:
        """What its button sends back. A list is shortened to its items' first letters."""
        if isinstance(self.value, list):
            return "".join(f"{item[0]}{item[-1]}" for item in self.value)
        return str(self.value)


@dataclass(frozen=True)
class Guide:
    pages: Callable[[], Mapping[str, Page]]
    """In the current language, by a key fit for a start link. The first is the overview."""
    practice_options: Options
    settings_text: Callable[[Options], Markup]
    choices: Callable[[Options], Sequence[Sequence[Choice]]]
    """Rows of buttons, given the room's options for this game."""
