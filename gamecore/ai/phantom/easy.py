"""A plain card counter: it plays any card, and guesses the likeliest culprit."""

from collections.abc import Sequence
from math import isclose
from random import Random

from gamecore.ai.base import Claim
from gamecore.ai.phantom.counting import culprit_odds, off_table, sight_of
from gamecore.rules.base import Move
from gamecore.rules.phantom import Stage, View


def choose(view: View, legal: Sequence[Move], claims: Sequence[Claim], generator: Random) -> Move:
    if view.stage is not Stage.GUESS or view.table is None:
        card = generator.choice(list(dict.fromkeys(move["card"] for move in legal)))
        return generator.choice([move for move in legal if move["card"] == card])
    odds = culprit_odds(view.phantoms, off_table(view), sight_of(view.table))
    best = [
        suspect.on for suspect in view.table.suspects if isclose(odds[suspect.place], max(odds))
    ]
    return generator.choice([move for move in legal if move["on"] in best])
