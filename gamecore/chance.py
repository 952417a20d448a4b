"""Shuffles and deals, drawn outside the rules."""

from random import Random, SystemRandom

from gamecore.rules.base import Draw, Move

secure: Random = SystemRandom()


def roll(draw: Draw, generator: Random) -> Move:
    return draw.move(generator.sample(draw.items, len(draw.items)))


def fast_generator() -> Random:
    """A fast generator for one decision of a computer player."""
    return Random(secure.getrandbits(128))
