import asyncio

import pytest
from django.db import connection

from telegrambot.database import in_database
from telegrambot.outbound import outbox
from telegrambot.runtime import postgres, wakeups
from telegrambot.runtime.racing import race

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs NOTIFY")


def test_a_queued_message_wakes_the_sender_of_another_process(world):
    async def scenario():
        woken = asyncio.Queue()

        async def relay():
            """As if the message had been queued elsewhere: a process ignores its own word."""
            async with await postgres.connect() as ear, await postgres.connect() as mouth:
                await ear.execute(f"LISTEN {wakeups.CHANNEL}")
                await in_database(outbox.to_chat, -42, "answer")
                (heard,) = [item async for item in ear.notifies(stop_after=1)]
                chats = heard.payload.split()[1:]
                while woken.empty():
                    await mouth.execute(f"NOTIFY {wakeups.CHANNEL}, 'other {' '.join(chats)}'")
                    await asyncio.sleep(0.05)

        await race(wakeups.announce(), wakeups.listen(lambda *x: woken.put_nowait(x)), relay())
        return woken.get_nowait()

    assert world.rig.call(scenario()) == (-42, outbox.Priority.REPLY)
