"""Tells other processes of queued messages and changed matches, through LISTEN and NOTIFY.

A lost notification costs little: the sender also scans the outbox, and open tables are checked.
"""

import asyncio
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings

from gamecore import changes
from telegrambot.database import postgres
from telegrambot.outbound import queueing

CHANNEL = "sasin_outbox"
MATCHES_CHANNEL = "sasin_matches"
# A payload must stay under 8,000 bytes.
CHATS_A_NOTIFICATION = 250
RECONNECT_SECONDS = 1
# Leads a list of matches, so that a process can skip its own, which it has been told of directly.
PROCESS = secrets.token_hex(4)

_NOTIFY = (
    "SELECT pg_notify(channel, payload) FROM unnest(%s::text[], %s::text[]) AS _(channel, payload)"
)
# In the sender's own process, the outbox wakes it directly.
_sending_here = threading.Event()


async def announce() -> None:
    """Notifies outside the transactions, so that no tap waits for it."""
    loop, changed = asyncio.get_running_loop(), asyncio.Event()
    chats: dict[int, int] = {}
    matches: set[int] = set()

    def add_chat(chat_id: int, priority: int) -> None:
        chats[chat_id] = min(priority, chats.get(chat_id, priority))
        changed.set()

    def add_match(match_id: int) -> None:
        matches.add(match_id)
        changed.set()

    def queued(chat_id: int, priority: int) -> None:
        if not _sending_here.is_set():
            loop.call_soon_threadsafe(add_chat, chat_id, priority)

    def match_changed(match_id: int) -> None:
        if settings.SASIN_PUBLIC_URL:  # Without one, nobody can open a table.
            loop.call_soon_threadsafe(add_match, match_id)

    with queueing.listening(queued), changes.listening(match_changed):
        while True:
            with suppress(*postgres.outage()):
                async with await postgres.connect() as session:
                    while await changed.wait():
                        payloads = _take(chats, matches)
                        if not chats and not matches:
                            changed.clear()
                        await session.execute(_NOTIFY, [[*payloads], [*payloads.values()]])
            await asyncio.sleep(RECONNECT_SECONDS)


def _take(chats: dict[int, int], matches: set[int]) -> dict[str, str]:
    """By channel, as much as one notification holds."""
    payloads = {}
    if some := list(chats)[:CHATS_A_NOTIFICATION]:
        payloads[CHANNEL] = " ".join(f"{chat}:{chats.pop(chat)}" for chat in some)
    if some := list(matches)[:CHATS_A_NOTIFICATION]:
        matches.difference_update(some)
        payloads[MATCHES_CHANNEL] = " ".join([PROCESS, *map(str, some)])
    return payloads


async def listen(wake: Callable[[int, int], None]) -> None:
    """For as long as this process is the sender."""

    def hear(words: list[str]) -> None:
        for word in words:
            chat_id, priority = word.split(":")
            wake(int(chat_id), int(priority))

    _sending_here.set()
    try:
        await _relay(CHANNEL, hear)
    finally:
        _sending_here.clear()


async def listen_for_changes(wake: Callable[[int], None], wake_all: Callable[[], None]) -> None:
    """`wake` gets each match that another process has changed. After a gap, any may have."""

    def hear(words: list[str]) -> None:
        if words[:1] != [PROCESS]:
            for match_id in words[1:]:
                wake(int(match_id))

    await _relay(MATCHES_CHANNEL, hear, wake_all)


async def _relay(
    channel: str, hear: Callable[[list[str]], None], connected: Callable[[], None] = lambda: None
) -> None:
    while True:
        with suppress(*postgres.outage()):
            async with await postgres.connect() as session:
                await session.execute(f"LISTEN {channel}")
                connected()
                async for notification in session.notifies():
                    hear(notification.payload.split())
        await asyncio.sleep(RECONNECT_SECONDS)
