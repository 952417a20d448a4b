"""Death Note's computer players."""

from gamecore.ai.base import Level, Strategy
from gamecore.ai.deathnote import easy, hard

STRATEGIES: dict[Level, Strategy] = {Level.EASY: easy.play, Level.HARD: hard.play}
