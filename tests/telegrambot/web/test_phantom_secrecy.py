"""What the Phantom's table gives away: to a viewer, and to a neighbour of a covered hand."""

import re

import pytest

from gamecore.rules.phantom import PHANTOM
from tests.support import phantom as ph
from tests.support.phantom_table import crime_to_its_last_magnifier
from tests.support.table import observe_tables

pytestmark = pytest.mark.secrecy

COLOURS = ("blue", "red", "yellow", "blue")
# By the number of players: an honest deal, and one in which seat 0 holds the same and others bluff.
DEALS = {
    2: ([7, 2, 8, 3, 6, 9, 10, 4], [7, 2, 1, 5, 6, 9, 1, 8]),
    3: ([7, 2, 3, 8, 4, 1, 6, 9, 1, 10, 5], [7, 2, 3, 1, 5, 8, 1, 4, 6, 10, 9]),
    4: ([7, 2, 8, 3, 6, 9, 10, 4], [7, 2, 1, 5, 3, 8, 1, 6]),
}


def a_crime(world, tables, seats, deal):
    """The last page is a watcher's. Of four, an honest seat 1 first tries a false clue."""
    group, users = world.friends(seats + 1)
    ph.begin(world, group, users[:seats], deal=deal)
    pages = [tables.open(user) for user in users]
    if seats == 4:
        pages[0].press(ending=":play:0:blue")
        if deal[2] != PHANTOM:
            assert pages[1].press(ending=":play:0:blue").status_code == 409
    crime_to_its_last_magnifier(world, pages, COLOURS)
    return pages


@pytest.mark.parametrize("seats", DEALS)
def test_a_bluff_sends_the_others_what_the_truth_does(tables, seats):
    honest, bluffed = (observe_tables(tables, a_crime, seats, deal) for deal in DEALS[seats])
    assert len(honest[0][0]) > 5
    assert honest[0] == bluffed[0]
    assert honest[-1] == bluffed[-1]
    assert honest[1] != bluffed[1]


def under_the_cover(observed):
    received, answers = observed
    secret = re.compile(r'(?s)<(span|p) class="secret">.*?</\1>| data-false')
    return [(at, secret.sub("", page)) for at, page in received], answers


def test_a_covered_hand_looks_the_same_with_a_phantom_in_it(tables):
    honest, bluffed = (observe_tables(tables, a_crime, 3, deal) for deal in DEALS[3])
    assert under_the_cover(honest[1]) == under_the_cover(bluffed[1])


def choosing_ahead(world, tables, position):
    group, users = world.friends(5)
    ph.begin(world, group, users[:4], "/new phantom 1d", deal=DEALS[4][1])
    pages = [tables.open(user) for user in users]
    if position is not None:
        assert pages[1].press(ending=f":{position}:red").status_code == 200
    return pages


def test_a_card_chosen_ahead_shows_only_to_its_player(tables):
    chosen, not_chosen = (observe_tables(tables, choosing_ahead, each) for each in (0, None))
    assert [one == other for one, other in zip(chosen, not_chosen, strict=True)] == [
        True, False, True, True, True,
    ]  # fmt: skip
