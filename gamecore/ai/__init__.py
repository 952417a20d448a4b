"""Computer players: a seat's view in, a move out."""

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, cast

from gamecore.ai.base import Claim, Level, Strategy, Talker
from gamecore.rules.base import Move


def choose(
    game: str,
    level: Level,
    view: Any,
    legal: Sequence[Move],
    generator: Random,
    claims: Sequence[Claim] = (),
) -> Move:
    """One of the legal moves. Each game's package here exports `STRATEGIES`, by level."""
    if level == Level.RANDOM or len(legal) == 1:
        return generator.choice(legal)
    strategy: Strategy = import_module(f"{__name__}.{game}").STRATEGIES[level]
    return strategy(view, legal, claims, generator)


def talker(game: str) -> Talker:
    """For a game with questioning, whose package has a `talk` module."""
    return cast(Talker, import_module(f"{__name__}.{game}.talk"))
