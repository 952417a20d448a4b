"""Every part as its own process, on a private PostgreSQL and Redis."""

import json
import os
import signal
import time
from itertools import takewhile

import httpx
import psycopg
import pytest

from telegrambot.emulator import Telegram, serve
from telegrambot.web.streams import CHECK_SECONDS, CHECKS_A_REDRAW
from tests.support.table import init_data
from tools import servers
from tools.cluster import PATIENCE_SECONDS, SASIN, Cluster, Process, is_receiving, wait_until
from tools.friends import Friends

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def database():
    with servers.postgres(durable=False) as server:
        yield server


@pytest.fixture(scope="module")
def broker():
    with servers.redis() as server:
        yield server


@pytest.fixture(scope="module")
def telegram():
    return Telegram()


@pytest.fixture(scope="module")
def running(telegram, database, broker, tmp_path_factory):
    """All start together on an empty database, so each of them tries to migrate it."""
    variables = {"SASIN_RATE_LIMITS": "off", "SASIN_LOG_FORMAT": "json"}
    folder = tmp_path_factory.mktemp("cluster")
    with (
        serve(telegram) as url,
        Cluster(
            url, telegram.token, database.url, broker.url, variables=variables, folder=folder
        ) as cluster,
    ):
        yield cluster


@pytest.fixture
def cluster(running, telegram):
    yield running
    for process in running.processes:
        assert process.alive, process.output
        assert telegram.token not in process.log.read_text()
        for line in process.log.read_text().splitlines():
            assert json.loads(line)["message"]


@pytest.fixture
def friends(cluster, telegram):
    friends = Friends(telegram)
    friends.begin()
    return friends


def test_a_move_reaches_a_table_that_another_web_holds_open(cluster, friends, telegram, tmp_path):
    mover, reader, *others = friends.users
    taps = (button.callback_data or "" for button in mover.last.buttons)
    code = next(tap.split(":")[1] for tap in taps if tap.startswith("g:"))
    port = servers.free_port()
    second_web = Process([*SASIN, "web", "--port", str(port)], cluster.env, tmp_path / "web.log")

    def request(user, method, address, route, **more):
        headers = {"Authorization": f"tma {init_data(telegram.token, user)}"}
        url = f"{address}/table/{code}/{route}"
        return httpx.stream(method, url, headers=headers, timeout=None, trust_env=False, **more)

    def comes(text, lines):
        """Only a wake-up or the regular redraw brings talk, and one redraw cannot bring both."""
        give_up_at = time.monotonic() + CHECK_SECONDS * CHECKS_A_REDRAW / 2
        in_time = takewhile(lambda _line: time.monotonic() < give_up_at, lines)
        return any(text in line for line in in_time)

    with second_web.start(), request(reader, "GET", f"http://127.0.0.1:{port}", "stream") as stream:
        lines = stream.iter_lines()
        assert comes("Nobody has spoken lately.", lines)
        for seat, other in enumerate(others, 2):
            tap = {"tap": f"say:{code}:1:vouch:{seat}"}
            with request(mover, "POST", cluster.address, "act", json=tap) as answer:
                assert answer.status_code == 200
            assert comes(f"Trusts {other.name}", lines)


def test_the_standby_takes_over_from_a_killed_sender(cluster, friends):
    first = cluster.leader("sender")
    (standby,) = (process for process in cluster.parts["sender"] if process is not first)
    assert "now the sender" not in standby.output

    first.kill()
    friends.play_turn()
    first.start()

    assert cluster.leader("sender") is standby
    assert "now the sender" not in first.output


def test_a_frozen_sender_is_replaced_and_stands_down_when_it_thaws(cluster, friends):
    frozen = cluster.leader("sender")
    os.kill(frozen.pid, signal.SIGSTOP)
    try:
        friends.play_turn()
    finally:
        os.kill(frozen.pid, signal.SIGCONT)
    wait_until(lambda: cluster.leader("sender") not in (frozen, None), "it to stand down")


def test_a_process_that_freezes_in_a_transaction_frees_the_match_and_loses_no_tap(cluster, friends):
    frozen, url = cluster.leader("receiver"), cluster.env["DATABASE_URL"]
    newest = "(SELECT max(id) FROM gamecore_match)"
    with psycopg.connect(url, autocommit=True) as session:

        def count(rows):
            return session.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]

        try:
            with session.transaction():
                session.execute("LOCK gamecore_matchmove")
                friends.write(friends.users[0])
                waiting = "pg_locks WHERE NOT granted AND relation = 'gamecore_matchmove'::regclass"
                wait_until(lambda: count(f"{waiting} AND mode = 'RowExclusiveLock'"), "the move")
                os.kill(frozen.pid, signal.SIGSTOP)
            free = f"(SELECT FROM gamecore_match WHERE id = {newest} FOR UPDATE SKIP LOCKED) free"
            assert not count(free)
            wait_until(lambda: count(free), "the match to be freed")
        finally:
            os.kill(frozen.pid, signal.SIGCONT)

        stored = f"gamecore_matchmove WHERE match_id = {newest} AND source = 'person'"
        wait_until(lambda: count(stored) or count("telegrambot_failedupdate"), "the tap")
        assert count(stored) == 1
        assert not count("telegrambot_failedupdate")


def test_no_deadline_passes_while_every_web_is_down(cluster, telegram):
    cluster.switch(webhook=True)
    wait_until(lambda: cluster.leader("receiver") in cluster.parts["web"], "the webhook")
    friends = Friends(telegram)
    friends.begin("15s")
    time.sleep(7)  # What is left of the turn is shorter than the silence that shows an outage.
    for web in cluster.parts["web"]:
        web.kill()
    friends.write(friends.users[0])
    time.sleep(13)
    assert friends.phase_of(friends.users[0]) == 1

    for web in cluster.parts["web"]:
        web.start(wait=False)
    friends.wait_for(lambda: friends.phase_of(friends.users[0]) == 2)
    with psycopg.connect(cluster.env["DATABASE_URL"]) as session:
        newest = "match_id = (SELECT max(id) FROM gamecore_match)"
        moves = session.execute(
            f"SELECT seat_number, source FROM gamecore_matchmove WHERE {newest}"
        )
        assert (0, "person") in moves.fetchall()
        kinds = session.execute(f"SELECT kind FROM gamecore_timelineentry WHERE {newest}")
        assert ("outage",) in kinds.fetchall()


def test_switching_both_ways_loses_no_update(cluster, friends):
    for webhook, part in ((True, "web"), (False, "poller")):
        receivers = [*cluster.parts["web"], *cluster.parts["poller"]]
        for process in receivers:
            process.kill()
        for user in friends.users[:2]:
            friends.write(user)
        for process in receivers:
            process.start(wait=False)
        cluster.switch(webhook=webhook)
        for user in friends.users[2:]:
            friends.write(user)
        wait_until(lambda part=part: cluster.leader("receiver") in cluster.parts[part], part)
        friends.collect()  # Ready is offered only on a note that is written.


@pytest.mark.parametrize("webhook", [True, False])
def test_play_goes_on_after_postgresql_restarts(cluster, friends, database, webhook):
    cluster.switch(webhook=webhook)
    friends.write(friends.users[0]).wait(PATIENCE_SECONDS)
    database.stop()
    taps = [friends.write(user) for user in friends.users[1:]]
    wait_until(lambda: cluster.leader("sender") is None, "the sender to stand down")
    assert not any(tap.answered for tap in taps)
    database.start()

    friends.collect()

    wait_until(lambda: is_receiving(cluster.address), "hearing")
    with psycopg.connect(database.url) as session:
        locks = session.execute("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'")
        assert locks.fetchone() == (3,)  # One sender, one receiver and one watcher.


def test_a_deadline_fires_after_redis_has_lost_everything(cluster, telegram, broker):
    broker.stop()
    friends = Friends(telegram)
    friends.begin("15s")
    phase = friends.phase_of(friends.users[0])
    broker.start()
    broker.flush()
    assert friends.wait_for(lambda: friends.phase_of(friends.users[0]) > phase)


def test_the_doctor_passes_a_sound_cluster_and_names_a_missing_broker(cluster, broker):
    wait_until(lambda: is_receiving(cluster.address), "hearing")
    examined = cluster.sasin("doctor")
    assert examined.returncode == 0, examined.stdout

    broker.stop()
    examined = cluster.sasin("doctor")
    broker.start()
    assert examined.returncode == 1
    assert "Start Redis, or correct CELERY_BROKER_URL" in examined.stdout


def test_a_backup_can_be_made_under_a_running_cluster_but_not_restored(cluster, tmp_path):
    file = str(tmp_path / "backup.gz")
    assert cluster.sasin("backup", file).returncode == 0
    assert "Stop every process first" in cluster.sasin("restore", file, "--replace").stderr
