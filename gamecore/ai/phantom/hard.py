"""A player who studies its rivals, plans the round and weighs each guess in points."""

from collections.abc import Sequence
from random import Random

from gamecore.ai.base import Claim
from gamecore.ai.phantom.guessing import guess_values
from gamecore.ai.phantom.planning import best_plan
from gamecore.ai.phantom.rivals import study
from gamecore.rules.base import Move
from gamecore.rules.phantom import Stage, View


def choose(view: View, legal: Sequence[Move], claims: Sequence[Claim], generator: Random) -> Move:
    table = view.table
    if table is None or view.seat is None:
        raise ValueError("only a seat in the middle of a crime has a move to choose")
    rivals = study(view, table)

    if view.stage is Stage.GUESS:
        values = guess_values(view, view.seat, table, rivals)
        by_name = {suspect.on: values[suspect.place] for suspect in table.suspects}
        return max(generator.sample(legal, len(legal)), key=lambda move: by_name[move["on"]])

    hand = next(hand for hand in view.hands if hand.investigator == legal[0]["investigator"])
    plan = best_plan(view, hand, table, rivals, generator)
    if view.stage is Stage.DISCARD:
        return next(move for move in legal if move["card"] == plan.discard)
    return next(move for move in legal if (move["card"], move["token"]) == (plan.card, plan.token))
