"""`sasin run` as a user starts it: a real process, on SQLite, against the emulator."""

import re
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import httpx
import pytest

from tests.support.processes import Machine
from tools.cluster import PATIENCE_SECONDS
from tools.friends import Friends
from tools.servers import free_port


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    with Machine(tmp_path_factory.mktemp("run")) as machine:
        yield machine


def only_line(finished):
    assert finished.returncode == 1
    (line,) = (finished.stdout + finished.stderr).splitlines()
    return line


@pytest.mark.secrecy
def test_after_kill_9_the_match_goes_on_with_every_confirmed_note(machine):
    telegram, port = machine.telegram, free_port()
    first = machine.start("run", "--port", port)
    assert f"https://t.me/{telegram.bot_username}" in first.output
    assert "already running" in only_line(machine.sasin("run", "--port", 0))
    friends = Friends(telegram)
    friends.begin()
    *early, late = friends.users
    for user in early:
        friends.write(user).wait(PATIENCE_SECONDS)

    first.kill()
    friends.write(late)
    # It comes back with the webhook, and at first cannot reach Telegram.
    public = {"SASIN_PUBLIC_URL": f"http://127.0.0.1:{port}"}
    assert machine.sasin("webhook", "on", **public).returncode == 0
    telegram.faults.error(502, method="getMe", times=1)
    second = machine.start("run", "--port", port, **public)
    friends.collect()

    friends.wait_for(lambda: telegram.command_menu(friends.users[0], friends.group))
    assert "Cannot reach" in second.output
    assert "shown only now" not in second.output
    assert second.stop(signal.SIGINT) == 0
    assert "Sasin has stopped" in second.output
    with closing(sqlite3.connect(machine.folder / "data/sasin.sqlite3")) as database, database:
        notes = database.execute("SELECT seat_number FROM gamecore_matchmove WHERE source='person'")
        assert sorted(notes) == [(0,), (1,), (2,), (3,)]
        database.execute("UPDATE telegrambot_installation SET webhook = 0")
    assert telegram.token not in first.output + second.output
    assert {path.suffix for path in machine.folder.iterdir()} == {"", ".log"}


@pytest.mark.secrecy
def test_a_wrong_token_gives_one_line_without_the_token(machine):
    token = "123456:" + "wrong" * 7
    line = only_line(machine.sasin("run", "--port", 0, TELEGRAM_BOT_TOKEN=token))
    assert "@BotFather" in line
    assert token not in line


@pytest.mark.thorough
def test_a_port_in_use_gives_one_line(machine):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in only_line(machine.sasin("run", "--port", port))


@pytest.mark.secrecy
def test_a_dead_thread_ends_the_process_and_its_error_hides_the_token(machine):
    script = """
import os, celery.beat
def die(*arguments, **options):
    raise RuntimeError(os.environ["TELEGRAM_BOT_TOKEN"])
celery.beat.Service.start = die
from gamecore.site.cli import main
main()
"""
    process = machine.start("run", "--port", 0, program=[sys.executable, "-c", script], wait=False)
    assert process.wait() == 1
    assert "The beat has stopped" in process.output
    assert "RuntimeError: <token>" in process.output
    assert machine.telegram.token not in process.output


@pytest.mark.thorough
def test_with_a_token_no_command_loads_the_emulator(tmp_path):
    script = """
import sys
from django.core.management import get_commands, load_command_class
from gamecore.site.cli import main
main()
for name, app in get_commands().items():
    load_command_class(app, name)
print("Emulator modules:", [name for name in sys.modules if "telegrambot.emulator" in name])
"""
    with Machine(tmp_path) as machine:
        port = free_port()
        process = machine.start("run", "--port", port, program=[sys.executable, "-c", script])
        Friends(machine.telegram).begin()
        page = httpx.get(f"http://127.0.0.1:{port}/admin/login/", trust_env=False, timeout=60)
        assert page.status_code == 200
        assert process.stop() == 0
    assert "Emulator modules: []" in process.output


def test_without_a_token_it_serves_the_playground_on_data_of_its_own(machine):
    process = machine.start("run", "--port", 0, "--host", "0.0.0.0", TELEGRAM_BOT_TOKEN="")
    address = re.search(r"Playground +(http://127\.0\.0\.1:\d+)/play/", process.output)[1]
    assert f"{address}/admin/" in process.output
    assert re.search(r"with the password \S{16}", process.output)
    with httpx.Client(base_url=address, trust_env=False, verify=False, timeout=60) as browser:
        assert browser.get("/play/").status_code == 200
        assert browser.get("/healthz").json()["database"]
        assert browser.post("/telegram/webhook").status_code in (403, 404)
    assert process.stop() == 0

    playground = f"sqlite:///{machine.folder}/data/playground.sqlite3"
    refused = machine.sasin("run", "--port", 0, DATABASE_URL=playground)
    assert "This database is the playground's" in only_line(refused)
