from itertools import permutations
from math import prod
from random import Random

import pytest

from gamecore.ai.base import Claim, Topic
from gamecore.ai.deathnote.belief import Belief
from gamecore.ai.deathnote.odds import solve
from gamecore.rules.deathnote import RULES, Character, cast_for
from gamecore.rules.deathnote.cast import KIRAS_TARGETS
from tests.gamecore.rules.deathnote.tables import (
    BURNED,
    KIRA,
    MELLO,
    MIKAMI,
    MISA,
    NEAR,
    L,
    Table,
    X,
    open_turns,
)


def kira_odds(table, viewer, seat, claims=()):
    return Belief(table.view(viewer), claims).chance(seat, Character.KIRA)


def test_the_odds_equal_a_count_of_every_seating():
    generator, cast, in_play = Random(1), cast_for(7, ["misa"]), (1, 4, 6)
    weights = [{character: generator.random() for character in cast} for _ in cast]
    seatings = {
        seating: prod(row[character] for row, character in zip(weights, seating, strict=True))
        for seating in set(permutations(cast))
        if any(seating[seat] in KIRAS_TARGETS for seat in in_play)
    }
    for seat, row in enumerate(solve(cast, weights, in_play)):
        for character in cast:
            mass = sum(weight for seating, weight in seatings.items() if seating[seat] is character)
            assert row[character] == pytest.approx(mass / sum(seatings.values()))


def test_the_truth_is_never_ruled_out():
    for state in open_turns(range(30)):
        for viewer in state.in_play[:7]:
            belief = Belief(RULES.view(state, viewer))
            assert all(belief.chance(*truth) > 0 for truth in enumerate(state.characters))
            assert belief.in_play(Character.KIRA) == pytest.approx(1)


def test_a_writer_caught_while_l_held_the_second_note_in_turn_one_is_kira():
    table = Table()
    table.turn(L, (KIRA, "kill", X), (L, "trace", X))
    assert kira_odds(table.deal(MISA), L, KIRA) == pytest.approx(1)


def test_a_quiet_block_while_two_die_all_but_clears_its_target():
    table = Table()
    table.turn(MISA, (KIRA, "kill", X), (MISA, "kill", BURNED), (NEAR, "block", MELLO))
    assert kira_odds(table.deal(MISA), NEAR, MELLO) < 0.01


def test_kira_knows_that_whoever_borrowed_his_note_is_in_play():
    table = Table()
    table.turn(MISA, (KIRA, "kill", X), (MIKAMI, "borrow", KIRA))
    assert Belief(table.deal(MISA).view(KIRA)).in_play(Character.MIKAMI) == pytest.approx(1)


def test_claims_move_the_odds_but_repeating_them_does_not():
    table = Table().deal(MISA)
    accusation, vouch = Claim(1, X, Topic.ACCUSE, MISA), Claim(1, X, Topic.VOUCH, MISA)
    accused = kira_odds(table, MELLO, MISA, [accusation])
    assert accused > kira_odds(table, MELLO, MISA) > kira_odds(table, MELLO, MISA, [vouch])
    assert kira_odds(table, MELLO, MISA, [accusation] * 30) == accused


def test_no_claim_breaks_a_belief():
    table = Table().deal(MISA)
    values = (None, True, -1, 99, 2, "kira", "ryuk")
    for claim in (Claim(1, by, topic, v) for by in (2, 99) for topic in Topic for v in values):
        assert 0 < kira_odds(table, L, NEAR, [claim]) < 1
