"""The event loop's own connections to PostgreSQL: which loop they get, and which errors wait."""

import asyncio
import logging
import selectors
import socket
from contextlib import nullcontext
from types import SimpleNamespace
from unittest import mock

import psycopg
import pytest
from django.core.management import CommandError
from django.db import OperationalError, ProgrammingError

from telegrambot.database import leadership, postgres
from telegrambot.operations import startup
from telegrambot.runtime import commands, process, wakeups


class ProactorEventLoop(asyncio.selector_events.BaseSelectorEventLoop):
    """psycopg goes by the class, so this one stands in for Windows's default."""


@pytest.fixture
def server_is_down(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        params = {"host": "127.0.0.1", "port": deaf.getsockname()[1]}
        database = SimpleNamespace(
            vendor="postgresql",
            get_connection_params=lambda: params | {"cursor_factory": None, "context": None},
        )
        monkeypatch.setattr(postgres, "connection", database)
        monkeypatch.setattr(leadership, "AFTER_OUTAGE_SECONDS", 0)
        postgres._outage_logged.clear()
        yield


@pytest.fixture
def windows(server_is_down, monkeypatch):
    monkeypatch.setattr(psycopg.connection_async, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(asyncio, "ProactorEventLoop", ProactorEventLoop, raising=False)
    monkeypatch.setattr(
        asyncio.events, "new_event_loop", lambda: ProactorEventLoop(selectors.SelectSelector())
    )


def test_on_windows_the_parts_run_on_a_loop_that_psycopg_accepts(windows, monkeypatch):
    async def connect(*arguments):
        with pytest.raises(psycopg.OperationalError, match="refused"):
            await postgres.connect()

    monkeypatch.setattr(process, "run", connect)
    monkeypatch.setattr(commands, "connection", mock.Mock())
    monkeypatch.setattr(commands, "connection_created", mock.Mock())
    commands.run_parts(["sender"], None, print)


def test_an_error_that_is_no_outage_is_not_waited_out(windows):
    for job in (
        lambda: leadership.lead("sender", mock.AsyncMock()),
        lambda: leadership.watch_for_vacancy("receiver", mock.AsyncMock()),
        wakeups.announce,
        lambda: wakeups.listen(print),
    ):
        with pytest.raises(psycopg.InterfaceError, match="ProactorEventLoop"):
            asyncio.run(asyncio.wait_for(job(), 10))


def test_a_leaders_own_timeout_is_no_outage(server_is_down, monkeypatch):
    session = mock.AsyncMock()
    session.__aenter__.return_value, session.__aexit__.return_value = session, False
    session.execute.return_value.fetchone.return_value = (True,)
    monkeypatch.setattr(postgres, "connect", mock.AsyncMock(return_value=session))
    job = mock.AsyncMock(side_effect=[TimeoutError, None])
    with pytest.raises(TimeoutError):
        asyncio.run(leadership.lead("sender", job))


def test_an_outage_is_waited_out_and_logged_once_with_its_end(server_is_down, monkeypatch, caplog):
    connect, attempts = psycopg.AsyncConnection.connect, []
    session = mock.AsyncMock()
    session.__aenter__.return_value = session
    session.execute.return_value.fetchone.return_value = (True,)

    async def back_at_the_fourth(**params):
        attempts.append(params)
        return session if len(attempts) == 4 else await connect(**params)

    monkeypatch.setattr(psycopg.AsyncConnection, "connect", back_at_the_fourth)
    with caplog.at_level(logging.INFO):
        asyncio.run(leadership.lead("sender", job := mock.AsyncMock()))

    job.assert_awaited_once()
    down, back = (record.message for record in caplog.records if record.name == postgres.__name__)
    assert "does not answer" in down and "refused" in down
    assert "answers again" in back


def test_a_start_waits_for_an_outage_but_not_for_a_refusal(monkeypatch):
    errors = [OperationalError("starting up"), ProgrammingError("permission denied"), SystemExit]
    monkeypatch.setattr(startup, "unapplied_migrations", mock.Mock(side_effect=errors))
    monkeypatch.setattr(startup, "reconnecting", nullcontext)
    monkeypatch.setattr(startup, "time", mock.Mock())
    with pytest.raises(CommandError, match="permission denied"):
        startup.wait_for_database()
