from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from gamecore import games
from gamecore.ai.base import Level
from gamecore.ai.phantom.counting import BACKS, culprit_odds
from gamecore.ai.phantom.payoff import expected_points
from gamecore.ai.phantom.rivals import study
from gamecore.lab.match import play_out
from gamecore.lab.plan import make_plan
from gamecore.lab.run import run
from gamecore.rules.base import Onlooker
from gamecore.rules.phantom import RULES, Colour
from gamecore.rules.phantom.cards import deck
from gamecore.rules.phantom.scoring import awards, net_points
from tests.gamecore.rules.phantom.tables import Table, random_states

THINKERS = [Level.EASY, Level.HARD]


def choice(state, level, seed=0):
    seat = RULES.phase(state).waiting[0]
    view, legal = RULES.view(state, seat), RULES.legal_moves(state, seat)
    return games.choose_move("phantom", level, view, legal, Random(seed))


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("seats", "phantoms"), [(2, 2), (3, 2), (4, 2), (2, 1), (4, 1)])
def test_it_can_take_over_any_seat_at_any_moment(level, seats, phantoms):
    for state in random_states(seats, seed=seats, phantoms=phantoms, target=4):
        if waiting := RULES.phase(state).waiting:
            assert choice(state, level) in RULES.legal_moves(state, waiting[0])


@pytest.mark.parametrize("scores", [(0, 0, 0, 1200), (1200, 0, 0, 0)])
def test_it_copes_with_the_widest_gaps(scores):
    table = Table(4, target=1000)
    table.state = replace(table.state, scores=scores)
    state = table.deal((6, 3), (9, 2), (10, 8), (4, 5)).play().state
    assert choice(state, Level.HARD) in RULES.legal_moves(state, 3)


@pytest.mark.parametrize(("rivals_guess", "other_blue"), [(1, 2), (2, 1)])
def test_hard_shadows_its_rival_when_ahead_and_gambles_when_behind(rivals_guess, other_blue):
    def last_guess(scores):
        table = Table(4).deal((8, 6), (1, 7), (1, 9), (5, 4))
        table.crime(3, 3, 3, 3)
        table.play()
        table.state = replace(table.state, scores=scores)
        for seat, place in ((3, rivals_guess), (2, 0), (1, 0)):
            table.do("guess", seat=seat, on=place)
        return choice(table.state, Level.HARD)["on"]

    assert last_guess((11, 0, 0, 9)) == rivals_guess
    assert last_guess((9, 0, 0, 11)) == other_blue


@pytest.mark.secrecy
@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(
    ("seats", "one", "other"),
    [
        (4, ((9, 2), (8, 3), (6, 4), (7, 1)), ((10, 5), (4, 9), (1, 2), (7, 1))),
        (2, ((9, 2), (8, 3), (6, 4), (7, 1)), ((10, 5), (8, 3), (2, 9), (7, 1))),
        (3, ((10, 3, 6), (5, 1, 4), (7, 1, 9)), ((1, 8, 4), (5, 10, 3), (7, 1, 9))),
    ],
)
def test_changing_what_a_seat_cannot_see_never_changes_its_choice(level, seats, one, other):
    def choices(hands):
        table = Table(seats).deal(*hands)
        made = []
        if seats == 3:
            table.do("discard", investigator=0, card=hands[0][2])
            table.do("discard", investigator=1, card=hands[1][2])
            made += [choice(table.state, level, seed) for seed in range(3)]
            table.do("discard", investigator=2, card=hands[2][2])
        table.play(len(hands) - 1, bluff="blue" if seats == 3 else "yellow")
        made += [choice(table.state, level, seed) for seed in range(3)]
        made += [choice(table.play().state, level, seed) for seed in range(3)]
        return made, table.view(Onlooker.ALL_SEEING)

    (made, truth), (made_otherwise, other_truth) = choices(one), choices(other)
    assert truth.table != other_truth.table
    assert made == made_otherwise


def test_counting_rules_out_the_cards_already_seen():
    sight = (8, BACKS[Colour.BLUE], 4, 6)
    assert culprit_odds(2, (1, 1, 9, 10), sight) == [1, 0, 0, 0]
    assert culprit_odds(2, (1, 1, 7, 9), sight) == [0, 1, 0, 0]
    assert culprit_odds(2, (1, 7, 9), sight) == pytest.approx([1 / 4, 3 / 4, 0, 0])


@pytest.mark.parametrize("level", THINKERS)
def test_it_finds_a_culprit_that_counting_makes_certain(level):
    table = Table(4).deal((9, 2), (1, 7), (1, 4), (10, 6))
    table.crime(0, 0, 0, 0)
    assert choice(table.play().state, level)["on"] == 1


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_expected_points_are_the_rules_points_on_average(seats):
    generator = Random(seats)
    for _ in range(25):
        cards = tuple(generator.sample(deck(2), 4))
        chances = [generator.sample([0.1, 0.2, 0.3, 0.4], 4) for _ in range(seats)]
        average = [0.0] * seats
        for guesses in product(range(4), repeat=seats):
            weight = 1.0
            for seat, place in enumerate(guesses):
                weight *= chances[seat][place]
            for seat, points in enumerate(net_points(seats, awards(cards, guesses))):
                average[seat] += weight * points
        assert expected_points(cards, chances) == pytest.approx(average)


def test_hard_learns_which_rivals_count_cards():
    levels, generator = [Level.RANDOM, Level.EASY, Level.RANDOM, Level.EASY], Random(3)

    def decide(state, seat):
        return choice(state, levels[seat], generator.random())

    match = play_out(RULES, RULES.start(4, {"target": 30}), decide, generator)
    state = next(state for _, state in match if len(state.solved) == 12 and state.crime)
    view = RULES.view(state, 0)
    _, counter, blind, other_counter = study(view, view.table).care
    assert blind < 0.3 < 0.7 < min(counter, other_counter)


def test_hard_reads_the_magnifiers_already_down():
    def guess_after(place):
        table = Table(4).deal((6, 3), (9, 2), (10, 8), (4, 5)).play()
        for seat in (3, 2, 1):
            table.do("guess", seat=seat, on=place if seat != 3 else 3)
        return choice(table.state, Level.HARD)["on"]

    assert guess_after(1) != guess_after(2)


def test_hard_dresses_a_phantom_to_stand_out_from_weak_cards():
    table = Table(4).deal((2, 7), (3, 9), (6, 10), (1, 1)).play(3)
    assert "yellow" not in {choice(table.state, Level.HARD, seed)["token"] for seed in range(5)}


@pytest.mark.parametrize(
    ("seats", "matches"), [("easy,random,random,random", 60), ("hard,easy,easy,easy", 12)]
)
@pytest.mark.thorough
def test_each_level_beats_the_one_below(seats, matches):
    tally = run(make_plan("phantom", matches=matches, seed=1, seats=seats.split(",")))
    assert tally.seat_wins[0] > 0.4 * matches
