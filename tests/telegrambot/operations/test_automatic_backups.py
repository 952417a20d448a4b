"""Backups that Sasin takes by itself: on a schedule, and before a migration."""

import asyncio
import errno
import gzip
import io
import shutil
import sqlite3
import stat
import threading
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from urllib.parse import quote

import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from gamecore.models import Player
from gamecore.site.celery import app
from telegrambot import tasks
from telegrambot.models import Alert, BackupState
from telegrambot.operations import doctor, metrics, startup
from telegrambot.operations.backups import (
    archive,
    background,
    checking,
    folder,
    lock,
    saving,
    status,
)
from tests.support import deathnote as dn
from tests.support.panel import operator, text
from tests.support.processes import Machine
from tests.upgrade.release import FOLDERS
from tools import servers
from tools.cluster import PATIENCE_SECONDS

HOUR, DAY = 3600, 86400


@pytest.fixture
def shelf(world, settings, tmp_path, monkeypatch):
    """The backups' folder, of a real bot. A backup's own process finds the same database."""
    settings.SASIN_PLAYGROUND, settings.TELEGRAM_BOT_TOKEN = False, world.telegram.token
    settings.TELEGRAM_API_URL, settings.SASIN_METRICS_TOKEN = world.rig.url, "scraper"
    settings.SASIN_BACKUP_DIR = tmp_path / "backups"
    startup.claim_database()
    database = connection.settings_dict
    url = f"sqlite:///{database['NAME']}"
    if connection.vendor == "postgresql":
        user = f"{database['USER']}:{quote(database['PASSWORD'])}"
        host = f"{quote(database['HOST'], safe='')}:{database['PORT']}"
        url = f"postgres://{user}@{host}/{database['NAME']}"
    monkeypatch.setenv("DATABASE_URL", url)
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", world.telegram.token)
    monkeypatch.setenv("SASIN_BACKUP_DIR", str(settings.SASIN_BACKUP_DIR))
    monkeypatch.setattr(background, "SUPERVISOR", supervisor := background.Supervisor())
    yield settings.SASIN_BACKUP_DIR
    supervisor.stop()


def tick(world):
    """As beat would. Returns the backup's process, if there is one."""
    app.tasks[app.conf.beat_schedule[tasks.back_up.name]["task"]].delay()
    world.rig.wait_for_worker()
    return background.SUPERVISOR.child


def take():
    call_command("backup", "--auto", stdout=io.StringIO())


def finding():
    return next(found for found in doctor.examine() if found.subject == "backup")


def gauges():
    request = SimpleNamespace(headers={"authorization": "Bearer scraper"})
    page = asyncio.run(metrics.metrics(request)).body.decode()
    found = {metric.name: metric for metric in text_string_to_metric_families(page)}
    return [found[f"sasin_backup_{name}"].samples[0].value for name in ("age_seconds", "failing")]


def go_to(world, moment):
    world.jump((moment - timezone.now()).total_seconds())


@contextmanager
def another_backup():
    taken, done = threading.Event(), threading.Event()

    def hold():
        with lock.held(wait=True):
            taken.set()
            done.wait()
        connection.close()

    (thread := threading.Thread(target=hold)).start()
    taken.wait()
    try:
        yield
    finally:
        done.set()
        thread.join()


def test_the_worker_has_a_backup_taken_while_a_match_goes_on(world, shelf):
    group, users = world.friends(4)
    dn.begin(world, group, users)
    assert (finding().verdict, gauges()) == ("note", [float("inf"), 0])

    child = tick(world)
    assert tick(world) is child
    phase = world.match().phase
    world.finish_phase()
    assert world.match().phase != phase
    assert child.wait(PATIENCE_SECONDS) == 0

    (file,) = shelf.iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (shelf, file)] == [0o700, 0o600]
    with file.open("rb") as opened:
        assert not checking.verify(opened).playground
    assert world.match().code.encode() in gzip.decompress(file.read_bytes())
    go_to(world, status.current().good_at)
    assert tick(world) is None
    assert finding().verdict == "ok"
    assert gauges()[0] < HOUR


def test_a_backup_whose_process_is_killed_has_failed_until_backups_are_turned_off(
    world, shelf, settings
):
    (child := tick(world)).kill()
    child.wait()
    assert tick(world) is None
    assert (status.current().cause, finding().verdict, gauges()[1]) == ("cut_short", "FAIL", 1)

    settings.SASIN_BACKUP_HOURS = 0
    world.jump(DAY)
    assert tick(world) is None
    assert "are off" in finding().text


def test_one_is_due_on_each_day_that_the_machine_is_on(world, shelf, settings):
    evening = datetime(timezone.now().year + 1, 1, 5, 21, tzinfo=UTC)
    go_to(world, evening)
    take()
    for hours, due in ((2, False), (-2, False), (21, True), (24 * 9, True), (-48, True)):
        go_to(world, evening + timedelta(hours=hours))
        assert status.is_due(status.current()) == due, hours
    settings.SASIN_BACKUP_HOURS = 1
    go_to(world, evening + timedelta(hours=2))
    assert status.is_due(status.current())


def test_never_two_at_once(world, shelf):
    with another_backup():
        assert tick(world) is None
        with pytest.raises(CommandError, match="being taken already"):
            take()
    assert not shelf.exists()
    assert not status.current().failed_at


def test_only_our_own_old_files_are_deleted(world, shelf, settings):
    settings.SASIN_BACKUP_KEEP = 2
    ours = f"sasin-{world.telegram.token.partition(':')[0]}-"
    lately = f"{timezone.now() - timedelta(days=29):%Y%m%d-%H%M%S}"
    spent = {
        f"{ours}auto-20200101-000000.backup.gz",
        f"{ours}auto-20200102-000000.backup.gz",
        f"{ours}before-migration-20200101-000000.backup.gz",
        f".{ours}abcdefgh.partial",
    }
    kept = {
        f"{ours}auto-29990101-000000.backup.gz",  # From a wrong clock.
        f"{ours}before-migration-{lately}.backup.gz",
        f"{ours}auto-20200101-000000.backup.gz.gpg",
        f"{ours}auto-20200101-000000 (copy).backup.gz",
        "sasin-20200101-000000.backup.gz",
        ".sasin-abcdefgh.partial",
        "sasin-7-auto-20200101-000000.backup.gz",
        "sasin-playground-auto-20200101-000000.backup.gz",
    }
    shelf.mkdir()
    for name in spent | kept:
        (shelf / name).touch()
    status.record(good_at=timezone.now() - timedelta(days=1))

    take()
    names = {file.name for file in shelf.iterdir()}
    assert names > kept and not names & spent
    (made,) = names - kept

    settings.SASIN_BACKUP_KEEP = 1
    world.jump(DAY)
    take()
    (left,) = shelf.glob(f"{ours}auto-????????-??????.backup.gz")
    assert left.name != made and left.stat().st_size


def test_trying_one_backup_after_another_deletes_none_and_brings_back_no_alert(
    world, shelf, settings
):
    settings.SASIN_BACKUP_KEEP = 2
    Alert.objects.create(player=Player.objects.create(telegram_id=1), fault="low_disk")
    for _day in range(2):
        take()
        world.jump(DAY)
    oldest, newest = sorted(shelf.iterdir())
    assert b"low_disk" not in gzip.decompress(newest.read_bytes())
    BackupState.objects.all().delete()  # As a restore leaves it.
    take()
    assert oldest.exists()

    world.jump(DAY)
    take()
    assert len(list(shelf.iterdir())) == 2


def test_a_failure_is_named_leaves_no_file_deletes_none_and_is_tried_again(
    world, shelf, settings, monkeypatch
):
    def fill_up(file):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    def lose_the_end(file):
        save(whole := io.BytesIO())
        file.write(whole.getvalue()[:-9])

    def quote_a_row(file):
        raise ValueError("Light is Kira")

    save, settings.SASIN_BACKUP_KEEP = saving.save, 1
    take()
    (good,), good_at = shelf.iterdir(), status.current().good_at
    world.jump(DAY)
    for fault, cause, words in (
        ((saving, "save", fill_up), "disk_full", "is full"),
        (
            (shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6, total=10**9)),
            "disk_full",
            "is full",
        ),
        ((saving, "save", lose_the_end), "damaged", "cut short"),
        ((saving, "save", quote_a_row), "other", "ValueError"),
        ((folder, "path", lambda: good / "inside"), "folder", "Not a directory"),
    ):
        with monkeypatch.context() as patch, pytest.raises(CommandError, match=words):
            patch.setattr(*fault)
            take()
        assert list(shelf.iterdir()) == [good]
        assert (status.current().cause, status.current().good_at) == (cause, good_at)
        assert finding().verdict == "FAIL"
        assert words in finding().text and "1 day old" in finding().text
        assert "Kira" not in finding().text

    assert not status.is_due(status.current())
    world.jump(status.RETRY_AFTER.total_seconds())
    assert status.is_due(status.current())
    take()
    assert (finding().verdict, gauges()[1]) == ("ok", 0)


def test_the_panel_shows_the_age_and_a_failure(world, shelf, settings):
    browser = operator()
    take()
    world.jump(3 * HOUR)
    assert "Last automatic backup3 h ago" in text(browser.get("/admin/health/"))
    settings.SASIN_BACKUP_DIR = next(shelf.iterdir())
    with pytest.raises(CommandError):
        take()
    assert "its folder cannot be written to" in text(browser.get("/admin/"))


def test_restarts_that_keep_cutting_it_short_become_a_failure(world, shelf, monkeypatch):
    def stop(file):
        raise SystemExit

    monkeypatch.setattr(saving, "save", stop)
    for failed in (False, False, True):
        with pytest.raises(SystemExit):
            take()
        assert bool(status.current().failed_at) == failed
        world.jump(HOUR * 0.6)
    assert not list(shelf.iterdir())


@pytest.fixture
def machine(tmp_path):
    """With the first release's database."""
    with Machine(tmp_path) as machine:
        (tmp_path / "data").mkdir(exist_ok=True)
        released = gzip.decompress((FOLDERS[0] / "sasin.sqlite3.gz").read_bytes())
        (tmp_path / "data/sasin.sqlite3").write_bytes(released)
        yield machine


def rows(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def test_no_migration_runs_without_a_backup_and_that_backup_restores(machine):
    data = machine.folder / "data"
    migrations = "SELECT app, name FROM django_migrations ORDER BY 1, 2"
    moves = "SELECT * FROM gamecore_matchmove ORDER BY id"
    released = rows(data / "sasin.sqlite3", migrations)

    refused = machine.sasin("run", "--port", 0, SASIN_BACKUP_DIR="secret-key/backups")
    assert refused.returncode == 1
    assert "not migrated" in refused.stderr and "sasin migrate --no-backup" in refused.stderr
    assert rows(data / "sasin.sqlite3", migrations) == released

    migrated = machine.sasin("migrate")
    (file,) = (data / "backups").iterdir()
    assert file.name in migrated.stderr
    with file.open("rb") as opened:
        assert archive.header_of(opened).migrations == released

    elsewhere = machine.folder / "elsewhere"
    restored = machine.sasin("restore", file, SASIN_DATA_DIR=str(elsewhere))
    assert restored.returncode == 0, restored.stderr
    for query in (migrations, moves):
        assert rows(elsewhere / "sasin.sqlite3", query) == rows(data / "sasin.sqlite3", query) != []
    assert not (elsewhere / "backups").exists()


@pytest.mark.thorough
def test_none_is_taken_with_nothing_to_lose_or_to_do_or_when_declined(machine):
    empty = {"DATABASE_URL": f"sqlite:///{machine.folder / 'empty.sqlite3'}"}
    for arguments, variables in (
        (["--plan"], {}),
        (["--no-backup"], {}),
        ([], {}),
        (["telegrambot", "0001"], empty),
        ([], empty),
    ):
        finished = machine.sasin("migrate", *arguments, **variables)
        assert finished.returncode == 0, finished.stderr
    assert not (machine.folder / "data/backups").exists()


@pytest.mark.thorough
def test_a_migration_that_keeps_failing_never_pushes_out_the_first_backup(machine):
    data = machine.folder / "data"
    rows(data / "sasin.sqlite3", "CREATE TABLE telegrambot_backupstate (in_the_way)")
    script = """
from django.core.management import call_command
from django.db import Error
for _start in range(5):
    try:
        call_command("migrate")
    except Error:
        pass
"""
    machine.sasin("shell", "--no-imports", "-c", script)
    counts = []
    for file in sorted((data / "backups").iterdir()):
        with file.open("rb") as opened:
            counts.append(len(archive.header_of(opened).migrations))
    assert len(counts) == 4 and counts[0] < counts[1] == counts[3]


@pytest.mark.server
def test_processes_that_start_together_on_postgresql_take_one_backup(machine):
    with servers.postgres(durable=False) as server, servers.redis() as broker:
        machine.env |= {"DATABASE_URL": server.url, "CELERY_BROKER_URL": broker.url}
        machine.sasin("migrate", "telegrambot", "0001")
        with psycopg.connect(server.url) as database:
            database.execute("INSERT INTO telegrambot_installation VALUES (1, false, false)")
        machine.sasin("migrate", "auth")
        machine.sasin("createsuperuser", "--no-input", "--username", "old", "--email", "a@b.cd")
        first = machine.start("worker", wait=False)
        machine.start("worker").stop()
        first.stop()
    (file,) = (machine.folder / "data/backups").iterdir()
    assert "before-migration" in file.name
