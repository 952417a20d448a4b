"""`sasin run` as a real process, on a small disk that really fills up."""

import subprocess

import httpx
import pytest

from tests.support.processes import Machine
from tests.support.small_disk import small_disk
from tools.cluster import PATIENCE_SECONDS, SASIN, is_receiving, wait_until
from tools.friends import Friends
from tools.servers import free_port

LINK = "from adminpanel.models import Operator as O; O.objects.create(user_id=1, telegram_id={})"


@pytest.mark.thorough
def test_everything_names_the_full_disk_and_the_match_goes_on_once_there_is_room(tmp_path):
    with small_disk(tmp_path / "data") as disk, Machine(tmp_path) as machine:
        program, port = (*disk.enter, *SASIN), free_port()
        address = f"http://127.0.0.1:{port}"

        def sasin(*arguments):
            options = {"env": machine.env, "text": True, "timeout": PATIENCE_SECONDS}
            return subprocess.run([*program, *arguments], capture_output=True, **options).stdout

        running = machine.start("run", "--port", port, program=program)
        friends = Friends(machine.telegram)
        friends.begin()
        mina = friends.users[0]
        sasin("shell", "-c", LINK.format(mina.id))
        assert running.stop() == 0

        disk.fill()
        running.start(wait=False)
        running.wait_for_output("The disk is full")
        assert "The disk is full" in sasin("doctor")
        health = httpx.get(f"{address}/healthz", trust_env=False)
        assert (health.status_code, health.json()["disk"]) == (503, "full")
        disk.make_room()
        running.wait_until_ready()
        wait_until(lambda: is_receiving(address), "updates to arrive")

        disk.fill()
        for user in friends.users:
            friends.write(user)
        running.wait_for_output("(the disk is full)")
        friends.wait_for(lambda: mina.find("🚨 The disk is full"))
        health = httpx.get(f"{address}/healthz", trust_env=False)
        assert (health.status_code, health.json()["disk"]) == (503, "full")
        said = sasin("doctor")
        assert "The disk is full" in said
        assert "Not running" not in said

        disk.make_room()
        friends.collect()  # Only a note that was written has a Ready button.
        wait_until(lambda: is_receiving(address), "updates to arrive again")
        assert sum("🚨" in message.text for message in mina.bot_messages) == 1
        assert "OperationalError" not in running.output
