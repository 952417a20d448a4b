"""The house rule under which Kira knows all the Xs but one."""

from random import Random

import pytest

from gamecore.chance import roll
from gamecore.rules.base import IllegalMove, Onlooker
from gamecore.rules.deathnote import RULES, forge
from tests.gamecore.rules.deathnote.tables import KIRA, MISA, ROLES

EYES = {"shinigami_eyes": True}
TEN = [*ROLES, *["x"] * 2]


def cast(seen, options=EYES):
    return RULES.apply(RULES.start(10, options), {"do": "cast", "roles": TEN, "seen": seen})[0]


@pytest.mark.parametrize(("players", "count"), [(4, 0), (8, 0), (9, 1), (20, 12)])
def test_kira_knows_all_the_xs_but_one_picked_by_lot(players, count):
    start, unseen_ranks = RULES.start(players, EYES), set()
    for seed in range(20):
        state, _ = RULES.apply(start, roll(RULES.draw(start), Random(seed)))
        seen = RULES.view(state, state.kira).me.seen
        xs = [seat for seat in range(players) if state.characters[seat] == "x"]
        assert len(seen) == count and set(seen) <= set(xs)
        unseen_ranks.add(tuple(rank for rank, seat in enumerate(xs) if seat not in seen))
    assert (len(unseen_ranks) > 1) == bool(count)


@pytest.mark.secrecy
def test_nobody_else_learns_whom_he_sees():
    one, other = cast([7, 8]), cast([9, 8])
    assert RULES.view(other, KIRA).me.seen == (8, 9)
    for viewer in (Onlooker.GROUP, *range(1, 10)):
        assert RULES.view(one, viewer) == RULES.view(other, viewer)


@pytest.mark.parametrize("seen", [[], [7], [7, 7], [7, MISA], [7, 8, 9], [7, 8.0], [7, [8]], "78"])
def test_a_cast_with_the_wrong_seats_is_refused(seen):
    with pytest.raises(IllegalMove) as refused:
        cast(seen)
    assert refused.value.code == "bad_seen"


def test_a_record_that_names_none_means_the_first_and_without_the_rule_there_are_none():
    assert RULES.view(cast(None), KIRA).me.seen == (7, 8)
    assert RULES.view(cast([7, 8], {}), KIRA).me.seen == ()
    assert "seen" not in roll(RULES.draw(RULES.start(10, {})), Random(1))


@pytest.mark.secrecy
def test_a_forged_kira_sees_as_many_and_never_goes_by_the_truth():
    views = [RULES.view(cast(seen), KIRA) for seen in ([7, 8], [8, 9])]
    one, other = (forge(view, "kira", 1).me.seen for view in views)
    assert one == other and len(one) == 2 and KIRA not in one
    assert forge(views[0], "misa", 1).me.seen == ()
