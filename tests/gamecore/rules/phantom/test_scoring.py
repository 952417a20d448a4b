import pytest
from msgspec.structs import replace

from gamecore.rules.phantom import RULES, Award, Reason, Stage
from tests.gamecore.rules.phantom.tables import Table

PLAIN = ((9, 2), (8, 3), (7, 4), (1, 5))
"""The Gangster, at place 0, is the first culprit, and the Forensic scientist, at 3, the second."""
DETECTIVE = ((6, 2), (5, 3), (4, 7), (1, 8))


@pytest.mark.parametrize(
    ("guesses", "net"),
    [
        ((1, 1, 1, 1), (1, 0, 0, 0)),
        ((1, 0, 1, 1), (1, 3, 0, 0)),
        ((0, 0, 1, 1), (3, 2, 0, 0)),
        ((0, 0, 0, 0), (1, 0, 0, 0)),
        ((3, 3, 1, 3), (0, -1, 0, 2)),
    ],
)
def test_four_players(guesses, net):
    assert Table(4).deal(*PLAIN).crime(*guesses).net == net


def test_the_detective_doubles_all_but_the_phantoms_points():
    assert Table(4).deal(*DETECTIVE).crime(1, 0, 3, 3).awards == (
        Award(0, 2, Reason.PLAYED_CULPRIT, place=0, doubled=True),
        Award(1, 6, Reason.GUESSED_CULPRIT, place=0, doubled=True),
        Award(3, 1, Reason.PHANTOM_LURED, place=3),
        Award(2, -1, Reason.GUESSED_PHANTOM, place=3),
    )


def test_points_are_added_up_before_the_floor_and_a_phantom_gains_from_the_penniless():
    assert Table(4).deal(*PLAIN).crime(3, 3, 1, 1).scores == (0, 0, 0, 2)


def test_the_culprits_player_leads_next_also_in_a_new_round():
    table = Table(4, lead=2).deal(*PLAIN)
    assert table.crime(1, 1, 1, 1).next_lead == table.view().to_play == 0
    table.crime(1, 1, 1, 1)
    assert table.deal(*PLAIN).view().to_play == 3


@pytest.mark.parametrize(
    ("hands", "guesses", "net"),
    [
        (PLAIN, (0, 0), (2, 2)),
        (PLAIN, (3, 3), (0, 1)),
        (PLAIN, (1, 0), (1, 2)),
        (DETECTIVE, (0, 0), (4, 4)),
        (((7, 2), (8, 3), (9, 4), (1, 5)), (2, 1), (2, 0)),
    ],
)
def test_two_players(hands, guesses, net):
    assert Table(2).deal(*hands).crime(*guesses).net == net


def three(first_cards, fourth, lead=0):
    rest = [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    for card in (*first_cards, fourth):
        rest.remove(card)
    hands = [(card, rest.pop(), rest.pop()) for card in first_cards]
    return Table(3, lead).deal(*hands, centre=(fourth, *rest)).discard_last()


@pytest.mark.parametrize(
    ("cards", "fourth", "guesses", "net", "lead"),
    [
        ((5, 4, 2), 8, (0, 0, "fourth"), (1, 1, 2), 1),
        ((5, 7, 2), 8, (0, 0, 0), (1, 0, 0), 0),
        ((3, 7, 2), 8, ("fourth", "fourth", 0), (1, 1, 0), 2),
        ((5, 4, 2), 6, (0, 0, "fourth"), (1, 1, 4), 1),
        ((1, 4, 2), 5, (1, 1, 1), (0, 1, 0), 1),
        ((1, 3, 2), 4, (1, 1, 1), (0, 0, 0), 2),
        ((8, 4, 5), 1, (1, "fourth", "fourth"), (1, -1, -1), 0),
        ((10, 7, 2), 5, (0, 0, 0), (0, 1, 0), 1),
    ],
    ids=[
        "both witnesses gain and the shop owner leads",
        "else the forensic scientist leads",
        "else the lead stays",
        "witnesses are never doubled",
        "a guilty forensic scientist rewards the shop owner",
        "a guilty shop owner rewards nobody",
        "nobody gains from a fourth phantom",
        "its effect applies",
    ],
)
def test_the_fourth_person(cards, fourth, guesses, net, lead):
    result = three(cards, fourth, lead=2).crime(*guesses)
    assert (result.net, result.next_lead) == (net, lead)


def table_at(*scores, hands=PLAIN):
    table = Table(4)
    table.state = replace(table.state, scores=scores)
    return table.deal(*hands)


def test_exactly_the_target_wins_but_only_after_the_second_crime():
    table = table_at(9, 0, 0, 0)
    table.crime(1, 1, 1, 1)
    assert RULES.outcome(table.state) is None
    table.crime(1, 1, 1, 1)
    outcome = RULES.outcome(table.state)
    assert (outcome.winners, outcome.scores, outcome.length) == ((0,), (10, 0, 0, 1), 2)


def test_a_target_reached_and_lost_within_a_round_ends_nothing():
    table = table_at(0, 9, 0, 0, hands=((8, 1), (9, 3), (7, 4), (2, 5)))
    assert table.crime(0, 0, 0, 0).scores[1] == 10
    table.crime(1, 0, 1, 1)
    assert table.view().stage is Stage.DEAL


def test_a_tie_is_played_on_until_a_sole_leader_even_below_the_target():
    table = table_at(0, 10, 10, 0)
    table.crime(1, 1, 1, 1)
    table.crime(1, 1, 1, 1)
    assert table.view().overtime
    assert table.events[-1].data == {"seats": [1, 2], "score": 10}

    table.deal((9, 1), (8, 3), (7, 4), (1, 5))
    table.crime(1, 3, 3, 1)
    table.crime(1, 1, 0, 1)
    outcome = RULES.outcome(table.state)
    assert (outcome.winners, max(outcome.scores)) == ((1,), 9)
