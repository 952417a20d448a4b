"""Backups are made in this process, of matches in play. Restores run as real commands."""

import gzip
import io
import json
import sqlite3
import stat
import threading
from contextlib import closing
from itertools import pairwise

import psycopg
import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from gamecore.models import Player
from telegrambot.models import FailedUpdate, ReceivedUpdate, RelayFocus
from telegrambot.operations import startup
from telegrambot.operations.backups import archive, checking, saving
from tests.support import deathnote as dn
from tests.support import invited
from tests.support.graveyard import MELLO, NEAR, with_two_out
from tests.support.processes import Machine
from tests.support.tournament import Cup
from tools import servers
from tools.cluster import PATIENCE_SECONDS
from tools.friends import Friends


@pytest.fixture
def backup(world, settings, tmp_path):
    settings.SASIN_PLAYGROUND = False
    startup.claim_database()
    group, users = world.friends(4, "ko", title="<밤> 'Club' 🌙")
    dn.begin(world, group, users)
    dn.write(world, users[0], "kill", 1)
    call_command("backup", str(tmp_path), stdout=io.StringIO())
    return next(tmp_path.glob("sasin-*.backup.gz"))


@pytest.fixture
def machine(tmp_path):
    with Machine(tmp_path) as machine:
        yield machine


def lines(file):
    return [json.loads(line) for line in gzip.decompress(file.read_bytes()).splitlines()]


def packed(values):
    return gzip.compress("".join(json.dumps(value) + "\n" for value in values).encode())


def succeed(finished):
    assert finished.returncode == 0, finished.stderr
    return finished


def in_one_process(machine, *commands):
    """Each command's line of output or refusal. A start costs more than any of them."""
    script = f"""
from django.core.management import CommandError, call_command
for command in {commands!r}:
    try:
        call_command(*command)
    except CommandError as refusal:
        print(refusal)
"""
    return succeed(machine.sasin("shell", "--no-imports", "-c", script)).stdout.splitlines()


def test_a_restore_gives_back_every_row_and_the_key_and_fails_without_a_trace(
    backup, machine, settings
):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    # Whole as a file, so the fault shows only after the old tables have been dropped.
    values = lines(backup)
    seats = next(
        n for n, v in enumerate(values) if "gamecore.seat" in json.dumps(v) and "model" in v
    )
    values[seats + 1][values[seats]["fields"].index("player_id")] = 999_999
    (broken := machine.folder / "broken.gz").write_bytes(packed(values))
    again = machine.folder / "again.gz"

    restored, over_it, from_broken, _saved = in_one_process(
        machine,
        ["restore", str(backup)],
        ["restore", str(backup)],
        ["restore", str(broken), "--replace"],
        ["backup", str(again)],
    )

    assert restored.startswith("Restored")
    assert "--replace" in over_it
    assert "Nothing was changed" in from_broken
    assert (machine.folder / "data/secret-key").read_text() == settings.SECRET_KEY
    assert lines(again)[1:] == lines(backup)[1:]


def test_a_restore_gives_back_a_game_night(world, machine, settings):
    settings.SASIN_PLAYGROUND = False
    startup.claim_database()
    group, users = with_two_out(world, command="/new 12h")
    code, watcher = world.match().code, world.person("Zelda")
    watcher.join(group)
    world.say(watcher, "/watch", group)
    invited.press(world, watcher, "predict:")
    world.tap(watcher, group.find(button="Watch"), data=f"queue:{code}:1")
    world.say(users[NEAR], "유령이에요 👻")
    world.tap(users[MELLO], users[MELLO], "Mute")
    invited.gather(world, invited.people(world, 2))
    Cup(world, 5).begin().finish_round()
    for name in (
        "Entrant", "Evening", "EveningMatch", "Guess", "Invitee", "LobbyWatch", "Reader",
        "RelayLine", "RelayMute", "Tournament", "Watcher",
    ):  # fmt: skip
        assert apps.get_model("gamecore", name).objects.exists(), name
    backup, again = machine.folder / "night.gz", machine.folder / "again.gz"
    call_command("backup", str(backup), stdout=io.StringIO())

    restored, _saved = in_one_process(machine, ["restore", str(backup)], ["backup", str(again)])

    assert restored.startswith("Restored")
    assert lines(again)[1:] == lines(backup)[1:]
    saved = {value["model"] for value in lines(backup) if "model" in value}
    ours = [*apps.get_app_config("gamecore").get_models(), RelayFocus]
    assert saved >= {model._meta.label_lower for model in ours}


def test_bad_files_and_targets_are_refused_before_anything_changes(
    backup, tmp_path, settings, monkeypatch
):
    def refusal(content=None):
        (file := tmp_path / "candidate").write_bytes(whole if content is None else content)
        with pytest.raises(CommandError) as refused:
            call_command("restore", str(file), "--replace")
        return str(refused.value)

    whole, (header, *rest) = backup.read_bytes(), lines(backup)
    # Stored, not packed, so that a flipped bit changes the same thing in every run.
    stored = gzip.compress(gzip.decompress(whole), compresslevel=0)
    marks = (b'1,"created_at', b'0001_initial"', b'gamecore"', b"Club")
    places = (*map(stored.index, marks), -6)
    flipped = [stored[:at] + bytes([stored[at] ^ 2]) + stored[at + 1 :] for at in places]
    for content in flipped:
        assert "its bytes have changed" in refusal(content)
    cut = [b"", whole[:500], whole[:-1], packed([header, *rest[:-1]]), packed([header, *rest[1:]])]
    for content in (*cut, whole + whole, b"hello", packed([{}]), gzip.decompress(whole)):
        assert "Nothing was changed" in refusal(content)
    for newer in ({"sasin_backup": 2}, {"migrations": [["gamecore", "9999_later"]]}):
        assert "newer Sasin" in refusal(packed([header | newer, *rest]))
    assert "the playground's" in refusal(packed([header | {"playground": True}, *rest]))
    with startup.lock_data_dir():
        assert "already running" in refusal()
    monkeypatch.setenv("SASIN_SECRET_KEY", "another")
    assert "SASIN_SECRET_KEY differs" in refusal()
    settings.SASIN_PLAYGROUND = True
    assert "holds real matches" in refusal()
    with pytest.raises(CommandError, match="--overwrite"):
        call_command("backup", str(backup))
    assert Player.objects.count() == 4


def test_an_edited_header_or_table_is_named_by_the_check_and_the_restore(backup, tmp_path):
    def without(app):
        return [key for key in listed if key[0] != app]

    header, first, *rest = lines(backup)
    listed = header["migrations"]
    edits = [
        ({"migrations": []}, "list is empty"),
        ({"migrations": [*listed, ["zoo", "0001\n" * 999]]}, "unknown migration 'zoo.0001"),
        ({"migrations": without("gamecore")}, "lacks 'gamecore.0001_initial'"),
        ({"migrations": without("sessions")}, "'sessions.session' does not fit"),
        ({"migrations": listed[::-1]}, "out of order"),
        ({"migrations": [listed[0], *listed]}, "repeats"),
        *(({"migrations": bad}, "$.migrations") for bad in (None, "a", [1], [["a"]], [["a", 1]])),
        ({"sasin_backup": "1"}, "$.sasin_backup"),
        ({"created_at": "\x1b[2J"}, "$.created_at"),
        ({"secret_key": ""}, "$.secret_key"),
        ({"secret_key": "\ud800"}, "header is wrong"),
    ]
    cases = [([header | edit, first], cause) for edit, cause in edits]
    cases += [
        ([header, first | {"model": "\n" * 999}], "does not fit"),
        ([header, first | {"fields": first["fields"] * 2}], "does not fit"),
    ]
    for start, cause in cases:
        (file := tmp_path / "edited.gz").write_bytes(packed([*start, *rest]))
        for flag in ("--check", "--replace"):
            with pytest.raises(CommandError) as refused:
                call_command("restore", str(file), flag)
            assert cause in (said := str(refused.value))
            assert said.isprintable() and len(said) < 300


@pytest.mark.thorough
def test_the_densest_and_the_longest_rows_that_sasin_writes_pass_the_check(transactional_db):
    moment = timezone.now()
    ReceivedUpdate.objects.bulk_create(ReceivedUpdate(n, moment) for n in range(20_000))
    for _ in range(3):
        FailedUpdate.objects.create(update_id=1, payload={"text": "\x7f" * 2**20})
    saving.save(file := io.BytesIO())

    checking.verify(file)
    rows = [row for entry in archive.entries(file) if isinstance(entry, list) for row in entry]
    assert len(rows) >= 20_003


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(transactional_db, monkeypatch):
    def write_meanwhile(file, header, entries):
        def add_player():
            Player.objects.create(name="Late")
            connection.close()

        writer = threading.Thread(target=add_player)
        writer.start()
        writer.join()
        write(file, header, entries)

    write = archive.write
    monkeypatch.setattr(archive, "write", write_meanwhile)
    Player.objects.create(name="Early")
    saving.save(file := io.BytesIO())

    saved = gzip.decompress(file.getvalue())
    assert (b"Early" in saved, b"Late" in saved) == (True, False)
    assert Player.objects.count() == 2


@pytest.mark.thorough
def test_without_a_token_a_command_says_that_the_data_is_the_playgrounds(machine):
    refused = machine.sasin("backup", machine.folder, TELEGRAM_BOT_TOKEN="")
    assert "Using the playground's data" in refused.stderr
    assert "nothing to back up" in refused.stderr
    assert not list(machine.folder.glob("*sasin-*"))


@pytest.mark.server
def test_a_backup_from_before_a_migration_is_restored_through_it(machine):
    old, latest = machine.folder / "old.gz", ("contenttypes", "0002_remove_content_type_name")
    in_one_process(
        machine,
        ["migrate"],
        ["createsuperuser", "--no-input", "--username", "old", "--email", "old@example.com"],
        ["migrate", "contenttypes", "0001"],
        ["backup", str(old)],
    )
    assert list(latest) not in lines(old)[0]["migrations"]
    with servers.postgres(durable=False) as server:
        succeed(machine.sasin("restore", old, DATABASE_URL=server.url))
        with psycopg.connect(server.url) as database:
            assert latest in database.execute("SELECT app, name FROM django_migrations")
            assert database.execute("SELECT username FROM auth_user").fetchall() == [("old",)]


@pytest.mark.server
def test_a_match_moves_from_sqlite_to_postgresql_and_back_in_the_middle_of_turns(machine):
    friends = Friends(machine.telegram)
    with servers.postgres(durable=False) as server:
        places = [{}, {"DATABASE_URL": server.url}, {}]
        process = machine.start("run", "--port", 0)
        friends.begin()
        for number, (old, new) in enumerate(pairwise(places)):
            for user in friends.users:
                friends.write(user).wait(PATIENCE_SECONDS)
            succeed(machine.sasin("backup", file := machine.folder / f"{number}.gz", **old))
            process.stop()
            succeed(machine.sasin("restore", file, "--replace", **new))
            process = machine.start("run", "--port", 0, **new)
            friends.collect()
        friends.play_turn()
    with closing(sqlite3.connect(machine.folder / "data/sasin.sqlite3")) as database:
        notes = database.execute("SELECT count(*) FROM gamecore_matchmove WHERE source = 'person'")
        assert notes.fetchone() == (12,)
