"""Each step of a collection, and each ending."""

import pytest

from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import Exit, Fate, How, Paper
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
)


@pytest.fixture
def table():
    return Table()


def near_catches(table, seat):
    table.turn(MISA if seat == KIRA else seat, (seat, "kill", L), (NEAR, "block", seat))


def test_a_later_note_replaces_an_earlier_one_and_a_missing_one_is_blank(table):
    assert table.turn(MISA, (KIRA, "kill", L), (KIRA, "kill", X))["killed"] == [X]
    assert table.turn(MISA, (KIRA, "kill", L), (KIRA, "blank"))["killed"] == []


def test_a_suspicion_does_nothing_but_is_kept(table):
    assert table.turn(MISA, (X, "suspect", KIRA))["killed"] == []
    assert table.me(X).pages[0].note.target == KIRA
    assert table.fate(X) is Fate.NO_EFFECT


def test_a_wrong_arrest_voids_the_note_and_exposes_the_investigator(table):
    near_catches(table, MISA)
    turn = table.turn(MISA, (NEAR, "arrest", MISA), (MISA, "kill", X), (KIRA, "kill", MISA))
    assert (turn["arrested"], turn["exposed"], turn["killed"]) == ([MISA], [NEAR], [])
    assert [table.fate(seat) for seat in (NEAR, MISA, KIRA)] == [
        Fate.NOT_KIRA,
        Fate.WRITER_ARRESTED,
        Fate.TARGET_ARRESTED,
    ]
    group = table.view(Onlooker.GROUP)
    assert group.exposed == {NEAR: "near"}
    assert group.out == {MISA: Exit(How.ARRESTED, 2)}


def test_kiras_arrest_skips_the_other_steps_but_not_the_other_arrest(table):
    table.turn(
        MISA, (MISA, "kill", BURNED), (L, "trace", BURNED), (KIRA, "kill", X), (NEAR, "block", KIRA)
    )
    turn = table.turn(MELLO, (L, "arrest", MISA), (NEAR, "arrest", KIRA), (MELLO, "kill", X))
    assert (turn["arrested"], turn["exposed"], turn["killed"]) == ([KIRA, MISA], [L], [])
    assert table.fate(MELLO) is Fate.TOO_LATE
    assert table.result == ("kira_arrested", [L, NEAR, X])


def test_a_block_of_someone_just_arrested_finds_nothing(table):
    table.turn(MISA, (MISA, "kill", X), (L, "trace", X))
    turn = table.turn(MISA, (L, "arrest", MISA), (MISA, "kill", L), (NEAR, "block", MISA))
    assert (turn["evidence"], turn["yellow_cards"]) == ([], [])


def test_near_can_block_his_own_killer(table):
    turn = table.turn(MISA, (KIRA, "kill", NEAR), (NEAR, "block", KIRA))
    assert (turn["killed"], turn["yellow_cards"], turn["evidence"]) == ([], [NEAR], [[NEAR, KIRA]])
    assert table.fate(KIRA) is Fate.BLOCKED


def test_a_block_holds_though_near_dies_but_the_dead_learn_nothing(table):
    turn = table.turn(MISA, (KIRA, "kill", L), (NEAR, "block", KIRA), (MISA, "kill", NEAR))
    assert (turn["killed"], turn["yellow_cards"], turn["evidence"]) == ([NEAR], [L], [])


def test_no_yellow_card_for_a_victim_whom_the_other_note_killed(table):
    turn = table.turn(
        MISA, (KIRA, "kill", X), (MISA, "kill", X), (NEAR, "block", KIRA), (L, "trace", X)
    )
    assert turn["yellow_cards"] == []
    assert turn["evidence"] == [[L, MISA], [NEAR, KIRA]]


def test_a_writer_who_dies_still_kills(table):
    assert table.turn(MISA, (KIRA, "kill", MISA), (MISA, "kill", X))["killed"] == [MISA, X]


def test_a_trace_finds_every_writer(table):
    turn = table.turn(MISA, (KIRA, "kill", X), (MISA, "kill", X), (L, "trace", X))
    assert (turn["killed"], turn["evidence"]) == ([X], [[L, KIRA], [L, MISA]])
    assert table.me(L).kira is None


def test_l_learns_nothing_by_tracing_his_own_death(table):
    assert table.turn(MISA, (KIRA, "kill", L), (L, "trace", L))["evidence"] == []
    assert table.fate(L) is Fate.WRITER_KILLED


def test_the_legacy_tells_near_who_kira_is(table):
    assert table.turn(MISA, (KIRA, "kill", MELLO))["evidence"] == [[NEAR, KIRA]]
    assert table.me(NEAR).kira == KIRA


def test_the_legacy_needs_near_in_play(table):
    assert table.turn(MISA, (KIRA, "kill", MELLO), (MISA, "kill", NEAR))["evidence"] == []


def test_the_borrowed_note_does_not_trigger_the_legacy(table):
    table.turn(MISA, (MIKAMI, "borrow", KIRA))
    turn = table.turn(MISA, (MIKAMI, "kill", MELLO))
    assert (turn["killed"], turn["evidence"]) == ([MELLO], [])


@pytest.mark.parametrize("loses_mello", [(MISA, "kill", MELLO), (NEAR, "arrest", MELLO)])
@pytest.mark.parametrize("same_turn", [True, False])
def test_burned_mello_inherits_from_the_next_turn(table, loses_mello, same_turn):
    near_catches(table, MELLO)
    notes = [loses_mello, (KIRA, "kill", BURNED)]
    if not same_turn:
        table.turn(MISA, notes.pop(0))
    assert table.turn(MISA, *notes)["evidence"] == ([] if same_turn else [[NEAR, KIRA]])


def test_a_borrow_lasts_one_turn(table):
    table.turn(MISA, (MIKAMI, "borrow", KIRA))
    assert table.turn(X)["death_notes"] == [MIKAMI, X]
    assert table.turn(X)["death_notes"] == [KIRA, X]
    assert [page.paper for page in table.me(MIKAMI).pages] == ["ordinary", "borrowed", "ordinary"]
    assert table.me(KIRA).pages[1].paper is Paper.ORDINARY
    assert table.me(MIKAMI).kira == KIRA


@pytest.mark.parametrize(
    "notes", [[(MIKAMI, "borrow", L)], [(MIKAMI, "borrow", KIRA), (MISA, "kill", MIKAMI)]]
)
def test_kira_keeps_his_note_unless_mikami_is_right_and_in_play(table, notes):
    table.turn(MISA, *notes)
    assert table.turn(X)["death_notes"] == [KIRA, X]
    assert table.me(MIKAMI).kira is None


@pytest.mark.parametrize(
    ("writer", "winners"),
    [(MELLO, [MELLO, BURNED, X]), (BURNED, [MELLO, BURNED, X]), (MISA, [X]), (KIRA, [X])],
)
def test_the_mellos_win_only_by_their_own_kill_of_kira(table, writer, winners):
    table.turn(writer or MISA, (writer, "kill", KIRA))
    assert table.result == ("kira_killed", winners)


def test_mellos_blocked_kill_of_kira_wins_nothing(table):
    table.turn(MELLO, (MELLO, "kill", KIRA), (NEAR, "block", MELLO), (KIRA, "kill", KIRA))
    assert table.result == ("kira_killed", [X])


def test_kiras_death_comes_before_his_victory_and_the_dead_can_win(table):
    table.turn(MISA, (KIRA, "kill", L), (MISA, "kill", NEAR))
    table.turn(MELLO, (KIRA, "kill", MELLO), (MELLO, "kill", KIRA))
    assert table.result == ("kira_killed", [MELLO, MIKAMI, BURNED, X])


def test_kira_wins_with_mello_arrested_and_burned_mello_in_play(table):
    near_catches(table, MELLO)
    table.turn(MISA, (NEAR, "arrest", MELLO), (KIRA, "kill", NEAR), (MISA, "kill", X))
    table.turn(MISA, (KIRA, "kill", L))
    assert table.result == ("kira_wins", [KIRA, MISA, MIKAMI])


def test_the_turn_limit_can_leave_no_winner():
    table = Table(max_turns=2)
    table.turn(MISA, (KIRA, "kill", X))
    assert table.result == (None, [])
    table.turn(MISA)
    assert table.result == ("turn_limit", [])


def test_the_default_limit_is_twenty_turns(table):
    for _ in range(20):
        table.turn(MISA)
    assert table.result == ("turn_limit", [X])
