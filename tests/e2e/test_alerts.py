"""Operators are told of each fault once, and again when it clears."""

import logging
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from unittest import mock

import pytest
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connections
from django.utils import timezone

from gamecore.actions import receiving
from gamecore.models import Room, Timer
from gamecore.site import environment
from telegrambot.database.threads import in_database
from telegrambot.inbound import source
from telegrambot.models import Alert, BackupState, FailedUpdate, Outgoing, Priority, Pulse
from telegrambot.operations import doctor, pulses, startup
from telegrambot.operations.alerts import faults, ledger, watcher
from telegrambot.operations.alerts.verdicts import LOOKS_TO_CLEAR
from tests.support import panel
from tests.support.small_disk import no_room_for_files

GB = 10**9


class Watch:
    """A watcher in a web process, and the linked operator Mina."""

    def __init__(self, world):
        self.world, self.free = world, 50 * GB
        self.mina = world.person("Mina")
        panel.account("mina", telegram_id=self.mina.id)
        pulses.record([*pulses.PARTS, pulses.CLOCK])
        self.restart()

    def restart(self):
        self._watcher = watcher.Watcher(self.world.rig.bot, ["web"])

    def look(self, times=LOOKS_TO_CLEAR, reader=None):
        """What they were sent meanwhile."""
        reader = reader or self.mina
        before = len(reader.bot_messages)
        with mock.patch("shutil.disk_usage") as usage:
            usage.return_value = SimpleNamespace(total=100 * GB, free=self.free)
            for _ in range(times):
                self.world.rig.call(self._watcher.look())
        return [message.text for message in reader.bot_messages[before:]]


@pytest.fixture
def watch(world):
    startup.claim_database()
    yield Watch(world)
    world.rig.call(in_database(connections.close_all, on=watcher.THREAD))


@pytest.fixture
def monitor(settings):
    """A heartbeat monitor on loopback, which lists the calls that it gets."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.calls.append(self.path)
            self.send_response(server.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.status = [], 200
        settings.SASIN_PING_URL = f"http://127.0.0.1:{server.server_port}/ping/hush-hush/"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def stop(part):
    Pulse.objects.filter(part=part).delete()


def fail_update():
    FailedUpdate.objects.create(update_id=7, payload={"text": "I am Kira"}, traceback="in kill")


def queue(count, **fields):
    long_ago = timezone.now() - timedelta(minutes=3)
    fields = {"chat_id": 5, "priority": Priority.MATCH, "created_at": long_ago} | fields
    Outgoing.objects.bulk_create(Outgoing(screen="board", **fields) for _ in range(count))


def test_a_sound_installation_says_nothing(watch):
    assert watch.look() == []


@pytest.mark.parametrize("part", ["poller", "sender", "worker", "beat"])
def test_a_stopped_part_is_told_once_across_restarts_and_again_when_it_is_back(watch, part):
    stop(part)
    if part == "sender":
        queue(30)
    elif part == "poller":
        receiving.interrupt()
    else:
        stop(pulses.CLOCK)
    (alert,) = watch.look(8)
    assert f"{part} process has stopped" in alert
    assert f"sasin {part}" in alert
    watch.restart()
    assert watch.look(8) == []

    Outgoing.objects.filter(chat_id=5).delete()
    watch.world.restart()
    pulses.record([part, pulses.CLOCK])
    watch.restart()
    assert watch.look(8) == [f"✅ Sasin's {part} process is running again."]
    assert not Alert.objects.exists()


def test_the_webhook_needs_no_poller(watch):
    source.choose(webhook=True)
    stop("poller")
    assert watch.look() == []


@pytest.mark.secrecy
def test_a_failed_update_reaches_each_linked_operator_in_their_language_and_nobody_else(watch):
    world = watch.world
    korean, retired, player = world.person("민준", "ko"), world.person("Theo"), world.person("Eli")
    panel.account("minjun", telegram_id=korean.id)
    panel.account("minjun-again", telegram_id=korean.id)
    panel.account("theo", telegram_id=retired.id)
    User.objects.filter(username="theo").update(is_active=False)
    fail_update()

    (alert,) = watch.look(2, korean)
    assert "처리하지 못한" in alert
    assert watch.mina.last.text == f"🚨 {faults.FAILED_UPDATES.headline}\n\n" + (
        faults.FAILED_UPDATES.advice
    )
    assert not retired.find("🚨") and not player.find("🚨")
    panel.account("eli", telegram_id=player.id)
    assert len(watch.look(2, player)) == 1

    FailedUpdate.objects.all().delete()
    assert watch.look() == ["✅ No failed update is left."]


def test_a_moments_break_in_updates_is_not_told_but_a_lasting_one_is(watch):
    for _ in range(3):
        receiving.interrupt()
        assert watch.look(2) == []
        watch.world.restart()
        assert watch.look(1) == []
    receiving.interrupt()
    assert "not arriving" in watch.look()[0]


def test_a_fault_that_keeps_coming_back_falls_silent(watch):
    told = []
    for _ in range(4):
        fail_update()
        told += watch.look(1)
        FailedUpdate.objects.all().delete()
        told += watch.look()
    assert [text[0] for text in told] == ["🚨", "✅", "🚨"]
    assert watch.look() == ["✅ No failed update is left."]


def test_a_backlog_counts_only_messages_that_should_have_gone(watch):
    queue(20, priority=Priority.TALK)
    queue(20, not_before=timezone.now() + timedelta(hours=8))
    queue(20, room=Room.objects.create(chat_id=-5, reachable=False))
    queue(20, created_at=timezone.now())
    assert watch.look() == []
    queue(7, chat_id=6)
    queue(3, chat_id=7, attempts=4, not_before=timezone.now() + timedelta(seconds=15))
    assert "piling up" in watch.look()[0]
    Outgoing.objects.filter(chat_id=7).delete()
    assert watch.look() == []
    Outgoing.objects.filter(chat_id=6).delete()
    assert "on time again" in watch.look()[0]


def test_late_and_failing_timers_and_a_broker_that_is_down(watch):
    watch.world.lobby(*watch.world.friends(1), "/new deathnote")
    Timer.objects.update(due_at=timezone.now() - timedelta(minutes=1))
    assert watch.look()[0].startswith("🚨 Deadlines are running late.")
    Timer.objects.update(failures=1)
    failing, on_time = watch.look()
    assert "keeps failing" in failing
    assert "on time again" in on_time
    stop(pulses.CLOCK)
    assert "reach no worker" in watch.look()[0]


def test_a_failed_backup(watch):
    BackupState.objects.create(pk=1, failed_at=timezone.now())
    assert "backup has failed" in watch.look(1)[0]
    BackupState.objects.update(failed_at=None)
    assert watch.look() == ["✅ The automatic backup works again."]


def test_free_space_that_hovers_at_the_limit_is_told_once(watch):
    told = []
    for watch.free in (0.9 * GB, 1.1 * GB, 0.9 * GB, 1.1 * GB, 2 * GB):
        told += watch.look()
    assert [text[0] for text in told] == ["🚨", "✅"]
    assert "nearly full" in told[0]


def test_a_full_disk_is_told_once_though_the_database_can_be_neither_read_nor_written(watch):
    watch.look(1)
    broken = OperationalError("disk I/O error")
    with (
        no_room_for_files(),
        mock.patch.object(ledger.recipients, "reachable", side_effect=broken),
        mock.patch.object(ledger, "writing", side_effect=broken),
    ):
        (alert,) = watch.look(8)
    assert "The disk is full" in alert
    assert watch.look(1) == []
    watch.restart()
    assert watch.look() == ["✅ The disk is no longer full."]


def test_a_database_that_stores_nothing_is_not_blamed_on_the_parts(watch):
    Pulse.objects.all().delete()
    (alert,) = watch.look()
    assert "database cannot be used" in alert


def test_an_alert_waits_for_telegram_and_for_its_rate_limit(watch):
    fail_update()
    with watch.world.faults.error(502, method="sendMessage"):
        assert watch.look(2) == []
    watch.world.faults.flood(5, method="sendMessage", times=1)
    assert watch.look(2) == []
    watch.world.jump(6)
    assert len(watch.look(2)) == 1


def test_an_operator_who_blocks_the_bot_holds_up_nobody_and_is_not_kept(watch):
    joon = watch.world.person("Joon")
    panel.account("joon", telegram_id=joon.id)
    watch.mina.block()
    fail_update()
    assert len(watch.look(1, joon)) == 1
    watch.world.expects_errors = True
    watch.world.restart()
    watch.look(1)
    assert [alert.player.name for alert in Alert.objects.all()] == ["Joon"]


def test_the_doctor_and_the_panel_say_when_nobody_would_be_told(watch):
    def said():
        (finding,) = (each for each in doctor.examine() if each.subject == "alerts")
        return finding.text, "Nobody would be told" in panel.text(client.get("/admin/health/"))

    client = panel.operator(owner=True)
    assert said() == ("operators who get them: 1; ping off", False)
    watch.mina.block()
    watch.world.restart()
    assert "press Start" in said()[0]
    User.objects.filter(username="mina").delete()
    advice, in_panel = said()
    assert "Link your Telegram account" in advice
    assert in_panel


def test_pings_come_only_while_matches_can_be_played(watch, monitor):
    fail_update()
    watch.look(2 * watcher.LOOKS_A_PING)
    assert monitor.calls == ["/ping/hush-hush/"] * 2
    receiving.interrupt()
    watch.restart()
    watch.look(2 * watcher.LOOKS_A_PING)
    assert len(monitor.calls) == 2
    watch.world.expects_errors = True
    watch.world.restart()
    watch.look(watcher.LOOKS_A_PING)
    assert len(monitor.calls) == 3


@pytest.mark.secrecy
def test_a_failed_ping_is_logged_once_without_its_address(watch, monitor, caplog):
    caplog.set_level(logging.DEBUG)
    monitor.status = 302
    watch.look(2 * watcher.LOOKS_A_PING)
    assert "/elsewhere" not in monitor.calls
    monitor.shutdown()
    monitor.server_close()
    watch.look(watcher.LOOKS_A_PING)
    assert caplog.text.count("could not be pinged (status 302)") == 1
    assert caplog.text.count("could not be pinged") == 2
    assert "hush-hush" not in caplog.text


@pytest.mark.parametrize(
    "address",
    ["hush", "ftp://hush", "http://", "http://hush:x/", "http://hush/a b", "http://hush/" * 200],
    ids=lambda address: address[:20],
)
def test_a_bad_ping_address_is_refused_without_being_shown(address, monkeypatch):
    monkeypatch.setenv("SASIN_PING_URL", address)
    with pytest.raises(ImproperlyConfigured, match="SASIN_PING_URL") as refusal:
        environment.ping_url()
    assert "hush" not in str(refusal.value)


def test_a_ping_address_is_kept_whole(monkeypatch):
    monkeypatch.setenv("SASIN_PING_URL", " http://127.0.0.1/ping/key/\n")
    assert environment.ping_url() == "http://127.0.0.1/ping/key/"


def test_an_alert_that_telegram_refuses_in_the_operators_wording_comes_in_ours(
    world, watch, drop_in
):
    drop_in("en/x.po", {faults.STOPPED["worker"].headline: "Refused {part}."})
    world.faults.error(400, "Bad Request: can't parse entities", method="sendMessage", times=1)
    stop("worker")
    (alert,) = watch.look()
    assert "Sasin's worker process has stopped." in alert
