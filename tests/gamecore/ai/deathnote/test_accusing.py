"""Computer players under confinement: whom they accuse, and what they make of it."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from gamecore.ai.base import Level
from gamecore.games import choose_side_move
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import RULES, accusation
from tests.gamecore.ai.deathnote.test_belief import kira_odds
from tests.gamecore.ai.deathnote.test_play import both_levels, choices, with_other_secrets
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


def look(state, seat, level, seed):
    view, legal = RULES.view(state, seat), RULES.side_moves(state, seat)
    return choose_side_move("deathnote", level, view, legal, Random(seed))


def accused_by(table, seat, level=Level.HARD):
    moves = (look(table.state, seat, level, seed) for seed in range(60))
    return Counter(move["target"] for move in moves if move)


def accuse(table, target, *accusers):
    for seat in accusers:
        table.play(accusation(seat, target))
    return table


def confining(seat, **options):
    table = Table(confinement=True, **options).deal(X)
    accuse(table, seat, *[each for each in (L, NEAR, MIKAMI, X) if each != seat][:3]).collect()
    return table


def turns_with_accusations():
    """Each as it was collected, and as it was before anybody accused."""
    for state in open_turns(range(25)):
        if state.options.confinement:
            yield state
            opening = replace(state.turns[-1], accusations={})
            yield replace(state, turns=(*state.turns[:-1], opening))


@pytest.mark.secrecy
@both_levels
def test_an_accusation_is_legal_counts_and_rests_on_the_view_alone(level):
    generator, made = Random(1), 0
    for seed, state in enumerate(turns_with_accusations()):
        for seat in state.in_play[:5]:
            move = look(state, seat, level, seed)
            assert look(with_other_secrets(state, seat, generator), seat, level, seed) == move
            if move:
                made += 1
                assert move in RULES.side_moves(state, seat)
                assert move["target"] != RULES.view(state, seat).confined
    assert made > 50


@pytest.mark.secrecy
@both_levels
def test_whether_a_seat_accuses_or_changes_its_mind_is_the_same_for_every_character(level):
    outcomes = Counter()
    for seed, state in enumerate(turns_with_accusations()):
        seat, *others = set(state.in_play) - RULES.view(state, Onlooker.GROUP).exposed.keys()
        acts = set()
        for other in (seat, *others[:6]):
            cast = list(state.characters)
            cast[seat], cast[other] = cast[other], cast[seat]
            twin = replace(state, characters=tuple(cast), seen=())
            move = look(twin, seat, level, seed)
            acts.add(move is not None and RULES.apply(twin, move)[0] != twin)
        assert len(acts) == 1
        outcomes.update(acts)
    assert min(outcomes[True], outcomes[False]) > 5


@pytest.mark.parametrize("level", Level)
def test_nobody_accuses_without_the_rule(level):
    assert accused_by(Table().deal(X), L, level) == {}


@both_levels
def test_players_join_a_case_and_give_up_a_lost_one(level):
    table = accuse(Table(confinement=True).deal(X), BURNED, L, NEAR)
    assert accused_by(table, X, level).most_common(1)[0][0] == BURNED
    assert accused_by(table, L, level) == {}
    assert accused_by(accuse(table, MISA, X), X, level).most_common(1)[0][0] == BURNED


@both_levels
def test_evidence_leads_to_an_accusation_but_misa_never_names_kira(level):
    table = Table(confinement=True)
    table.turn(NEAR, (KIRA, "kill", X), (NEAR, "block", KIRA))
    assert accused_by(table.deal(X), NEAR, level).most_common(1)[0][0] == KIRA
    assert KIRA not in accused_by(accuse(table, KIRA, L, NEAR), MISA, level)


@pytest.mark.parametrize("seat", [KIRA, MISA])
def test_kira_and_misa_back_the_rival_case_when_he_is_in_danger(seat):
    table = accuse(accuse(Table(confinement=True).deal(X), KIRA, L, NEAR), MELLO, X, BURNED)
    assert accused_by(table, seat).most_common(1)[0][0] == MELLO


def test_a_prisoner_is_suspected_if_the_killing_stops_and_cleared_if_it_goes_on():
    def odds_after(*notes):
        table = confining(MISA)
        table.turn(BURNED, *notes)
        return kira_odds(table.deal(X), MELLO, MISA)

    before = kira_odds(confining(MISA).deal(BURNED), MELLO, MISA)
    assert odds_after() > 1.5 * before
    assert odds_after((KIRA, "kill", BURNED), (BURNED, "kill", L)) < before / 2


def test_mello_writes_the_name_of_whoever_was_confined_when_the_killing_stopped():
    table = confining(KIRA)
    table.turn(MELLO)
    assert choices(table.deal(MELLO), MELLO).keys() == {("kill", KIRA)}


def test_kira_sometimes_stays_his_hand_to_frame_a_prisoner():
    def idle(table):
        made = choices(table.deal(X), KIRA)
        return sum(count for (action, _), count in made.items() if action != "kill")

    free = Table(confinement=True, two_proofs=True)
    free.turn(X)
    assert idle(free) == 0 < idle(confining(MELLO, two_proofs=True)) < 45


@both_levels
def test_near_wastes_no_block_on_a_prisoner(level):
    assert ("block", KIRA) not in choices(confining(KIRA).deal(X), NEAR, level)


def with_l_exposed():
    """A wrong arrest makes him Kira's obvious victim."""
    table = Table(confinement=True)
    table.turn(X, (X, "kill", BURNED), (L, "trace", BURNED))
    table.turn(L, (L, "arrest", X))
    return table.deal(MISA)


def test_misa_kills_in_a_confined_kiras_place_and_so_gives_him_an_alibi():
    table = confining(KIRA).deal(MISA)
    made = choices(table, MISA)
    assert {action for action, _ in made} == {"kill"} and ("kill", KIRA) not in made

    def kiras_odds_after(*notes):
        table = confining(KIRA)
        table.turn(MISA, *notes)
        return kira_odds(table.deal(X), MELLO, KIRA)

    assert kiras_odds_after((MISA, "kill", NEAR)) < kiras_odds_after()


def test_misa_leaves_kira_his_victim():
    table = with_l_exposed()
    assert choices(table, KIRA).most_common(1)[0][0] == ("kill", L)
    assert ("kill", L) not in choices(table, MISA)


def test_misa_opens_a_case_of_her_own_while_kira_is_safe():
    table = accuse(Table(confinement=True).deal(X), MELLO, X, BURNED)
    assert accused_by(table, MISA)[MELLO] < accused_by(table, MISA, Level.EASY)[MELLO] / 3
