"""A long history is counted again in batches."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from gamecore.actions import batch_jobs, standings
from gamecore.actions.community import rooms
from gamecore.actions.standings_count import RoomStandings
from gamecore.models.standings import Result
from tests.support.standings import books, ended, finish, people, played, room

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def two_matches_a_batch(monkeypatch):
    monkeypatch.setattr(standings, "BATCH", 20)
    monkeypatch.setattr("gamecore.db.transaction.REST_SECONDS", 0)


def history(where, players, seeds):
    return [ended(where, random.Random(seed).sample(players, 4)) for seed in seeds]


def work_off():
    return sum(1 for _batch in iter(batch_jobs.do_one_batch, False))


def assert_counted_alike(one, other):
    assert books(one)[:2] == books(other)[:2]
    assert [row[1:] for row in books(one)[2]] == [row[1:] for row in books(other)[2]]


@pytest.fixture
def scene():
    """A room with seven matches, and an empty one in which to play what should be left."""
    club, twin, players = room(-1), room(-2), people(6)
    return club, twin, players, history(club, players, range(7))


def test_a_short_history_is_done_at_once():
    club = room()
    (match,) = history(club, people(4), [0])
    assert standings.start_voiding(match, True)
    assert books(club) == ([], [], []) and work_off() == 0


def test_the_old_ratings_stand_until_the_last_batch(scene):
    club, twin, players, matches = scene
    old, batches = books(club)[:2], 1
    assert not standings.start_voiding(matches[0], True)
    while standings.recount_of(club):
        assert books(club)[:2] == old
        assert not standings.start_voiding(matches[0], True)
        batches += batch_jobs.do_one_batch()
    history(twin, players, range(1, 7))
    assert batches == 4
    assert_counted_alike(club, twin)


def test_a_program_still_finds_it_done_when_the_call_returns(scene):
    club, twin, players, matches = scene
    whole = books(club)
    standings.set_voided(matches[0], True)
    history(twin, players, range(1, 7))
    assert_counted_alike(club, twin)
    standings.set_voided(matches[0], False)
    assert books(club) == whole
    Result.objects.all().delete()
    standings.rebuild(club)
    assert books(club) == whole and work_off() == 0


@pytest.mark.parametrize("seed", range(4))
def test_endings_voids_and_restorings_may_come_between_any_two_batches(scene, seed):
    club, twin, players, matches = scene
    dice = random.Random(seed)
    standings.start_voiding(matches[0], True)
    for _step in range(12):
        match dice.choice(["end", "void", "batch", "batch"]):
            case "end":
                matches += history(club, players, [len(matches)])
            case "void":
                chosen = dice.choice(matches)
                standings.start_voiding(chosen, not chosen.voided)
            case "batch":
                batch_jobs.do_one_batch()
    work_off()
    history(twin, players, [n for n, match in enumerate(matches) if not match.voided])
    assert_counted_alike(club, twin)


@pytest.mark.django_db(transaction=True)
def test_matches_that_end_while_batches_run_are_counted_once(scene):
    club, _twin, players, matches = scene
    ending = [played(club, players[n : n + 4]) for n in range(3)]
    standings.start_voiding(matches[0], True)
    jobs = [work_off, work_off, *(lambda match=match: finish(match) for match in ending)]
    together = threading.Barrier(len(jobs))

    def run(job):
        together.wait()
        try:
            job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        list(pool.map(run, jobs))
    counted = books(club)
    assert sum(career.finished for career in club.careers.all()) == 9 * 4
    standings.rebuild(club)
    assert books(club) == counted


@pytest.mark.django_db(transaction=True)
def test_a_batch_that_fails_loses_nothing_and_holds_up_no_other_room(scene, monkeypatch, caplog):
    club, twin, players, matches = scene
    history(twin, players, range(1, 7))
    standings.start_voiding(matches[0], True)
    standings.start_rebuild(twin)
    save = RoomStandings.save

    def fail_in_the_club(self):
        save(self)
        if standings.recount_of(club).counted == 6 and self._room == club:
            raise RuntimeError

    old = books(club)[:2]
    with monkeypatch.context() as patch:
        patch.setattr(RoomStandings, "save", fail_in_the_club)
        work_off()
    assert f"Recounting room {club.pk} failed" in caplog.text
    assert books(club)[:2] == old and not standings.recount_of(twin)
    assert work_off() == 1
    assert_counted_alike(club, twin)


def test_a_room_may_be_absorbed_while_it_is_counted(scene):
    club, twin, players, matches = scene
    old = room(-3)
    history(old, players, [7])
    standings.start_voiding(matches[0], True)
    rooms.move(old.chat_id, club.chat_id)
    work_off()
    history(twin, players, range(1, 8))
    assert_counted_alike(old, twin)
