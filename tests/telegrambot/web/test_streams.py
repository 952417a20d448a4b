"""How open tables are kept drawn."""

import socket
import threading
import time
from contextlib import AsyncExitStack
from unittest import mock

import httpx

from gamecore.actions.hosting import presence
from gamecore.models import Match, Presence
from telegrambot.games.deathnote.live_table import DeathNoteTable
from telegrambot.runtime import web
from telegrambot.web import streams
from tests.support import deathnote as dn
from tools.cluster import wait_until


def begun(world):
    group, users = world.friends(5)
    dn.begin(world, group, users)
    return users


def test_a_page_is_sent_only_when_it_changes(world, tables):
    users = begun(world)
    writer, other = tables.open(users[0]), tables.open(users[1])
    writer.press("Pass")
    sent = len(writer.received), len(other.received)
    writer.post(f"write:{writer.code}:1:0:2")
    assert (len(writer.received), len(other.received)) == (sent[0] + 1, sent[1])


def test_a_change_whose_wake_up_is_lost_arrives_all_the_same(world, tables, monkeypatch):
    monkeypatch.setattr(streams, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(streams, "CHECKS_A_REDRAW", 10**9)
    page = tables.open(begun(world)[0])
    Match.objects.update(status="paused", deadline=None)
    wait_until(lambda: "Paused" in page.text, "the pause")


def test_a_failed_drawing_is_logged_without_its_secrets_and_mends(world, tables, caplog):
    users = begun(world)
    with mock.patch.object(DeathNoteTable, "context", side_effect=ValueError("Mina is Kira")):
        page = tables.open(users[0])
        assert "play on in the chat" in page.text
    assert ("ValueError" in caplog.text, "Kira" in caplog.text) == (True, False)
    dn.write(world, users[1])
    assert "Turn 1" in page.text


def test_a_person_is_present_until_their_last_table_closes(world, tables):
    user = begun(world)[0]
    first, second = tables.open(user), tables.open(user)

    def seconds_left():
        return Presence.objects.get().until.timestamp() - time.time()

    first.close()
    assert seconds_left() == presence.LASTS.total_seconds()
    second.close()
    assert seconds_left() == presence.AFTER_LEAVING.total_seconds()
    assert len(streams.STREAMS) == 0


def test_many_tables_take_no_more_threads_and_end_with_the_server(world, tables):
    users = begun(world)
    tables.open(users[0])
    with socket.create_server(("127.0.0.1", 0)) as listener, httpx.Client() as client:
        stack = AsyncExitStack()
        world.rig.call(stack.enter_async_context(web.serving(tables.site, listener)))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/table/{world.match().code}/stream"
        threads, bodies = threading.active_count(), []
        for user in users * 4:
            headers = {"Authorization": tables.credential(user)}
            response = client.send(
                client.build_request("GET", address, headers=headers), stream=True
            )
            bodies.append(response.iter_text())
            assert next(bodies[-1]).startswith("event: page\n")
        assert threading.active_count() <= threads
        world.rig.call(stack.aclose())
        for body in bodies:
            list(body)  # It would raise if the server had cut the stream off instead of ending it.
