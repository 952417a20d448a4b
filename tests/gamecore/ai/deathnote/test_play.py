from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from gamecore.ai.base import Claim, Level, Topic
from gamecore.games import choose_move
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import RULES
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

both_levels = pytest.mark.parametrize("level", [Level.EASY, Level.HARD])


def decide(state, seat, level, seed, claims=()):
    view, legal = RULES.view(state, seat), RULES.legal_moves(state, seat)
    return choose_move("deathnote", level, view, legal, Random(seed), claims)


def choices(table, seat, level=Level.HARD, claims=()):
    moves = (decide(table.state, seat, level, seed, claims) for seed in range(60))
    return Counter((move["do"], move.get("target")) for move in moves)


@pytest.mark.secrecy
@both_levels
def test_a_choice_is_legal_and_never_depends_on_what_the_seat_cannot_see(level):
    generator = Random(1)
    for seed, state in enumerate(open_turns(range(15))):
        for seat in state.in_play[:7]:
            move = decide(state, seat, level, seed)
            assert move in RULES.legal_moves(state, seat)
            assert decide(with_other_secrets(state, seat, generator), seat, level, seed) == move


def with_other_secrets(state, seat, generator):
    known = {seat, *RULES.view(state, Onlooker.GROUP).exposed}
    if RULES.view(state, seat).me.kira is not None:
        known.add(state.kira)
    hidden = [other for other in range(state.seats) if other not in known]
    swaps = dict(zip(hidden, generator.sample(hidden, len(hidden)), strict=True))
    characters = tuple(state.characters[swaps.get(other, other)] for other in range(state.seats))
    open_turn = replace(state.turns[-1], notes={})
    return replace(state, characters=characters, turns=(*state.turns[:-1], open_turn))


@both_levels
def test_misa_spares_kira(level):
    written = choices(Table().deal(MISA), MISA, level)
    assert {action for action, _ in written} == {"kill"}
    assert ("kill", KIRA) not in written


@both_levels
def test_mikami_spares_kira_once_he_knows_him(level):
    table = Table()
    table.turn(MISA, (MIKAMI, "borrow", KIRA))
    assert ("kill", KIRA) not in choices(table.deal(MISA), MIKAMI, level)


@both_levels
@pytest.mark.parametrize(("two_proofs", "action"), [(False, "arrest"), (True, "block")])
def test_near_acts_on_the_legacy(level, two_proofs, action):
    table = Table(two_proofs=two_proofs)
    table.turn(MISA, (KIRA, "kill", MELLO))
    assert set(choices(table.deal(MISA), NEAR, level)) == {(action, KIRA)}


def test_l_does_not_arrest_a_writer_who_is_unlikely_to_be_kira():
    table = Table()
    table.turn(MISA, (KIRA, "kill", X), (MISA, "kill", BURNED), (L, "trace", BURNED))
    assert set(choices(table.deal(MISA), L)) == {("arrest", MISA)}
    cleared = [Claim(2, seat, Topic.VOUCH, MISA) for seat in (KIRA, NEAR, MELLO, MIKAMI)]
    cleared += [Claim(2, seat, Topic.ACCUSE, KIRA) for seat in (NEAR, MELLO, MIKAMI, MISA)]
    cleared += [Claim(2, MISA, Topic.CHARACTER, "burned_mello"), Claim(2, MISA, Topic.HELD, True)]
    assert {action for action, _ in choices(table, L, claims=cleared)} == {"trace"}


def test_mikami_remembers_whom_he_has_tried():
    table = Table()
    for wrong in range(1, 5):
        table.turn(MISA, (MIKAMI, "borrow", wrong))
    assert {target for _, target in choices(table.deal(MISA), MIKAMI)} == {KIRA, BURNED, X}


def test_kira_lies_low_until_there_is_an_investigator_to_hunt():
    table = Table().deal(MISA, (MISA, "kill", X), (L, "trace", X))
    assert 0 < sum(n for (action, _), n in choices(table, KIRA).items() if action == "kill") < 30
    table.collect()
    table.turn(MELLO, (L, "arrest", MISA))
    assert set(choices(table.deal(MELLO), KIRA)) == {("kill", L)}


def test_kira_is_wary_once_near_has_one_of_two_proofs():
    table = Table(two_proofs=True).deal(MISA, (KIRA, "kill", X), (NEAR, "block", KIRA))
    assert ("blank", None) not in choices(table, KIRA)
    table.collect()
    assert choices(table.deal(MISA), KIRA)["blank", None] > 30


def test_mello_hunts_whom_the_table_accuses():
    claims = [Claim(1, L, Topic.ACCUSE, KIRA)]
    assert set(choices(Table().deal(MELLO), MELLO, claims=claims)) == {("kill", KIRA)}


def test_x_keeps_out_of_trouble():
    assert set(choices(Table().deal(X), X)) == {("blank", None)}


def test_misa_leaves_an_exposed_l_to_kira():
    table = Table()
    table.turn(MELLO, (MELLO, "kill", X), (L, "trace", X))
    table.turn(MISA, (L, "arrest", MELLO))
    assert {target for _, target in choices(table.deal(MISA), MISA)} == {NEAR, MIKAMI, BURNED}


def test_misa_never_writes_kira_down_as_her_suspect():
    notes = choices(Table().deal(MELLO), MISA)
    assert {action for action, _ in notes} == {"suspect"} and ("suspect", KIRA) not in notes
