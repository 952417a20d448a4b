"""Tells the sender of messages that other processes have queued, through LISTEN and NOTIFY.

A lost notification costs little, because the sender also scans the outbox.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from telegrambot.database import postgres
from telegrambot.outbound import outbox

CHANNEL = "sasin_outbox"
# A payload must stay under 8,000 bytes.
CHATS_A_NOTIFICATION = 250
RECONNECT_SECONDS = 1

# In the sender's own process, the outbox wakes it directly.
_sending_here = threading.Event()


async def announce() -> None:
    """Notifies outside the transactions, so that no tap waits for it."""
    loop, changed = asyncio.get_running_loop(), asyncio.Event()
    waiting: dict[int, int] = {}

    def add(chat_id: int, priority: int) -> None:
        waiting[chat_id] = min(priority, waiting.get(chat_id, priority))
        changed.set()

    def listener(chat_id: int, priority: int) -> None:
        if not _sending_here.is_set():
            loop.call_soon_threadsafe(add, chat_id, priority)

    with outbox.listening(listener):
        while True:
            with suppress(*postgres.outage()):
                async with await postgres.connect() as session:
                    while await changed.wait():
                        chats = list(waiting)[:CHATS_A_NOTIFICATION]
                        payload = " ".join(f"{chat}:{waiting.pop(chat)}" for chat in chats)
                        if not waiting:
                            changed.clear()
                        await session.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
            await asyncio.sleep(RECONNECT_SECONDS)


async def listen(wake: Callable[[int, int], None]) -> None:
    """For as long as this process is the sender."""
    _sending_here.set()
    try:
        await _relay(wake)
    finally:
        _sending_here.clear()


async def _relay(wake: Callable[[int, int], None]) -> None:
    while True:
        with suppress(*postgres.outage()):
            async with await postgres.connect() as session:
                await session.execute(f"LISTEN {CHANNEL}")
                async for notification in session.notifies():
                    for word in notification.payload.split():
                        chat_id, priority = word.split(":")
                        wake(int(chat_id), int(priority))
        await asyncio.sleep(RECONNECT_SECONDS)
