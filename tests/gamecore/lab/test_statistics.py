from collections import Counter

import pytest

from gamecore.lab.plan import make_plan
from gamecore.lab.statistics import mean, percentile, share
from gamecore.lab.summary import summarise
from gamecore.lab.tally import Tally
from gamecore.rules.base import Outcome


def test_wilson_intervals():
    assert share(0.5, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert share(1, 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


def test_means():
    assert mean(Counter({2: 50, 4: 50})) == pytest.approx((3, 2.803, 3.197), abs=1e-3)
    assert mean(Counter({6: 1})) == (6, 6, 6)


def test_percentiles():
    assert percentile(Counter(range(1, 101)), 99) == 99
    assert percentile(Counter({1: 98, 70: 2}), 99) == 70
    assert percentile(Counter({5: 1}), 50) == 5


def test_a_character_with_several_seats_wins_by_the_share_of_them():
    tally, cast = Tally(), ("kira", "l", "near", "mello", "x", "x")
    tally.add_outcome(Outcome("kira_wins", (0, 4), 3, cast))
    tally.add_outcome(Outcome("kira_killed", (), 5, cast))
    plan = make_plan("deathnote", matches=2, seed=0, seats=["random"], players=6)
    summary = summarise(plan, tally)
    assert summary["wins_by_seat"] == [0.5, 0, 0, 0, 0.5, 0]
    assert summary["wins_by_character"] == {"kira": 0.5, "l": 0, "mello": 0, "near": 0, "x": 0.25}
    assert summary["endings"] == {"kira_killed": 0.5, "kira_wins": 0.5}
    assert summary["length"] == {"mean": 4, "median": 3, "min": 3, "max": 5}
