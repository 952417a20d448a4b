"""The computer players. A real game's are in gamecore/ai/<game>/."""

from collections.abc import Sequence
from random import Random

from gamecore.ai.base import Claim, Level, Strategy
from gamecore.rules.base import Move
from tests.example_game.rules import View


def easy(view: View, legal: Sequence[Move], claims: Sequence[Claim], generator: Random) -> Move:
    return generator.choice(legal)


def hard(view: View, legal: Sequence[Move], claims: Sequence[Claim], generator: Random) -> Move:
    """It leans to high numbers, but not so far that it can be foreseen."""
    return generator.choices(legal, weights=[move["number"] ** 2 for move in legal])[0]


STRATEGIES: dict[Level, Strategy] = {Level.EASY: easy, Level.HARD: hard}
