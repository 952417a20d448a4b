"""Sends a stream's pages as server-sent events."""

import asyncio
import random
import time
from contextlib import suppress

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from telegrambot.web.pages import Page
from telegrambot.web.streams import Stream

# Keeps proxies from closing a quiet stream, and lets the page notice a dead one.
HEARTBEAT_SECONDS = 20
# Then the page reconnects, and its credential and its visitor's membership are checked again.
LIFETIME_SECONDS = (600, 900)


def as_event(page: Page) -> bytes:
    # Bytes are split only where an event's lines end, at CR and LF. A string is split at more.
    data = b"\ndata: ".join(page.html.strip().encode().splitlines())
    return b"event: %b\ndata: %b\n\n" % (b"last" if page.last else b"page", data)


class EventStream(Response):
    """An event has no id and no count, since those could depend on a secret."""

    media_type = "text/event-stream"

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        # The page counts down by our clock. The other header keeps nginx from buffering.
        self.init_headers(
            {"Server-Time": str(round(time.time() * 1000)), "X-Accel-Buffering": "no"}
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(body: bytes, *, more: bool = True) -> None:
            await send({"type": "http.response.body", "body": body, "more_body": more})

        async def end_when_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            self._stream.end()

        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        watching = asyncio.create_task(end_when_gone())
        lifetime = random.uniform(*LIFETIME_SECONDS)
        expiry = asyncio.get_running_loop().call_later(lifetime, self._stream.end)
        try:
            # A reader that takes nothing would block a write for ever.
            with suppress(TimeoutError):
                async with asyncio.timeout(lifetime + HEARTBEAT_SECONDS):
                    while chunk := await self._next_chunk():
                        await write(chunk)
                    await write(b"", more=False)
        finally:
            watching.cancel()
            expiry.cancel()

    async def _next_chunk(self) -> bytes:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                page = await self._stream.next_page()
        except TimeoutError:
            return b":\n\n"
        return as_event(page) if page else b""
