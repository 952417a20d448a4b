"""What a running match hears when a real process is stopped."""

import signal

import pytest

from tests.support.processes import Machine
from tools import servers
from tools.friends import Friends

NOTICE = "your clock is stopped"


def everything_sent(machine):
    return " ".join(call.params["text"] for call in machine.telegram.calls("sendMessage"))


def test_a_clean_stop_is_told_before_the_exit_and_never_after_the_restart(tmp_path):
    with Machine(tmp_path) as machine:
        first, friends = machine.start("run", "--port", 0), Friends(machine.telegram)
        friends.begin()
        assert machine.sasin("maintenance", "on").returncode == 0
        assert first.stop(signal.SIGTERM) == 0
        assert NOTICE in friends.group.last.text

        second = machine.start("run", "--port", 0)
        assert "Maintenance has been on" in second.output
        friends.wait_for(lambda: not friends.group.find(NOTICE))
        friends.play_turn()
        machine.telegram.faults.error(502, method="sendMessage")
        assert second.stop(signal.SIGINT) == 0
        assert "could not be told" in second.output

        machine.telegram.faults.clear()
        machine.telegram.clear_calls()
        machine.start("run", "--port", 0)
        friends.play_turn()
        assert NOTICE not in everything_sent(machine)


@pytest.mark.server
def test_only_the_last_poller_tells_and_it_needs_no_sender_for_that(tmp_path):
    with (
        servers.postgres(durable=False) as database,
        servers.redis() as broker,
        Machine(tmp_path) as machine,
    ):
        machine.env |= {"DATABASE_URL": database.url, "CELERY_BROKER_URL": broker.url}
        leader, sender, standby = map(machine.start, ("poller", "sender", "poller"))
        friends = Friends(machine.telegram)
        friends.begin()
        assert leader.stop(signal.SIGTERM) == 0
        assert NOTICE not in everything_sent(machine)
        assert sender.stop(signal.SIGTERM) == 0
        assert standby.stop(signal.SIGTERM) == 0
        assert NOTICE in friends.group.last.text
