"""A database stays with its bot."""

import io
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from telegrambot.emulator import Telegram, serve
from telegrambot.management.commands import run
from telegrambot.models import Installation
from telegrambot.operations import identity, startup
from telegrambot.runtime import commands
from tests.support import deathnote as dn
from tests.support.processes import Machine
from tools import servers
from tools.cluster import COUNTS
from tools.friends import Friends

OTHER_TOKEN = "8000000002:" + "other" * 7


@pytest.fixture
def configured(world, settings):
    settings.SASIN_PLAYGROUND = False
    settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL = world.telegram.token, world.rig.url
    startup.claim_database()


@pytest.fixture
def from_1_0_0(world, configured):
    """A running match in a database that does not know its bot."""
    group, users = world.friends(4)
    dn.begin(world, group, users)
    return group, users


def confirm(world):
    world.rig.call(identity.confirm(world.rig.bot))


def test_every_start_refuses_another_bots_token_but_not_a_renewed_one(
    world, configured, settings, monkeypatch
):
    confirm(world)
    settings.TELEGRAM_BOT_TOKEN = world.telegram.token + "renewed"
    startup.prepare_database()
    assert identity.other_bot_advice() == ""

    settings.TELEGRAM_BOT_TOKEN, settings.CELERY_BROKER_URL = OTHER_TOKEN, "redis://127.0.0.1:9"
    monkeypatch.setattr(commands.postgres, "in_use", lambda: True)
    for module in (commands, run):
        monkeypatch.setattr(module, "run_parts", lambda *parts: pytest.fail("It started"))
    world.telegram.clear_calls()
    for command in (["run", "--port=0"], ["webhook", "on"], ["webhook"], *([p] for p in COUNTS)):
        with pytest.raises(
            CommandError, match=r"belongs to bot 7000000001.*8000000002.*switch_bot"
        ):
            call_command(*command)
    assert world.telegram.calls() == []


def test_a_database_from_1_0_0_takes_the_bot_that_knows_its_chats(world, from_1_0_0):
    _group, users = from_1_0_0
    users[1].block()
    users[2].delete_account()
    world.telegram.clear_calls()
    confirm(world)
    assert identity.stored_bot_id() == world.rig.bot.id
    assert {call.method for call in world.telegram.calls()} == {"getChat", "getChatMember"}


def test_it_refuses_a_bot_that_shares_only_the_owner(world, from_1_0_0, settings):
    world.telegram.reset()
    world.telegram.add_user("Mina", started=True)
    with pytest.raises(CommandError, match="knows 1 of 5 of its chats"):
        confirm(world)
    settings.SASIN_PUBLIC_URL = "http://127.0.0.1:8150"
    for state in ("on", "off"):
        with pytest.raises(CommandError, match="seems to be another"):
            call_command("webhook", state)
    assert identity.stored_bot_id() is None


def test_the_operator_can_vouch_only_for_a_database_that_knows_no_bot(
    world, from_1_0_0, monkeypatch
):
    monkeypatch.setattr(startup, "exclusive_use", startup.lock_data_dir)  # The world is connected.
    call_command("switch_bot", "--same", stdout=io.StringIO())
    call_command("switch_bot", stdout=io.StringIO())
    assert (identity.stored_bot_id(), world.match().status) == (world.rig.bot.id, "running")
    Installation.objects.update(bot_id=1)
    with pytest.raises(CommandError, match="belongs to bot 1,"):
        call_command("switch_bot", "--same")


def only_line(finished):
    assert finished.returncode == 1
    (line,) = (finished.stdout + finished.stderr).splitlines()
    return line


@pytest.mark.thorough
def test_real_processes_refuse_another_bot_until_the_operator_switches(tmp_path):
    other = Telegram(OTHER_TOKEN, bot_username="other_bot")
    with Machine(tmp_path) as machine, serve(other) as url:
        new = {"TELEGRAM_BOT_TOKEN": OTHER_TOKEN, "TELEGRAM_API_URL": url}
        mistyped = machine.sasin("run", "--port", 0, TELEGRAM_BOT_TOKEN=OTHER_TOKEN)
        assert "does not accept" in only_line(mistyped)
        process = machine.start("run", "--port", 0)
        Friends(machine.telegram).begin()
        assert "already running" in only_line(machine.sasin("switch_bot", **new))
        process.stop()
        assert "belongs to bot" in only_line(machine.sasin("run", "--port", 0, **new))

        machine.sasin("backup", file := tmp_path / "backup.gz")
        restored = machine.sasin("restore", file, "--replace", **new)
        assert restored.returncode == 0 and "belongs to bot" in restored.stdout
        assert "belongs to bot" in only_line(machine.sasin("run", "--port", 0, **new))
        assert other.calls() == []

        with closing(sqlite3.connect(tmp_path / "data/sasin.sqlite3")) as database, database:
            database.execute("UPDATE telegrambot_installation SET bot_id = NULL")
        assert "knows 0 of 5" in only_line(machine.sasin("run", "--port", 0, **new))
        assert all(call.method.startswith("get") for call in other.calls())

        assert "wait for it: 1." in machine.sasin("switch_bot", **new).stdout
        assert "belongs to bot" in only_line(machine.sasin("run", "--port", 0))
        machine.start("run", "--port", 0, **new)
        friends = Friends(other)  # The same ids as before.
        friends.group.remove_bot()
        friends.group.add_bot(by=friends.users[0])
        friends.play_turn()
        assert friends.phase_of(friends.users[0]) == 2


@pytest.mark.thorough
@pytest.mark.server
def test_each_separate_part_refuses_another_bot_on_a_database_from_1_0_0(tmp_path):
    with (
        Machine(tmp_path) as machine,
        servers.postgres(durable=False) as database,
        servers.redis() as broker,
    ):
        machine.env |= {"DATABASE_URL": database.url, "CELERY_BROKER_URL": broker.url}
        machine.sasin("migrate")
        player = "Player.objects.create(telegram_id=5, name='Mina', reachable=True)"
        machine.sasin("shell", "-c", player)
        for part in COUNTS:
            refused = machine.sasin(part, *(["--port", 0] if part == "web" else []))
            assert "knows 0 of 1" in only_line(refused)
