"""The Phantom's remarks, and his curtain call."""

import pytest
from django.utils import translation

from gamecore.queries.earlier_matches import Run
from gamecore.rules.base import Onlooker
from gamecore.rules.phantom import RULES, Reason
from telegrambot.games.phantom import curtain_call, narrator, narrator_lines
from telegrambot.outbound.outbox import PAUSE_SECONDS
from tests.support import phantom as ph
from tests.support.standings import random_moves

NAMES = ["Kim", "Lee", "Noh", "Moon"]


def finished(seats, seed):
    state = RULES.start(seats, {})
    for move in random_moves("phantom", seats, seed):
        state, _events = RULES.apply(state, move)
    return RULES.view(state, Onlooker.GROUP)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_remark_fits_its_crime_and_stays_as_it_was(seats):
    for seed in range(10):
        crimes, run = finished(seats, seed).crimes, Run("BCDFGH", seed, f"CODE{seed}")
        remarks = narrator.commentary(crimes, run)
        assert narrator.commentary(crimes[:2], run) == remarks[:2]
        for crime, remark in zip(crimes, remarks, strict=True):
            right = crime.suspects[crime.result.culprit_place].magnifiers
            fooled = [a.seat for a in crime.result.awards if a.reason is Reason.GUESSED_PHANTOM]
            assert remark.message not in narrator_lines.ONE_RIGHT or remark.seats == right
            assert remark.message not in narrator_lines.NOBODY_RIGHT or not right
            assert remark.message not in narrator_lines.ALL_RIGHT or len(right) == seats
            assert remark.message not in narrator_lines.LURED or remark.seats[0] in fooled
            english = remark.text(NAMES)
            for language in ("ko", "ja"):
                with translation.override(language):
                    assert remark.text(NAMES) != english


def test_the_turning_point_names_the_winner_and_the_sharpest_found_the_most():
    for seed in range(10):
        view = finished(4, seed)
        assert NAMES[view.winners[0]] in curtain_call.turning_point(view, NAMES)
        right = [s for c in view.crimes for s in c.suspects[c.result.culprit_place].magnifiers]
        counts = [right.count(seat) for seat in range(4)]
        sharpest = [award.seat for award in curtain_call.awards(view) if "Sharpest" in award.title]
        best = [seat for seat in range(4) if counts[seat] == max(counts)]
        assert sharpest == (best if len(best) == 1 else [])


def test_the_last_crime_the_curtain_call_and_the_result_come_a_pause_apart(world):
    world.keep_pauses()
    group, users = world.friends(2)
    ph.begin(world, group, users, target=5)
    ph.play_out(world, users)
    assert "The culprit" in group.last.text and "🎩 The Phantom: " in group.last.text
    world.advance(PAUSE_SECONDS)
    assert "The turning point" in group.last.text and not users[0].find("🏁")
    world.advance(PAUSE_SECONDS)
    assert group.last.labels[0] == "🔁 Rematch" and users[0].find("🏁")
