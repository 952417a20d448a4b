"""The host's move that ends a match on its last day."""

import random

import pytest

from gamecore import chance
from gamecore.rules.base import IllegalMove, Onlooker
from gamecore.rules.phantom import RULES

STOP = {"do": "stop"}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_match_can_stop_at_any_wait_and_the_top_scores_win(seats):
    dice, state = random.Random(seats), RULES.start(seats, {"target": 5})
    while not RULES.outcome(state):
        if draw := RULES.draw(state):
            state, _events = RULES.apply(state, chance.roll(draw, dice))
            continue
        stopped, _events = RULES.apply(state, STOP)
        scores = RULES.view(state, Onlooker.GROUP).scores
        best = tuple(seat for seat in range(seats) if scores[seat] == max(scores))
        assert RULES.outcome(stopped).winners == RULES.view(stopped, 0).winners == best
        assert RULES.mover(state, STOP) is None
        move = dice.choice(RULES.legal_moves(state, RULES.phase(state).waiting[0]))
        state, _events = RULES.apply(state, move)
    with pytest.raises(IllegalMove):
        RULES.apply(state, STOP)
