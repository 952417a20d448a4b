"""Makes a release's data, with that release's own code.

docs/developers/releases.md gives the command. It runs under pytest for the sake of the fixtures.
"""

import gzip
import io
import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import msgspec
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

import gamecore
from gamecore import records
from telegrambot.models import Outgoing
from telegrambot.operations import startup
from tests.upgrade import company_scenes, match_scenes, operator_scenes
from tests.upgrade.groups import Groups

pytest_plugins = ["tests.support.fixtures"]

SECRET_KEY = "the-key-of-the-upgrade-tests-data"
# What must read the same after any upgrade.
KEPT = {
    "gamecore.Player": "telegram_id name",
    "gamecore.Room": "chat_id title time_zone turn_seconds options language admission",
    "gamecore.Ban": "key reason",
    "gamecore.Match": "code game status phase options ending replay_key starts_at ended_at",
    "gamecore.Seat": "match__code number player__telegram_id label character score won",
    "gamecore.MatchMove": "match__code data",
    "gamecore.Schedule": "match__code weekly named_at",
    "gamecore.Result": "match__code player__telegram_id won points_before points_after",
    "gamecore.Rating": "room__chat_id player__telegram_id game mu sigma matches wins",
    "gamecore.Career": "room__chat_id player__telegram_id finished streak achievements",
    "gamecore.DiaryLine": "seat__label phase text",
    "gamecore.Evening": "room__chat_id began_at ended_at closed",
    "gamecore.Tournament": "room__chat_id game stage options",
    "gamecore.Entrant": "tournament player__telegram_id carried place",
    "gamecore.Invitation": "match__code key",
    "gamecore.GuestRequest": "player__name player__token_hash status",
    "gamecore.RelayLine": "match__code circle text",
    "gamecore.Watcher": "match__code player__telegram_id in_graveyard",
    "gamecore.Feedback": "player__telegram_id room__chat_id text read",
    "gamecore.ExpectedGroup": "chat_id note",
    "telegrambot.Broadcast": "texts fallback active_only cancelled",
    "gamecore.Guess": "seat__number watcher__player__telegram_id riddle phase target",
}


def stored_facts():
    return {
        label: {
            "fields": fields.split(),
            "rows": list(apps.get_model(label).objects.order_by("pk").values_list(*fields.split())),
        }
        for label, fields in KEPT.items()
    }


def finished_records():
    call_command("export_matches", stdout=(exported := io.StringIO()))
    return [json.loads(line) for line in exported.getvalue().splitlines()]


def write_packed(file, content):
    file.write_bytes(gzip.compress(content, mtime=0))


def test_make_data(world, settings, tmp_path):
    project = tomllib.loads((Path(gamecore.__file__).parents[1] / "pyproject.toml").read_text())
    folder = Path(__file__).parent / "releases" / project["project"]["version"]
    assert not any(folder.glob("*.gz")), "A release's data is never made again"
    assert connection.vendor == "sqlite"
    settings.SECRET_KEY, settings.SASIN_PLAYGROUND = SECRET_KEY, False
    settings.TELEGRAM_BOT_TOKEN = world.telegram.token
    startup.claim_database()

    groups = Groups(world)
    # Those that move the clock come first, so that no turn of the others runs out.
    for make in (
        match_scenes.finished,
        operator_scenes.blocked,
        match_scenes.scheduled,
        operator_scenes.announcement,
        company_scenes.rematch,
        company_scenes.tournament,
        company_scenes.graveyard,
        company_scenes.learner,
        company_scenes.no_group,
        company_scenes.task_force,
        company_scenes.guests,
        match_scenes.slow,
        match_scenes.lobby,
        match_scenes.paused,
        match_scenes.shinigami,
        match_scenes.running_phantom,
        match_scenes.running_deathnote,
        match_scenes.queued,
    ):
        make(world, groups)

    folder.mkdir(parents=True, exist_ok=True)
    call_command("backup", str(folder / "backup.gz"), stdout=io.StringIO())
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(tmp_path / "copy")])
    write_packed(folder / "sasin.sqlite3.gz", (tmp_path / "copy").read_bytes())
    write_packed(folder / "telegram.json.gz", msgspec.json.encode(world.telegram.state))
    pending = Outgoing.objects.filter(status=Outgoing.Status.PENDING)
    index = {
        "saved_at": timezone.now(),
        "secret_key": SECRET_KEY,
        "groups": groups.index,
        "queued": list(pending.order_by("pk").values_list("pk", "chat_id", "screen")),
        "facts": stored_facts(),
        "records": finished_records(),
        "reports": [records.replay(record).report for record in finished_records()],
    }
    write_packed(folder / "index.json.gz", msgspec.json.encode(index))
