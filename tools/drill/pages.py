"""Open pages of the live table. Each follows its stream and posts taps, as connection.js does."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from ipaddress import IPv4Address

import aiohttp
from anyio.from_thread import BlockingPortal

from telegrambot.emulator import Tap

SILENCE_SECONDS = 45
TAP_SECONDS = 10
RETRY_SECONDS = (0.25, 1, 2, 4, 8)
SETTLED_SECONDS = 5
# The range that is set aside for tests. It stands only in a header, as a proxy would put it.
FIRST_ADDRESS = IPv4Address("198.18.0.1")
UNREACHABLE = (aiohttp.ClientError, TimeoutError)


class Web:
    """What all the pages share. Their requests run on the portal's event loop."""

    def __init__(self, portal: BlockingPortal, session: aiohttp.ClientSession) -> None:
        self.portal, self.session = portal, session
        self.addresses = (str(FIRST_ADDRESS + nth) for nth in itertools.count())
        self.statuses = Counter[int]()
        self.broken_streams = 0


@contextmanager
def browsing(portal: BlockingPortal, address: str) -> Iterator[Web]:
    async def open_session() -> aiohttp.ClientSession:
        timeout = aiohttp.ClientTimeout(sock_read=SILENCE_SECONDS)
        connector = aiohttp.TCPConnector(limit=0)
        return aiohttp.ClientSession(address, connector=connector, timeout=timeout)

    session = portal.call(open_session)
    try:
        yield Web(portal, session)
    finally:
        portal.call(session.close)


class Page:
    """`place` is what follows /table/. No method waits for the network."""

    def __init__(self, web: Web, place: str, on_drawing: Callable[[str], None]) -> None:
        self._web, self._path, self._on_drawing = web, f"/table/{place}/", on_drawing
        self._headers = {"X-Forwarded-For": next(web.addresses)}
        self._open = False
        self.html = ""
        self.token = ""
        """What a new guest was given."""

    def open(self, authorization: str) -> None:
        self._headers["Authorization"], self._open = authorization, True
        self._following = self._web.portal.start_task_soon(self._follow)

    @property
    def is_open(self) -> bool:
        return self._open

    def close(self) -> None:
        if self._open:
            self._open = False
            self._following.cancel()

    def tap(self, data: str) -> Tap:
        """As in a chat, a refusal is an alert. A tap that failed is answered with no text."""
        tap = Tap("", time.time())
        self._web.portal.start_task_soon(self._post, data, tap)
        return tap

    async def _post(self, data: str, tap: Tap) -> None:
        with suppress(*UNREACHABLE):
            async with self._web.session.post(
                f"{self._path}act",
                json={"tap": data},
                headers=self._headers,
                timeout=aiohttp.ClientTimeout(TAP_SECONDS),
            ) as response:
                self._web.statuses[response.status] += 1
                answer = await response.json()
                self.token = answer.get("token", self.token)
                if response.status in (HTTPStatus.OK, HTTPStatus.CONFLICT):
                    tap.alert, tap.text = not response.ok, answer["text"] or "Accepted"
        tap.done.set()

    async def _follow(self) -> None:
        failures = 0
        while not self._web.session.closed:
            began = time.monotonic()
            try:
                if await self._read_stream():
                    return
            except UNREACHABLE:
                self._web.broken_streams += 1
            failures = 0 if time.monotonic() - began > SETTLED_SECONDS else failures + 1
            await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])

    async def _read_stream(self) -> bool:
        """Whether the page has been told not to come back."""
        async with self._web.session.get(f"{self._path}stream", headers=self._headers) as stream:
            self._web.statuses[stream.status] += 1
            if not stream.ok:
                return stream.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
            unfinished = b""
            async for chunk in stream.content.iter_any():
                *events, unfinished = (unfinished + chunk).split(b"\n\n")
                for event in events:
                    kind, *lines = event.decode().split("\ndata: ")
                    if lines:
                        self.html = "\n".join(lines)
                        self._on_drawing(self.html)
                    if kind == "event: last":
                        return True
        return False
