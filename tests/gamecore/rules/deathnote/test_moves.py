"""Casts, options, deals and what may be written."""

import pytest

from gamecore.rules.base import IllegalMove
from gamecore.rules.deathnote import RULES, cast_for
from gamecore.rules.deathnote.cast import WALKTHROUGH_CAST
from tests.gamecore.rules.deathnote.tables import (
    KIRA,
    MELLO,
    MIKAMI,
    MISA,
    NEAR,
    ROLES,
    L,
    Table,
    X,
)


def refusal(call, *arguments):
    with pytest.raises(IllegalMove) as caught:
        call(*arguments)
    return caught.value.code


@pytest.mark.parametrize(
    ("seats", "chosen", "extras"),
    [
        (4, None, []),
        (5, None, ["misa"]),
        (6, None, ["misa", "mikami"]),
        (9, None, ["misa", "mikami", "burned_mello", "x", "x"]),
        (7, WALKTHROUGH_CAST, ["misa", "mikami", "x"]),
        (5, ["x", "l", "misa"], ["x"]),
        (6, ["kira"], ["x", "x"]),
    ],
)
def test_a_cast_is_fitted_to_the_table(seats, chosen, extras):
    assert list(cast_for(seats, chosen)) == [*ROLES[:4], *extras]
    assert list(RULES.draw(RULES.start(seats, {"cast": chosen})).items) == [*ROLES[:4], *extras]


@pytest.mark.parametrize("seats", [3, 21, 7.0, "7", True, None])
def test_a_bad_table_size_is_refused(seats):
    assert refusal(RULES.start, seats, {}) == "bad_seats"


@pytest.mark.parametrize(
    "options",
    [
        *({"max_turns": turns} for turns in (0, 1001, True, 2.0, "5", None, 10**30)),
        *({"cast": cast} for cast in ("kira", ["ryuk"], ["misa", "misa"], ["x"] * 21, ["\ud800"])),
        {"two_proofs": 1},
        [],
    ],
)
def test_a_bad_option_is_refused(options):
    assert refusal(RULES.start, 7, options) == "bad_option"


def test_an_unknown_option_is_ignored():
    assert RULES.start(7, {"colour": "red"}) == RULES.start(7, {})


@pytest.mark.parametrize(
    "roles",
    [
        None,
        "kiral",
        ROLES[:4],
        ROLES[1:6],
        *([*ROLES[:4], fifth] for fifth in ("kira", "ryuk", ["x"], None)),
    ],
)
def test_a_bad_cast_is_refused(roles):
    assert refusal(RULES.apply, RULES.start(5, {}), {"do": "cast", "roles": roles}) == "bad_cast"


def test_any_valid_cast_is_legal_whatever_the_option():
    assert Table([*ROLES[:4], "x", "x"], cast=["misa"]).view(0).cast[4:] == ("x", "x")


def test_the_second_note_goes_neither_to_kira_nor_to_the_borrower_nor_to_the_dead():
    table = Table()
    table.turn(MISA, (MIKAMI, "borrow", KIRA), (KIRA, "kill", X))
    draw = RULES.draw(table.state)
    assert draw.choosable
    assert draw.items == (1, 2, 3, 4, 6)
    for second in (KIRA, MIKAMI, X, -1, 8, True, 1.0, "1", None):
        assert refusal(table.deal, second) == "bad_deal"


@pytest.mark.parametrize(
    ("second", "note", "code"),
    [
        (L, (L, "kill", KIRA), "not_your_power"),
        (NEAR, (NEAR, "kill", KIRA), "not_your_power"),
        (MISA, (MIKAMI, "suspect", KIRA), "not_your_power"),
        (MISA, (L, "suspect", KIRA), "not_your_power"),
        (MISA, (NEAR, "trace", KIRA), "not_your_power"),
        (MISA, (MELLO, "kill", KIRA), "no_death_note"),
        (MISA, (MISA, "suspect", L), "ordinary_note_only"),
        (MISA, (MISA, "kill", MISA), "not_yourself"),
        (MISA, (NEAR, "block", NEAR), "not_yourself"),
        (MISA, (MIKAMI, "borrow", MIKAMI), "not_yourself"),
        (MISA, (L, "arrest", MISA), "no_evidence"),
        (MISA, (KIRA, "kill", X), "target_out"),
        (MISA, (X, "blank"), "you_are_out"),
        (MISA, (KIRA, "blank", L), "bad_target"),
        *((MISA, (KIRA, "kill", bad), "bad_target") for bad in (None, True, 1.0, "1", -1, 8, [1])),
        *((MISA, (bad, "blank"), "no_such_seat") for bad in (None, False, 0.0, "0", -1, 8, {})),
    ],
)
def test_an_illegal_note_is_refused(second, note, code):
    table = Table()
    table.turn(MISA, (KIRA, "kill", X), (MISA, "kill", L), (NEAR, "block", MISA))
    assert refusal(table.deal(second).write, *note) == code


def test_mikami_may_borrow_on_the_second_note_but_not_on_the_borrowed_one():
    table = Table()
    table.turn(MIKAMI, (MIKAMI, "borrow", KIRA))
    table.deal(MISA, (KIRA, "suspect", L))
    assert refusal(table.write, MIKAMI, "borrow", KIRA) == "already_borrowed"
    assert refusal(table.write, KIRA, "kill", L) == "no_death_note"


def test_evidence_never_expires():
    table = Table()
    table.turn(MISA, (KIRA, "kill", X), (L, "trace", X))
    table.turn(MISA)
    assert table.deal(MISA).me(L).actions["arrest"] == (KIRA,)


@pytest.mark.parametrize("move", [None, [], "collect", {}, {"do": ["kill"]}, {"do": "dance"}])
def test_nonsense_is_no_move(move):
    table = Table()
    assert refusal(table.play, move) == "unknown_move"
    assert RULES.mover(table.state, move) is None


def test_moves_come_in_order():
    table = Table(max_turns=1)
    assert refusal(table.play, {"do": "cast", "roles": ROLES}) == "not_now"
    assert refusal(table.collect) == refusal(table.write, KIRA, "blank") == "not_now"
    assert refusal(table.deal(MISA).deal, MISA) == "not_now"
    table.collect()
    assert refusal(table.deal, MISA) == "match_over"


def test_a_turn_is_one_phase():
    table = Table()
    table.turn(MISA, (KIRA, "kill", X))
    assert RULES.phase(table.state).actors == ()
    phase = RULES.phase(table.deal(MISA, (KIRA, "blank"), (L, "blank")).state)
    assert (phase.number, phase.actors, phase.waiting) == (2, tuple(range(7)), tuple(range(2, 7)))
    assert phase.closing_move == {"do": "collect"}


def test_quiet_first_turn():
    table = Table(quiet_first_turn=True).deal(MISA, (KIRA, "suspect", L))
    for seat in (KIRA, MISA):
        assert table.me(seat).pages[0].asleep
        assert refusal(table.write, seat, "kill", L) == "note_asleep"
    table.collect()
    assert table.turn(MISA, (KIRA, "kill", L), (MISA, "kill", X))["killed"] == [L, X]


def test_slow_second_note():
    table = Table(slow_second_note=True).deal(MISA, (KIRA, "kill", X))
    assert refusal(table.write, MISA, "kill", L) == "note_asleep"
    table.collect()
    assert table.turn(MISA, (MISA, "kill", L), (MIKAMI, "borrow", KIRA))["killed"] == [L]
    table.deal(MISA, (MIKAMI, "kill", NEAR))
    assert refusal(table.write, MISA, "kill", NEAR) == "note_asleep"


def test_two_proofs():
    table = Table(two_proofs=True)
    table.turn(MISA, (KIRA, "kill", MELLO), (L, "trace", MELLO))
    table.deal(MISA, (KIRA, "kill", X), (NEAR, "block", KIRA))
    assert refusal(table.write, NEAR, "arrest", KIRA) == "no_evidence"
    table.collect()
    table.deal(MISA, (NEAR, "arrest", KIRA))
    assert refusal(table.write, L, "arrest", KIRA) == "no_evidence"
