from contextlib import contextmanager

import pytest

from gamecore.rules.base import IllegalMove
from gamecore.rules.phantom import RULES
from tests.gamecore.rules.phantom.tables import Table, random_states

HANDS = ((9, 1), (8, 3), (7, 4), (1, 5))
THREE_HANDS = ((9, 1, 2), (8, 3, 6), (7, 4, 10))


@contextmanager
def refused(code):
    with pytest.raises(IllegalMove) as caught:
        yield
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("seats", "options", "code"),
    [
        (1, {}, "bad_seats"),
        (5, {}, "bad_seats"),
        (3, RULES.presets["beginners"], "needs_full_deck"),
        *((4, {"target": bad}, "bad_option") for bad in (0, 1001, "10", 10.5, True, None)),
        *((4, {"phantoms": bad}, "bad_option") for bad in (0, 3)),
    ],
)
def test_bad_tables(seats, options, code):
    with refused(code):
        RULES.start(seats, options)


def test_beginners_play_with_ten_cards():
    table = Table(4, phantoms=1)
    assert sorted(RULES.draw(table.state).items) == list(range(1, 11))
    with refused("bad_deal"):
        table.deal(*HANDS, centre=(2, 6, 10))


@pytest.mark.parametrize(("seats", "leads"), [(2, 4), (3, 3), (4, 4)])
def test_any_investigator_may_be_drawn_to_lead(seats, leads):
    assert RULES.draw(RULES.start(seats, {})).items == tuple(range(leads))
    with refused("bad_target"):
        Table(seats, lead=leads)


@pytest.mark.parametrize(
    ("hands", "centre"),
    [
        (HANDS, (2, 6)),
        (HANDS, (2, 6, 6)),
        (HANDS, (2, 6, 10, 11)),
        (THREE_HANDS, (1, 5)),
        (((9, 1, 8), (3,), (7, 4), (1, 5)), (2, 6, 10)),
    ],
)
def test_a_deal_must_be_exactly_the_deck(hands, centre):
    with refused("bad_deal"):
        Table(4).deal(*hands, centre=centre)


@pytest.mark.parametrize(
    ("name", "move", "code"),
    [
        ("play", {"investigator": 0, "card": 9, "token": "red"}, "false_clue"),
        ("play", {"investigator": 0, "card": 8, "token": "red"}, "not_in_hand"),
        ("play", {"investigator": 1, "card": 8, "token": "red"}, "not_your_turn"),
        ("play", {"investigator": 0, "card": 1, "token": "green"}, "malformed"),
        ("play", {"investigator": 0, "card": True, "token": "red"}, "malformed"),
        ("play", {"investigator": 0, "card": 1}, "malformed"),
        ("guess", {"seat": 0, "on": 0}, "wrong_phase"),
        ("discard", {"investigator": 0, "card": 9}, "wrong_phase"),
    ],
)
def test_refusals_while_cards_are_played(name, move, code):
    with refused(code):
        Table(4).deal(*HANDS).do(name, **move)


def test_a_phantom_takes_any_colour_and_twins_are_offered_once():
    table = Table(4).deal((1, 1), (8, 3), (7, 4), (9, 5))
    offered = [(move["card"], move["token"]) for move in RULES.legal_moves(table.state, 0)]
    assert offered == [(1, "yellow"), (1, "red"), (1, "blue")]
    assert table.play().view(0).hands[0].cards == (1,)


def test_a_played_card_is_gone_and_the_last_card_still_waits_for_its_player():
    table = Table(4).deal(*HANDS)
    table.crime(0, 0, 0, 0)
    with refused("not_in_hand"):
        table.do("play", investigator=0, card=9, token="blue")
    table.play(1)
    assert RULES.phase(table.state).waiting == (1,)
    assert len(RULES.legal_moves(table.state, 1)) == 1


@pytest.mark.parametrize(
    ("seats", "lead", "turns"),
    [(4, 2, [2, 3, 0, 1, 1, 0, 3, 2]), (3, 1, [1, 2, 0, 0, 2, 1]), (2, 3, [1, 0, 1, 0, 0, 1])],
)
def test_cards_go_clockwise_and_magnifiers_come_back_each_in_a_new_phase(seats, lead, turns):
    table = Table(seats, lead)
    state = (table.deal(*THREE_HANDS).discard_last() if seats == 3 else table.deal(*HANDS)).state
    for number, seat in enumerate(turns, RULES.phase(state).number):
        phase = RULES.phase(state)
        assert (phase.number, phase.actors, phase.closing_move) == (number, (seat,), None)
        state, _ = RULES.apply(state, RULES.legal_moves(state, seat)[0])
    assert len(RULES.report(state)["crimes"]) == 1


def test_a_magnifier_goes_in_turn_on_a_card_that_is_there():
    four, three = Table(4).deal(*HANDS).play(), Table(3).deal(*THREE_HANDS).discard_last().play()
    with refused("not_your_turn"):
        four.do("guess", seat=0, on=0)
    for table, seat, on in [(four, 3, "fourth"), (four, 3, 4), (four, 3, -1), (three, 2, 3)]:
        with refused("bad_target"):
            table.do("guess", seat=seat, on=on)


def test_three_players_discard_once_each_in_any_order_within_one_phase():
    table = Table(3).deal(*THREE_HANDS)
    before = RULES.phase(table.state)
    after = RULES.phase(table.do("discard", investigator=2, card=4).state)
    assert (after.number, after.actors, after.waiting) == (before.number, (0, 1, 2), (0, 1))
    with refused("already_discarded"):
        table.do("discard", investigator=2, card=7)
    with refused("not_in_hand"):
        table.do("discard", investigator=1, card=7)
    with refused("wrong_phase"):
        table.do("play", investigator=0, card=9, token="blue")
    table.do("discard", investigator=0, card=9).do("discard", investigator=1, card=8)
    with refused("not_in_hand"):
        table.do("play", investigator=0, card=9, token="blue")


def test_a_players_two_hands_stay_separate():
    with refused("not_in_hand"):
        Table(2).deal(*HANDS).do("play", investigator=0, card=7, token="blue")


def test_nothing_moves_after_the_end():
    with refused("match_over"):
        RULES.apply(random_states(4, seed=1)[-1], {"do": "guess", "seat": 0, "on": 0})
