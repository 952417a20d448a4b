"""The house rule under which the most accused player cannot kill in the next turn."""

import pytest

from gamecore.rules.base import IllegalMove, Onlooker
from gamecore.rules.deathnote import RULES, Action, Paper, accusation, forge
from tests.gamecore.rules.deathnote.tables import (
    BURNED,
    KIRA,
    MELLO,
    MIKAMI,
    MISA,
    NEAR,
    ROLES,
    L,
    Table,
    X,
    open_turns,
)


def opened(players=8, **options):
    roles = [*ROLES, *["x"] * 12][:players]
    return Table(roles, **{"confinement": True, **options}).deal(MELLO)


def accuse(table, target, *accusers):
    for seat in accusers:
        table.play(accusation(seat, target))
    return table


def confining(seat):
    table = accuse(opened(), seat, L, NEAR, X)
    assert table.collect()["confined"] == [seat]
    return table


def refusal(table, move):
    with pytest.raises(IllegalMove) as refused:
        table.play(move)
    return refused.value.code


@pytest.mark.parametrize(("players", "needed"), [(4, 2), (6, 2), (7, 3), (9, 3), (10, 4), (20, 7)])
def test_it_takes_two_accusers_and_a_third_of_the_table(players, needed):
    assert opened(players).view(Onlooker.GROUP).accusers_needed == needed
    assert accuse(opened(players), KIRA, *range(1, needed)).collect()["confined"] == []
    assert accuse(opened(players), KIRA, *range(1, needed + 1)).collect()["confined"] == [KIRA]


def test_a_tie_confines_nobody():
    table = accuse(accuse(opened(), KIRA, L, NEAR, X), L, KIRA, MISA, MIKAMI)
    assert table.view(X).facing_confinement is None
    assert table.collect()["confined"] == []


def test_an_accusation_can_be_changed_or_withdrawn_and_lasts_one_turn():
    table = accuse(opened(), KIRA, L, NEAR, X, MELLO)
    assert table.view(Onlooker.GROUP).facing_confinement == KIRA
    accuse(accuse(table, MISA, L), None, NEAR)
    assert table.view(Onlooker.GROUP).tally == {KIRA: (X, MELLO), MISA: (L,)}
    assert table.collect()["confined"] == []
    view = table.deal(MELLO).view(MISA)
    assert (view.tally, view.tally_at(1)[MISA]) == ({}, (L,))


def test_the_same_accusation_again_changes_nothing():
    table = accuse(opened(), KIRA, L, NEAR)
    stored = RULES.dump(table.state)
    accuse(accuse(table, KIRA, L), None, X)
    assert RULES.dump(table.state) == stored


def test_a_victims_accusation_counts_but_those_against_a_victim_do_not():
    table = accuse(accuse(opened(), X, KIRA, MISA, MIKAMI, BURNED), KIRA, L, NEAR, X)
    table.write(KIRA, "kill", X)
    assert table.collect()["confined"] == [KIRA]


def test_the_third_is_of_those_who_began_the_turn():
    table = accuse(opened(7), KIRA, L, NEAR)
    table.write(KIRA, "kill", MISA)
    assert table.collect()["confined"] == []


def test_nobody_is_confined_twice_running():
    table = confining(KIRA).deal(MELLO)
    accuse(accuse(table, KIRA, L, NEAR, X, MELLO), L, KIRA, MISA, MIKAMI)
    assert table.view(X).facing_confinement == L
    assert table.collect()["confined"] == [L]
    table.deal(MELLO, (KIRA, "kill", X))
    assert accuse(table, KIRA, L, NEAR, X).collect()["confined"] == [KIRA]


@pytest.mark.parametrize("seat", [KIRA, MELLO])
def test_the_confined_get_their_death_note_but_cannot_kill(seat):
    table = confining(seat).deal(MELLO)
    page = table.me(seat).pages[-1]
    assert (page.paper, page.asleep) == (Paper.DEATH_NOTE, True)
    assert list(table.me(seat).actions) == [Action.SUSPECT, Action.BLANK]
    assert refusal(table, {"do": "kill", "seat": seat, "target": X}) == "confined"
    assert table.view(Onlooker.GROUP).confined == seat
    assert accuse(table, X, seat, L, NEAR).collect()["confined"] == [X]


def test_the_confined_keep_their_other_actions():
    table = confining(MIKAMI)
    table.turn(MIKAMI, (MIKAMI, "borrow", KIRA))
    assert table.turn(MELLO, (MIKAMI, "kill", X))["killed"] == [X]


def test_the_last_collection_confines_nobody():
    assert accuse(opened(max_turns=1), KIRA, L, NEAR, X).collect()["confined"] == []


def test_an_accusation_is_not_a_note():
    table = opened()
    table.write(L, "trace", X)
    before = table.state
    [event] = table.play(accusation(NEAR, KIRA))
    accuse(table, KIRA, L)
    assert event.audience is None
    assert RULES.phase(table.state) == RULES.phase(before)
    assert (table.me(L), table.view(L).notes_in) == (RULES.view(before, L).me, 1)


def test_bad_accusations_are_refused():
    table = opened()
    table.write(KIRA, "kill", X)
    table.collect()
    assert refusal(table, accusation(L, KIRA)) == "not_now"
    table.deal(MELLO)
    assert refusal(table, accusation(L, L)) == "not_yourself"
    assert refusal(table, accusation(L, X)) == "target_out"
    assert refusal(table, accusation(X, L)) == "you_are_out"
    for junk in (-1, 8, True, 1.0, "0", [], {}):
        assert refusal(table, accusation(NEAR, junk)) == "bad_target"
        assert refusal(table, accusation(junk, NEAR)) == "no_such_seat"


def test_without_the_option_there_is_no_accusing_and_no_word_of_it():
    table = opened(confinement=False)
    assert RULES.side_moves(table.state, L) == []
    assert refusal(table, accusation(L, KIRA)) == "no_confinement"
    [event] = table.play({"do": "collect"})
    assert "confined" not in event.data | RULES.report(table.state)["turns"][0]


def test_the_side_moves_are_exactly_the_accusations_accepted():
    for state in open_turns(range(12)):
        for seat in range(min(state.seats, 8)):
            for target in (None, *range(state.seats)):
                move = accusation(seat, target)
                assert (RULES.mover(state, move), RULES.is_side_move(move)) == (seat, True)
                if move in RULES.side_moves(state, seat):
                    RULES.apply(state, move)
                else:
                    with pytest.raises(IllegalMove):
                        RULES.apply(state, move)


@pytest.mark.secrecy
def test_a_forged_note_is_as_confined_as_a_real_one():
    view = confining(MISA).deal(MELLO).view(MISA)
    for seed in range(20):
        assert Action.KILL not in forge(view, "kira", seed).me.actions
