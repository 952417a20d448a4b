import asyncio
import os
import threading
from unittest import mock

import pytest
from celery.signals import after_task_publish
from django.db import connections
from django.test import TransactionTestCase

from gamecore.site.celery import app
from telegrambot.client.bot import make_bot
from telegrambot.database.threads import SENDERS_THREAD, in_database
from telegrambot.emulator import Telegram, serve
from telegrambot.runtime.celery_threads import Worker
from tests.support.games import example_listed
from tests.support.world import Rig, World, empty_database


@app.task
def close_connections():
    connections.close_all()


@pytest.fixture(scope="session", autouse=True)
def quick_flush():
    """Django's own flush makes every permission anew after each test, which takes 0.1 s."""
    with mock.patch.object(TransactionTestCase, "_fixture_teardown", lambda case: empty_database()):
        yield


@pytest.fixture(scope="session")
def prompt_broker():
    """The worker sleeps between two looks at the broker in memory. A new task now wakes it."""
    published = threading.Event()

    def sleep(seconds):
        published.wait(seconds)
        published.clear()

    def wake(**signal):
        published.set()

    after_task_publish.connect(wake)
    with mock.patch("kombu.transport.virtual.base.sleep", sleep):
        yield


@pytest.fixture(scope="session")
def rig(django_db_setup, prompt_broker):
    """The emulator, a connected client and a real Celery worker, shared by the session."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="bot", daemon=True).start()
    app.conf.task_default_queue = f"test-{os.getpid()}"
    worker = Worker()
    worker.start()
    telegram = Telegram()
    with serve(telegram) as url:
        rig = Rig(telegram, url, make_bot(telegram.token, url), loop)
        rig.call(rig.bot.initialize())
        yield rig
        rig.call(rig.bot.shutdown())
    rig.call(in_database(connections.close_all))
    rig.call(in_database(connections.close_all, on=SENDERS_THREAD))
    close_connections.delay()
    rig.wait_for_worker()
    worker.stop()
    loop.call_soon_threadsafe(loop.stop)


@pytest.fixture
def world(rig, transactional_db, settings):
    """Telegram with the whole bot behind it, and a clock that moves only when told."""
    settings.SASIN_RATE_LIMITS = False
    with World(rig) as world:
        yield world


@pytest.fixture
def example_game():
    """The game in tests/example_game/ is listed while the test runs."""
    with example_listed():
        yield
