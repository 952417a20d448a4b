"""A beginner: acts every turn on a random target, but follows evidence and spares an ally."""

from collections.abc import Sequence
from random import Random

from gamecore.ai.base import Claim
from gamecore.rules.base import Move
from gamecore.rules.deathnote import Action, Character, View, move_for


def play(view: View, legal: Sequence[Move], claims: Sequence[Claim], generator: Random) -> Move:
    me = view.me
    assert me is not None
    action, targets = next(iter(me.actions.items()))
    choices = [seat for seat in targets if seat != me.seat and seat not in me.seen]
    if action is Action.BLOCK:
        choices = [seat for seat in choices if seat != view.confined]
    if action in (Action.ARREST, Action.BLOCK):
        caught = [found.against for found in me.evidence if found.against in choices]
        choices = [me.kira] if me.kira in choices else caught or choices
    elif action is not Action.BORROW and me.character in (Character.MISA, Character.MIKAMI):
        choices = [seat for seat in choices if seat != me.kira]
    if not choices:
        return move_for(me.seat, Action.BLANK)
    return move_for(me.seat, action, generator.choice(choices))
