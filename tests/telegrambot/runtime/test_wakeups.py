import asyncio

import pytest
from django.db import connection

from gamecore.table import locked_table
from telegrambot.database import postgres
from telegrambot.database.threads import in_database
from telegrambot.features.replies import reply_screens
from telegrambot.outbound import outbox
from telegrambot.racing import race
from telegrambot.runtime import wakeups

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs NOTIFY")


def test_a_queued_message_wakes_the_sender_of_another_process(world):
    heard, woken = [], asyncio.Queue()

    async def queue_a_message():
        async with await postgres.connect() as ear:
            await ear.execute(f"LISTEN {wakeups.CHANNEL}")
            await in_database(outbox.to_chat, -42, reply_screens.answer)
            heard.extend([item.payload async for item in ear.notifies(stop_after=1)])

    async def say_it_again():
        """A process that sends says nothing itself, so the two sides take turns here."""
        async with await postgres.connect() as mouth:
            while woken.empty():
                await mouth.execute("SELECT pg_notify(%s, %s)", [wakeups.CHANNEL, *heard])
                await asyncio.sleep(0.05)

    world.rig.call(race(wakeups.announce(), queue_a_message()))
    world.rig.call(race(wakeups.listen(lambda *chat: woken.put_nowait(chat)), say_it_again()))

    assert woken.get_nowait() == (-42, outbox.Priority.REPLY)


def test_a_changed_match_wakes_the_tables_of_another_process(world, settings):
    settings.SASIN_PUBLIC_URL = "https://sasin.example.com"
    match, heard, woken = world.lobby(*world.friends(1)), [], []

    def touch():
        with locked_table(pk=match.pk):
            pass

    async def change_a_match():
        async with await postgres.connect() as ear:
            await ear.execute(f"LISTEN {wakeups.MATCHES_CHANNEL}")
            await in_database(touch)
            heard.extend([item.payload async for item in ear.notifies(stop_after=1)])

    async def say_it_as_ourselves_and_as_another():
        async with await postgres.connect() as mouth:
            while not woken:
                await asyncio.sleep(0.01)
            for payload in (f"{wakeups.PROCESS} 0", heard[0].replace(wakeups.PROCESS, "other")):
                await mouth.execute("SELECT pg_notify(%s, %s)", [wakeups.MATCHES_CHANNEL, payload])
            while len(woken) < 2:
                await asyncio.sleep(0.01)

    world.rig.call(race(wakeups.announce(), change_a_match()))
    listening = wakeups.listen_for_changes(woken.append, lambda: woken.append("all"))
    world.rig.call(race(listening, say_it_as_ourselves_and_as_another()))

    assert woken == ["all", match.pk]
