"""A beginner: acts every turn on a random target, and arrests as soon as it can."""

from collections.abc import Sequence
from random import Random

from gamecore.ai.base import Claim
from gamecore.rules.base import Move
from gamecore.rules.deathnote import Action, Character, View, move_for


def play(view: View, legal: Sequence[Move], claims: Sequence[Claim], generator: Random) -> Move:
    me = view.me
    assert me is not None
    action, targets = next(iter(me.actions.items()))
    if action is Action.ARREST and me.kira in targets:
        return move_for(me.seat, action, me.kira)
    spared = (me.seat, me.kira if me.character is Character.MISA else None)
    choices = [seat for seat in targets if seat not in spared]
    if not choices:
        return move_for(me.seat, Action.BLANK)
    return move_for(me.seat, action, generator.choice(choices))
