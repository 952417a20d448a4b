"""What a finished match says of each person's play. A game may have a module here."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from gamecore.feats.base import Judge


@cache
def judge_for(game: str) -> Judge:
    if find_spec(f"{__name__}.{game}") is None:
        return Judge()
    judge: Judge = import_module(f"{__name__}.{game}").JUDGE
    return judge
