import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from gamecore import skill
from gamecore.actions import standings
from gamecore.actions.community import rooms
from gamecore.actions.turns import endings
from gamecore.models.hosting import FormerHolder
from gamecore.models.standings import Career, Rating, Result
from gamecore.queries.standings import achievements_of, ladder, records_of
from gamecore.refusal import Refusal
from gamecore.table import locked_table
from tests.support.standings import books, ended, finish, people, played, random_moves, room

pytestmark = pytest.mark.django_db


def points(where, players):
    found = {rating.player: rating.points for rating in where.ratings.all()}
    return [found.get(player) for player in players]


def season(where, players, seeds):
    """Matches of both games, with other people, computers and walk-outs in each."""
    matches = []
    for seed in seeds:
        dice = random.Random(seed)
        game, seats = dice.choice([("deathnote", 5), ("phantom", 3)])
        seated = dice.sample([*players, None], seats)
        absences = {0: "left"} if seated[0] and seed % 3 == 0 else {}
        moves = random_moves(game, seats, seed)
        matches.append(ended(where, seated, moves, game, absences=absences))
    return matches


def test_nothing_moves_until_the_match_ends_and_then_the_winner_rises():
    club, players = room(), people(4)
    match = played(club, players)
    assert books(club) == ([], [], []) and records_of(players[3]) == {}
    finish(match)
    assert points(club, players) == [982, 982, 982, 1053]


def test_a_rebuild_gives_the_running_numbers_even_from_the_matches_alone():
    club = room()
    season(club, people(5), range(6))
    running = books(club)
    assert {game for game, *_rest in running[0]} == {"deathnote", "phantom"}
    standings.rebuild(club)
    assert books(club) == running
    Result.objects.all().delete()
    standings.rebuild(club)
    assert books(club) == running


def test_a_voided_match_is_as_if_it_had_not_been_played():
    club, twin, players = room(-1), room(-2), people(5)
    matches = season(club, players, range(5))
    season(twin, players, (0, 2, 3, 4))
    whole = books(club)

    standings.set_voided(matches[1], True)
    assert books(club)[:2] == books(twin)[:2] != whole[:2]
    assert [row[1:] for row in books(club)[2]] == [row[1:] for row in books(twin)[2]]
    assert [records_of(p, club) for p in players] == [records_of(p, twin) for p in players]
    standings.set_voided(matches[1], False)
    assert books(club) == whole


def test_only_an_ended_match_can_be_voided():
    with pytest.raises(Refusal):
        standings.set_voided(played(room(), people(4)), True)


def test_a_process_whose_clock_is_behind_does_not_change_the_order():
    club, players = room(), people(4)
    late = played(club, players[::-1])
    ended(club, players)
    with time_machine.travel(timezone.now() - timedelta(minutes=1)):
        finish(late)
    running = books(club)
    standings.rebuild(club)
    assert books(club) == running


@pytest.mark.django_db(transaction=True)
def test_matches_that_end_at_once_are_all_counted():
    club, players = room(), people(4)
    matches = [played(club, players[n:] + players[:n]) for n in range(4)]
    together = threading.Barrier(len(matches))

    def end(match):
        together.wait()
        try:
            finish(match)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(matches)) as pool:
        list(pool.map(end, matches))
    running = books(club)
    assert [row[-2:] for row in running[0]] == [(4, 1)] * 4
    standings.rebuild(club)
    assert books(club) == running


def test_practice_and_abandoned_matches_count_nowhere():
    own, club, players = room(1, private=True), room(), people(4)
    ended(own, players)
    with locked_table(pk=played(club, players).pk) as table:
        endings.abandon(table, "voted")
    for where in (own, club):
        standings.rebuild(where)
    assert not (Result.objects.exists() or Rating.objects.exists() or Career.objects.exists())


def test_a_human_moderator_or_a_table_of_computers_makes_it_unrated():
    club, (chair, *players) = room(), people(5)
    ended(club, players, moderator=chair)
    ended(club, [None, None, None, players[3]])
    assert not Rating.objects.exists()
    assert records_of(players[3])["deathnote"].total.wins == 2


def test_computer_players_do_not_weigh_on_a_rating():
    club, (loser, winner) = room(), people(2)
    ended(club, [loser, None, None, winner])
    assert points(club, [loser, winner]) == [947, 1053] and Rating.objects.count() == 2


@pytest.mark.parametrize("why", ["left", "missed", "unreachable"])
def test_walking_out_loses_even_if_the_seat_wins(why):
    club, players = room(), people(4)
    ended(club, players, absences={3: why})
    assert points(club, players) == [1018, 1018, 1018, 947]
    total = records_of(players[3])["deathnote"].total
    assert (total.played, total.wins, total.walk_outs) == (1, 0, 1)
    assert achievements_of(players[3]) == set()


@pytest.mark.parametrize("seat", [0, 3])
def test_a_kick_changes_nobodys_rating(seat):
    club, players = room(), people(4)
    ended(club, players, absences={seat: "kicked"})
    assert points(club, players) == [982, 982, 982, 1053]


def test_leaving_a_seat_to_another_person_is_a_loss_but_being_replaced_is_not():
    club, (quitter, replaced, *players) = room(), people(4)
    match = played(club, players, random_moves("phantom", 2, 0), "phantom")
    first, second = match.seats.all()
    FormerHolder.objects.create(seat=first, player=quitter, absence="left")
    FormerHolder.objects.create(seat=second, player=replaced, absence="kicked")
    finish(match)
    assert points(club, [quitter, replaced]) == [947, None]


def test_phantom_is_rated_by_place():
    club, players = room(), people(4)
    match = ended(club, players, random_moves("phantom", 4, 1), "phantom")
    scores = [seat.score for seat in match.seats.all()]
    ranked = sorted(set(zip(scores, points(club, players), strict=True)))
    assert len(ranked) == len(set(scores)) > 2
    assert [rated for _score, rated in ranked] == sorted({rated for _score, rated in ranked})


def test_milestones_are_unlocked_once_and_a_loss_ends_a_streak():
    club, players = room(), people(4)
    wins = [True, True, False, True, True, True, True, False, False, False, True]
    for won in wins:
        ended(club, players if won else players[::-1])
    unlocked = [result.unlocked for result in players[3].results.all()]
    assert {n: keys for n, keys in enumerate(unlocked, 1) if keys} == {
        1: ["first_win", "deathnote.own_medicine"],
        6: ["hat_trick"],
        10: ["regular"],
    }


def test_two_rooms_that_merge_are_counted_as_one():
    old, new, twin, players = room(-1), room(-2), room(-3), people(5)
    for seed in range(4):
        season(new if seed % 2 else old, players, [seed])
    season(twin, players, range(4))
    rooms.move(-1, -2)
    assert books(old)[:2] == books(twin)[:2]


def test_equal_points_share_a_rank_and_a_newcomer_has_none():
    club, players = room(), people(5)
    for _match in range(skill.PLACEMENT_MATCHES):
        ended(club, players[:4])
    Rating.objects.create(room=club, player=players[4], game="deathnote", mu=99, matches=1)
    assert [rung.rank for rung in ladder(club, "deathnote")] == [1, 2, 2, 2, None]


def test_the_best_place_never_costs_and_the_worst_never_pays():
    dice = random.Random(0)
    for _table in range(10):
        size = dice.randint(2, 20)
        before = [skill.Skill(dice.uniform(0, 50), dice.uniform(1, 8)) for _seat in range(size)]
        places = [0, 2, *(dice.randrange(3) for _seat in range(size - 2))]
        for was, now, place in zip(before, skill.after_match(before, places), places, strict=True):
            assert now.sigma > 0 and (now.mu - was.mu) * (1 - place) >= 0


def test_openskill_is_not_imported_at_start_up():
    code = "import sys, gamecore.skill; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
