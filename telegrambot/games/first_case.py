"""What a game provides to show its first case, whose script is in `gamecore.games`."""

from collections.abc import Mapping
from dataclasses import dataclass

from telegrambot.games.base import TelegramGame
from telegrambot.ui import Screens


@dataclass(frozen=True)
class FirstCase:
    game: TelegramGame
    """Sends a guided match's messages in place of the listed game, of which it is a subclass."""
    screens: Screens
    refusals: Mapping[str, str]
    """For the script's objections, as `game.code`. Each says what to tap instead."""
    moral: str
    """The last message's first lines: what was learned, and how a real match differs."""
