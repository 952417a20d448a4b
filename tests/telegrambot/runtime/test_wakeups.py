import asyncio

import pytest
from django.db import connection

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
