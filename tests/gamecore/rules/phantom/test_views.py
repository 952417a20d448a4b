import pytest

from gamecore.rules.base import Onlooker
from gamecore.rules.phantom import RULES, Hand
from tests.gamecore.rules.phantom.tables import Table, random_states

pytestmark = pytest.mark.secrecy

HANDS = ((9, 1), (8, 3), (7, 4), (1, 5))
THREE_HANDS = ((9, 1, 2), (8, 3, 6), (7, 4, 10))


def cards_on(view):
    return [suspect.card for suspect in view.table.suspects]


def test_face_down_cards_show_their_token_to_all_and_their_face_to_their_player():
    table = Table(4).deal(*HANDS).play(bluff="yellow").do("guess", seat=3, on=1)
    suspects = table.do("guess", seat=2, on=1).view().table.suspects
    assert [suspect.token for suspect in suspects] == ["blue", "red", "blue", "yellow"]
    assert [suspect.magnifiers for suspect in suspects] == [(), (3, 2), (), ()]
    assert cards_on(table.view()) == [None] * 4
    assert cards_on(table.view(1)) == [None, 8, None, None]
    assert cards_on(table.view(Onlooker.ALL_SEEING)) == [9, 8, 7, 1]


def test_two_players_see_both_their_hands_in_dealt_order():
    table = Table(2).deal(*HANDS)
    assert table.view(1).hands == (Hand(1, 1, (8, 3), None), Hand(3, 1, (1, 5), None))
    assert table.view().hands == ()


def test_the_fourth_persons_turn_up_one_at_a_time_and_a_discard_can_be_looked_up():
    table = Table(3).deal(*THREE_HANDS, centre=(5, 1))
    assert cards_on(table.view()) == [None, None, None, 5]
    table.discard_last().crime(0, 0, 0)
    assert cards_on(table.view()) == [None, None, None, 1]
    assert table.view().shown == (9, 8, 7, 5)
    assert table.view(1).hands == (Hand(1, 1, (3,), discard=6),)


def test_a_new_round_starts_with_nothing_shown():
    table = Table(4).deal(*HANDS)
    table.crime(0, 0, 0, 0)
    table.crime(0, 0, 0, 0)
    view = table.deal(*HANDS).view(0)
    assert (view.shown, view.table.round, view.table.nth, view.table.number) == ((), 2, 1, 3)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_past_crime_stays_in_the_view_and_accounts_for_the_scores(seats):
    states = random_states(seats, seed=seats)
    crimes = RULES.view(states[-1], Onlooker.GROUP).crimes
    for state in states:
        earlier = RULES.view(state, 0).crimes
        assert earlier == crimes[: len(earlier)]
    scores = (0,) * seats
    for crime in crimes:
        assert crime.scores_before == scores
        assert crime.suspects[crime.result.culprit_place].card == crime.result.verdict.culprit
        scores = tuple(
            max(0, score + sum(award.points for award in crime.result.awards if award.seat == seat))
            for seat, score in enumerate(scores)
        )
    assert scores == RULES.outcome(states[-1]).scores
