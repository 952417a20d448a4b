"""The open pages of one match: an event stream for each person, and their taps, over real HTTP."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from ipaddress import IPv4Address
from time import perf_counter

import aiohttp

from benchmarks.speed.plan import Invalid
from benchmarks.speed.table_moves import Move
from benchmarks.speed.table_seatings import Seating
from tools.cluster import PATIENCE_SECONDS

# The range that is set aside for benchmarks. It stands only in a header, as a proxy would put it.
FIRST_ADDRESS = IPv4Address("198.18.0.1")


class Page:
    def __init__(self, session: aiohttp.ClientSession, code: str, credential: str, nth: int):
        self._session, self._path = session, f"/table/{code}/"
        address = str(FIRST_ADDRESS + nth)
        self._headers = {"Authorization": f"tma {credential}", "X-Forwarded-For": address}
        self.arrivals: list[float] = []
        """When the last byte of each drawing came."""
        self.bytes_received = 0
        self._drawn = asyncio.Event()

    async def follow(self) -> None:
        async with self._session.get(f"{self._path}stream", headers=self._headers) as stream:
            unfinished = b""
            async for chunk in stream.content.iter_any():
                self.bytes_received += len(chunk)
                *events, unfinished = (unfinished + chunk).split(b"\n\n")
                for event in events:
                    self._receive(event)
        raise Invalid(f"A stream with status {stream.status} ended.")

    async def post(self, tap: str) -> None:
        path = f"{self._path}act"
        async with self._session.post(path, json={"tap": tap}, headers=self._headers) as answer:
            said = await answer.text()
        if answer.status != 200:
            raise Invalid(f"{tap} was refused: {said}")

    async def drawn_after(self, moment: float) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not self.arrivals or self.arrivals[-1] < moment:
                self._drawn.clear()
                await self._drawn.wait()

    def _receive(self, event: bytes) -> None:
        if event == b":":  # A heartbeat.
            return
        if not event.startswith(b"event: page\n") or b"data-problem" in event:
            raise Invalid(f"A page was sent {event.decode()}")
        self.arrivals.append(perf_counter())
        self._drawn.set()


@dataclass(frozen=True)
class OpenMatch:
    code: str
    pages: Sequence[Page]

    def others(self, move: Move) -> list[Page]:
        return [page for seat, page in enumerate(self.pages) if seat != move.seat]

    async def make(self, move: Move) -> None:
        """Returns once it is stored and, if it is public, every other page has a new drawing."""
        posted = perf_counter()
        await self.pages[move.seat].post(move.tap)
        for page in self.others(move) if move.public else ():
            await page.drawn_after(posted)


@asynccontextmanager
async def opened(port: int, seatings: Sequence[Seating]) -> AsyncIterator[list[OpenMatch]]:
    """Everybody has an address of their own. A stream that fails or ends stops the run."""
    session = aiohttp.ClientSession(
        f"http://127.0.0.1:{port}",
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(sock_read=PATIENCE_SECONDS),
    )
    matches: list[OpenMatch] = []
    streams: list[asyncio.Task[None]] = []
    async with session, asyncio.TaskGroup() as tasks:
        for seating in seatings:
            numbered = enumerate(seating.credentials, len(streams))
            pages = [Page(session, seating.code, credential, nth) for nth, credential in numbered]
            streams += [tasks.create_task(page.follow()) for page in pages]
            for page in pages:
                await page.drawn_after(0)
            matches.append(OpenMatch(seating.code, pages))
        yield matches
        for stream in streams:
            stream.cancel()
