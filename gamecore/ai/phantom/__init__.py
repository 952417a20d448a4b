"""Computer players for Tricks and the Phantom."""

from gamecore.ai.base import Level, Strategy
from gamecore.ai.phantom import easy, hard

STRATEGIES: dict[Level, Strategy] = {Level.EASY: easy.choose, Level.HARD: hard.choose}
