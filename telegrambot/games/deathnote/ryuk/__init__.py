"""Ryuk, the Shinigami: bored, amused and fond of apples."""

from telegrambot.games.deathnote.ryuk.commentary import Commentary, commentary
from telegrambot.games.deathnote.ryuk.voice import commentary_on, says, says_in_paper, says_one_of

__all__ = ["Commentary", "commentary", "commentary_on", "says", "says_in_paper", "says_one_of"]
