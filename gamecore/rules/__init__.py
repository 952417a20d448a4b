"""The games' rules: pure Python, with no clock, I/O or random generator."""

from functools import cache
from importlib import import_module

from gamecore.rules.base import AnyRules

GAMES = ("deathnote", "phantom")
"""Each names a package here that exports `RULES`. The first is the default game."""


@cache
def rules_for(game: str) -> AnyRules:
    if game not in GAMES:
        raise KeyError(game)
    rules: AnyRules = import_module(f"{__name__}.{game}").RULES
    return rules
