"""Accusations and confinements in a replay."""

import pytest

from gamecore.rules.deathnote import accusation
from tests.adminpanel.replay.stored import NAMES, cast, store, turn
from tests.support.panel import text

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("viewer", ["all", "group", "3"])
def test_the_steps_show_the_tally_and_whom_it_confined(owner, viewer):
    deal, collect = turn(4)
    accusing = [accusation(*pair) for pair in ((1, 0), (2, 0), (0, 1), (3, 1), (3, None))]
    moves = [cast(6), deal, *accusing, collect, *turn(4)]
    match = store("deathnote", NAMES, moves, {"confinement": True})

    def page(step):
        return text(owner.get(f"/admin/matches/{match.code}/", {"step": step, "as": viewer}))

    assert "← Joon, 서연" in page(2) and "As it stands, Mina is confined next turn" in page(2)
    assert "ConfinedMina" in page(3) and "As it stands" not in page(3)
    assert "confined this turn Mina" in page(4) and "Nobody is accused" in page(4)
    assert "Accuses Mina" in page(2) and "Withdraws an accusation" in page(2)
