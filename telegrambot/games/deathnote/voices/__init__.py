"""The words of computer players, in each manner of speaking."""

from telegrambot.games.deathnote.voices.wording import PHRASEBOOKS, words

__all__ = ["PHRASEBOOKS", "words"]
