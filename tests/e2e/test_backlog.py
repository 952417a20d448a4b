"""An erasure and a recount that are half done, as the real processes find them."""

import io
import sqlite3
from contextlib import closing

import pytest
from django.core.management import call_command

from gamecore.actions import standings
from gamecore.actions.community import forgetting
from telegrambot.emulator import Telegram
from telegrambot.models import Installation, Outgoing
from tests.support.processes import Machine
from tests.support.standings import books, ended, people, room
from tools.cluster import wait_until

RUN_IN_SMALL_BATCHES = """
from django.core.management import call_command
from gamecore.actions import forgetting, standings
forgetting.BATCH = standings.BATCH = 5
call_command("run", "--port", "0")
"""


@pytest.mark.thorough
def test_they_are_finished_after_a_restore_and_a_kill(transactional_db, monkeypatch, tmp_path):
    Installation.objects.create(pk=1, playground=False, bot_id=int(Telegram().token.split(":")[0]))
    club, players = room(), people(4)
    matches = [ended(club, players[n % 4 :] + players[: n % 4]) for n in range(30)]
    Outgoing.objects.all().delete()
    with monkeypatch.context() as patch:
        patch.setattr(forgetting, "BATCH", 5)
        patch.setattr(standings, "BATCH", 5)
        assert not standings.start_voiding(matches[0], True)
        assert not forgetting.start_forgetting(players[0])
    call_command("backup", str(backup := tmp_path / "half.backup.gz"), stdout=io.StringIO())
    old = books(club)[0]
    standings.rebuild(club)

    def read(query):
        with closing(sqlite3.connect(tmp_path / "data/sasin.sqlite3")) as database:
            return sorted(database.execute(query))

    ratings = "SELECT game, player_id, mu, sigma, matches, wins FROM gamecore_rating"
    with Machine(tmp_path) as machine:
        restored = machine.sasin("restore", backup)
        assert restored.returncode == 0, restored.stderr
        sasin = machine.start("shell", "--no-imports", "-c", RUN_IN_SMALL_BATCHES)
        wait_until(lambda: read("SELECT 1 FROM gamecore_recount WHERE counted > 2"), "a batch")
        sasin.kill()
        assert read(ratings) == old
        machine.start("run", "--port", "0")
        wait_until(lambda: not read("SELECT 1 FROM gamecore_recount"), "the last batch")
    assert read(ratings) == books(club)[0] != old
    assert not read("SELECT 1 FROM gamecore_erasure")
    assert not read(f"SELECT 1 FROM gamecore_seat WHERE label = '{players[0].name}'")
