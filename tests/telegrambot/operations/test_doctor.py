from io import StringIO
from unittest import mock

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.db.migrations.recorder import MigrationRecorder

from gamecore.actions import receiving
from gamecore.models import Timer
from telegrambot.inbound import source
from telegrambot.models import FailedUpdate, Installation
from telegrambot.models.installation import Pulse
from telegrambot.operations import doctor, pulses, startup


@pytest.fixture(autouse=True)
def sound(world, settings):
    settings.SASIN_PLAYGROUND = False
    settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL = world.telegram.token, world.rig.url
    startup.claim_database()
    pulses.record([*pulses.PARTS, pulses.CLOCK])


def failures():
    return {subject: text for verdict, subject, text in doctor.examine() if verdict == "FAIL"}


def test_a_sound_installation_passes():
    call_command("doctor", stdout=(out := StringIO()))
    passed = {line.split()[1] for line in out.getvalue().splitlines() if line.startswith("ok")}
    assert passed >= {"token", "webhook", "database", "migrations", "broker", "worker", "beat"}


def test_a_wrong_token_fails_the_command_and_is_not_shown(settings):
    settings.TELEGRAM_BOT_TOKEN = "1:wrong"
    with pytest.raises(CommandError, match="Failed checks: 1"):
        call_command("doctor", stdout=(out := StringIO()))
    assert "@BotFather" in out.getvalue()
    assert "1:wrong" not in out.getvalue()


def test_each_part_that_is_down_is_named():
    for part in pulses.PARTS:
        Pulse.objects.filter(part=part).delete()
        assert list(failures()) == [part]
        pulses.record([part])


def test_beat_and_a_worker_that_do_not_meet(monkeypatch):
    monkeypatch.setattr(doctor, "PATIENCE_SECONDS", -1)
    Pulse.objects.filter(part=pulses.CLOCK).delete()
    assert "CELERY_BROKER_URL" in failures()["clock"]


def test_a_moments_pause_in_updates_is_no_failure_but_a_lasting_one_is(monkeypatch):
    with mock.patch.object(receiving, "is_receiving", side_effect=[False, False, True]):
        assert not failures()
    monkeypatch.setattr(doctor, "PATIENCE_SECONDS", -1)
    receiving.interrupt()
    assert "Not arriving" in failures()["updates"]


def test_a_webhook_without_an_address_or_unknown_to_telegram(settings):
    source.choose(webhook=True)
    assert "SASIN_PUBLIC_URL" in failures()["webhook"]
    settings.SASIN_PUBLIC_URL = "http://127.0.0.1:9"
    assert "sasin webhook on" in failures()["webhook"]


def test_an_address_that_telegram_refuses_leaves_polling_on(world, settings):
    settings.SASIN_PUBLIC_URL = world.rig.url
    world.faults.error(400, "Bad Request: bad webhook", method="setWebhook")
    with pytest.raises(CommandError, match="public HTTPS address"):
        call_command("webhook", "on")
    assert not source.uses_webhook()


def test_a_database_that_is_behind_or_down():
    applied = MigrationRecorder.Migration.objects
    row = applied.get(app="sessions")
    applied.filter(pk=row.pk).delete()
    try:
        assert "sasin migrate" in failures()["migrations"]
    finally:
        row.save()
    with mock.patch.object(startup, "MigrationExecutor", side_effect=OperationalError("refused")):
        assert "(refused)" in failures()["database"]


def test_the_playground_refuses_real_matches(settings):
    settings.SASIN_PLAYGROUND = True
    assert "holds real matches" in failures()["data"]
    with pytest.raises(CommandError, match="holds real matches"):
        startup.prepare_database()


@pytest.mark.secrecy
def test_tracebacks_are_shown_only_when_asked_for(world):
    match = world.lobby(*world.friends(1), "/new deathnote")
    Timer.objects.update(failures=1, traceback="in kill")
    FailedUpdate.objects.create(update_id=7, payload={}, traceback="in arrest")
    assert "--errors" in failures()["timers"]
    assert not any("in kill" in finding.text for finding in doctor.examine())

    call_command("doctor", "--errors", stdout=(out := StringIO()))
    assert f"match {match.code}:\nin kill" in out.getvalue()
    assert "Update 7:\nin arrest" in out.getvalue()


def test_another_bots_database_is_named(sound):
    Installation.objects.update(bot_id=1)
    assert "switch_bot" in failures()["data"]
