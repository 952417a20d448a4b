"""The Phantom's computer players say a rare word."""

from itertools import pairwise
from random import Random

import pytest

from gamecore import chance
from gamecore.queries.earlier_matches import Run
from gamecore.rules.base import Onlooker
from gamecore.rules.phantom import RULES
from telegrambot.games.phantom import narrator
from telegrambot.games.phantom.player_remarks import CRIMES_APART, on_last_of

LABELS = ["Mina", "🤖 Mango", "🤖 Peach"]


def states_of_a_match(seed):
    generator, state = Random(seed), RULES.start(len(LABELS), {})
    while not RULES.outcome(state):
        if draw := RULES.draw(state):
            move = chance.roll(draw, generator)
        else:
            move = generator.choice(
                RULES.legal_moves(state, next(iter(RULES.phase(state).waiting)))
            )
        state, _events = RULES.apply(state, move)
        yield state


def crimes_of_a_match(seed):
    *_earlier, state = states_of_a_match(seed)
    return RULES.view(state, Onlooker.GROUP).crimes


def test_only_computer_players_speak_and_seldom():
    heard = set()
    for seed in range(10):
        crimes, run = crimes_of_a_match(seed), Run("FIRST", seed, f"CODE{seed}")
        said = {n: on_last_of(crimes[:n], LABELS, run) for n in range(1, len(crimes) + 1)}
        numbers = [n for n, line in said.items() if line]
        assert all(b - a >= CRIMES_APART for a, b in pairwise(numbers))
        heard |= {said[n] for n in numbers}
    assert len(heard) >= 6 and all(line.startswith("💬 <b>🤖") for line in heard)


@pytest.mark.secrecy
def test_nobodys_cards_change_what_they_or_the_phantom_say_or_after_which_move():
    def said(state, viewer):
        crimes, run = RULES.view(state, viewer).crimes, Run("FIRST", 0, "FIRST")
        return narrator.commentary(crimes, run), on_last_of(crimes, LABELS, run)

    for seed in range(3):
        for state in states_of_a_match(seed):
            public = said(state, Onlooker.GROUP)
            for viewer in (Onlooker.ALL_SEEING, *range(len(LABELS))):
                assert said(state, viewer) == public
