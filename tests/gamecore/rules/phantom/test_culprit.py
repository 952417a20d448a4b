from itertools import combinations, permutations

from gamecore.rules.phantom import CARDS, Why, judge
from gamecore.rules.phantom.cards import Clearing

TABLES = list(combinations([1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 4))

# The rules restated as a ladder, sharing nothing with the code: the first rung that fits decides.
# Each has the culprit, the other cards that must be there, and those that must not.
LADDER = [
    (2, {10}, {5}),
    (3, set(), {1, 2, 4}),
    (10, set(), {5}),
    (9, set(), {4}),
    *((card, set(), set()) for card in (8, 7, 6, 5, 4, 3)),
]


def expected_culprit(table):
    cards = set(table)
    return next(
        card for card, needs, bars in LADDER if {card} | needs <= cards and not bars & cards
    )


def test_the_culprit_of_every_table_in_every_seating():
    assert len(TABLES) == 330
    for table in TABLES:
        assert {judge(order).culprit for order in permutations(table)} == {expected_culprit(table)}


def test_the_verdict_gives_its_reasoning():
    assert judge([2, 5, 6, 10]).clearings == (Clearing(by=5, cleared=10),)
    assert judge([10, 9, 5, 4]).clearings == (Clearing(4, 9), Clearing(5, 10))
    assert judge([4, 5, 6, 7]).clearings == ()
    assert judge([2, 5, 6, 10]).why is Why.HIGHEST
    assert judge([2, 4, 6, 10]).why is Why.BARTENDER
    assert judge([3, 5, 6, 10]).why is Why.COURIER
    assert judge([1, 1, 2, 3]).why is Why.HIGHEST


def test_clue_colours():
    def coloured(colour):
        return [number for number, card in CARDS.items() if card.colour == colour]

    assert coloured("yellow") == [2, 3, 6]
    assert coloured("red") == [4, 5, 8]
    assert coloured("blue") == [7, 9, 10]
