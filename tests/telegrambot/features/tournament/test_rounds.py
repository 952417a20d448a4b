"""The seating, who reaches the final, and who is the champion."""

import math

import pytest

from gamecore.actions import standings
from gamecore.models import Result, Seat
from gamecore.queries import tournaments
from tests.support.marks import thorough
from tests.support.tournament import Cup


@pytest.mark.parametrize("people", [n if n in (5, 16) else thorough(n) for n in range(5, 17)])
def test_every_size_is_seated_evenly_and_gets_a_champion(world, people):
    cup = Cup(world, people).begin()
    heats = cup.tables
    sizes = [len(table.people) for table in heats]
    assert len(heats) == math.ceil(people / 4) and max(sizes) - min(sizes) <= 1
    assert all(len(table.seats) == 4 and table.match.status == "running" for table in heats)
    assert sorted(user.id for table in heats for user in cup.people_at(table)) == sorted(
        user.id for user in cup.users
    )
    cup.finish_round()
    cup.wait_for("final")
    *heats, final = cup.tables
    finalists = {seat.player_id for seat in final.people}
    assert len(finalists) == 4
    for table in heats:
        through = [seat.score for seat in table.people if seat.player_id in finalists]
        out = [seat.score for seat in table.people if seat.player_id not in finalists]
        assert min(through) >= max(out, default=0)
    cup.finish_round()
    places = dict(cup.tournament.entrants.values_list("place", "player"))
    assert sorted(places) == list(range(1, people + 1))
    assert {places[place] for place in (1, 2, 3, 4)} == finalists
    scores = {seat.player_id: seat.score for seat in cup.tables[-1].seats}
    assert scores[places[1]] == max(scores.values())
    assert f"{tournaments.champion(cup.tournament).name} is the champion" in cup.group.last.text
    assert all("what to play next" in user.last.text for user in cup.users)


@pytest.mark.parametrize(
    ("scores", "right_guesses", "first"),
    [
        pytest.param([(12, 4, 3, 0), (12, 11, 10, 0), (12, 2, 1, 0)], {}, 1, id="points"),
        pytest.param([(12, 4, 3, 0), (12, 9, 8, 11), (12, 2, 1, 0)], {}, 0, id="place first"),
        pytest.param([(12, 4, 3, 0)] * 3, {2: 3, 1: 1}, 2, id="right guesses"),
        pytest.param([(12, 4, 3, 0)] * 3, {}, 0, id="lot"),
    ],
)
def test_the_last_seat_goes_by_the_stated_order(world, scores, right_guesses, first):
    cup = Cup(world, 9).begin()
    cup.run_out_of_time()
    for number, table in enumerate(cup.tables):
        for seat, score in zip(table.seats, scores[number], strict=True):
            Seat.objects.filter(pk=seat.pk).update(score=score)
        runner_up = Result.objects.filter(player=table.seats[1].player)
        runner_up.update(guesses_right=right_guesses.get(number, 0))
    people = [cup.people_at(table) for table in cup.tables]
    *bests, last = cup.finalists()
    assert {user.id for user in bests} == {table[0].id for table in people}
    assert last is people[first][1]


def test_a_voided_heat_gives_way_and_a_voided_final_has_no_champion(world):
    cup = Cup(world, 8).begin()
    cup.finish_round()
    first, second = cup.tables
    standings.set_voided(first.match, True)
    cup.wait_for("final")
    assert {user.id for user in cup.people_at(cup.tables[-1])} == {
        user.id for user in cup.people_at(second)
    }
    cup.finish_round()
    standings.set_voided(cup.tables[-1].match, True)
    assert cup.stage == "ended" and tournaments.champion(cup.tournament) is None


def test_another_tournament_keeps_the_people(world):
    cup = Cup(world, 5).begin()
    cup.finish_round()
    cup.wait_for("final")
    cup.finish_round()
    assert not any(user.find(button="Rematch") for user in cup.users)
    cup.tap(cup.users[3], "again")
    assert cup.stage == "sign_up" and "Players: 5/16" in cup.group.last.text


def test_a_page_at_the_live_table_leads_on_to_the_final(world, tables):
    cup = Cup(world, 5).begin()
    pages = {
        user.id: tables.open(user, table.match.code)
        for table in cup.tables
        for user in cup.people_at(table)
    }
    cup.finish_round()
    assert all("When the final begins" in page.text for page in pages.values())
    cup.wait_for("final")
    final = cup.tables[-1]
    finalists = {user.id for user in cup.people_at(final)}
    for user_id, page in pages.items():
        assert f'data-go="{final.match.code}"' in page.html
        assert (f'{final.match.code}" data-now' in page.html) == (user_id in finalists)
