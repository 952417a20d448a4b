import errno
import sqlite3
from unittest import mock

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import OperationalError, connection

from gamecore import tasks
from gamecore.site import disk, environment
from telegrambot.operations import disk_space, doctor, startup
from tests.support import panel
from tests.support.small_disk import no_room_for_files

NO_SPACE = OSError(errno.ENOSPC, "No space left on device")


def from_django(error):
    with pytest.raises(OperationalError) as raised:
        raise OperationalError(*error.args) from error
    return raised.value


def sqlite_full():
    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA max_page_count = 2")
    with pytest.raises(sqlite3.OperationalError) as raised:
        database.execute("CREATE TABLE big AS SELECT zeroblob(100000)")
    database.close()
    return raised.value


@pytest.mark.parametrize(
    "error",
    [
        sqlite_full(),
        psycopg.errors.DiskFull("파일을 확장할 수 없음"),
        psycopg.OperationalError("FATAL: could not write init file: No space left on device"),
    ],
)
def test_each_databases_error_is_named_in_the_log_and_at_start_up(error, caplog, transactional_db):
    tasks.surviving_outage(mock.Mock(side_effect=from_django(error)))
    tasks.surviving_outage(lambda: None)
    assert "the disk is full" in caplog.text
    assert "The disk is full" in str(startup.DatabaseDown(from_django(error)))


def test_a_vague_error_is_blamed_on_the_disk_only_if_that_is_full():
    vague = OperationalError("disk I/O error")
    assert disk.cause_of(vague) == "OperationalError"
    with no_room_for_files():
        assert disk.cause_of(vague) == "the disk is full"
        assert disk.cause_of(KeyError()) == "KeyError"


def test_the_doctor_and_the_panel_blame_the_disk_and_not_the_parts(transactional_db):
    client = panel.operator()
    with mock.patch.object(disk_space, "database_is_full", return_value=True):
        failed = [finding.subject for finding in doctor.examine() if finding.verdict == "FAIL"]
        page = panel.text(client.get("/admin/health/"))
    assert failed == ["disk"]
    assert "The disk is full" in page
    assert "No sender" not in page


def test_low_space_is_looked_for_where_the_backups_are_too(settings, tmp_path):
    def usage(folder):
        return mock.Mock(total=10**11, free=10**8 if folder == tmp_path else 10**10)

    settings.SASIN_BACKUP_DIR = tmp_path
    with mock.patch("shutil.disk_usage", usage):
        space = disk_space.tightest()
    assert (space.folder, space.low) == (tmp_path, True)


def test_no_room_for_the_secret_key_or_the_lock(tmp_path):
    with (
        mock.patch("tempfile.NamedTemporaryFile", side_effect=NO_SPACE),
        pytest.raises(ImproperlyConfigured, match="the disk is full"),
    ):
        environment.secret_key(tmp_path)
    with (
        mock.patch("filelock.FileLock.acquire", side_effect=NO_SPACE),
        pytest.raises(CommandError, match="The disk is full"),
    ):
        startup.lock_data_dir()


def test_postgres_is_asked_in_a_way_that_needs_its_disk(transactional_db):
    if connection.vendor != "postgresql":
        pytest.skip("PostgreSQL only")
    try:
        with connection.cursor() as cursor:
            cursor.execute("SET temp_file_limit = 0")
        # The limit is met only by a query that writes a file, and is no full disk.
        assert not disk_space.database_is_full()
        with mock.patch.object(disk, "says_full", return_value=True):
            assert disk_space.database_is_full()
    finally:
        connection.close()
