"""The tables that are open in this process, and the one task that keeps them all drawn.

An open table costs no thread and no database connection. A match that changes is read once, and
drawn for each of its visitors. A page is passed on only if it differs from their last.
"""

import asyncio
import hashlib
import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from itertools import count

from gamecore import changes
from gamecore.actions.hosting.presence import RENEW_SECONDS
from gamecore.db.transaction import DATABASE_OUTAGE
from gamecore.models import Match
from gamecore.refusal import Refusal
from telegrambot.database.threads import in_database, in_database_with_retries
from telegrambot.outbound import pacing
from telegrambot.racing import race
from telegrambot.web import access, attendance, limits
from telegrambot.web.identity import Visitor
from telegrambot.web.pages import Page, draw_pages, problem_page

logger = logging.getLogger(__name__)

# Its own, so that taps do not queue behind drawings.
TABLES_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="tables")
# In case a wake-up is lost, one query this often looks for moves and changes of the clock.
CHECK_SECONDS = 2.0
# And every match is drawn anew once in this many checks, for all else, such as a new language.
CHECKS_A_REDRAW = 30

Progress = tuple[str, int, datetime | None]
"""A match's status, number of moves and deadline."""


class Stream:
    """One open page. A slow reader skips to the latest drawing, so nothing piles up."""

    def __init__(self, match: Match, visitor: Visitor, address: str, bot_username: str) -> None:
        self.match_id, self.code = match.pk, match.code
        self.visitor, self.address, self.bot_username = visitor, address, bot_username
        self.ended = False
        self.leaving = True
        """False if it is this process that goes, and the visitor will be back in a moment."""
        self.progress: Progress | None = None
        """Of the match when it was last drawn."""
        self._unsent: Page | None = None
        self._digest = b""
        self._news = asyncio.Event()

    def show(self, page: Page) -> None:
        digest = hashlib.blake2b(page.html.encode(), digest_size=16).digest()
        if digest != self._digest and not self.ended:
            self._digest, self._unsent, self.ended = digest, page, page.last
            self._news.set()

    def end(self) -> None:
        """The page will reconnect."""
        self.ended = True
        self._news.set()

    async def next_page(self) -> Page | None:
        """None once it has ended."""
        if not self.ended:
            await self._news.wait()
        self._news.clear()
        page, self._unsent = self._unsent, None
        return page


class Streams:
    def __init__(self) -> None:
        self._by_match: dict[int, set[Stream]] = {}
        self._by_person: dict[str, list[Stream]] = {}
        self._by_address: Counter[str] = Counter()
        self._outdated: dict[int, set[Stream]] = {}
        self._task: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return self._by_address.total()

    @asynccontextmanager
    async def open(self, stream: Stream) -> AsyncIterator[None]:
        """Keeps an admitted visitor's stream drawn. It refuses one over a limit."""
        if self._by_address[stream.address] >= limits.STREAMS_AN_ADDRESS:
            raise Refusal("table.too_many_here")
        if len(self) >= limits.STREAMS_A_PROCESS:
            raise Refusal("table.busy")
        await in_database(attendance.stay, stream.match_id, [stream.visitor])
        self._add(stream)
        try:
            yield
        finally:
            self._remove(stream)
            others = self._by_person.get(stream.visitor.key, ())
            if stream.leaving and not any(each.match_id == stream.match_id for each in others):
                with suppress(*DATABASE_OUTAGE):
                    await in_database(attendance.leave, stream.match_id, stream.visitor)

    def wake(self, match_id: int) -> None:
        """On the event loop's thread."""
        if streams := self._by_match.get(match_id):
            self._redraw(match_id, streams)

    def wake_all(self) -> None:
        for match_id in self._by_match:
            self.wake(match_id)

    def end_all(self) -> None:
        for streams in self._by_match.values():
            for stream in streams:
                stream.leaving = False
                stream.end()

    async def renew_presence(self, match_id: int) -> None:
        streams = self._by_match.get(match_id, ())
        if visitors := [stream.visitor for stream in streams if not stream.ended]:
            await in_database_with_retries(attendance.stay, match_id, visitors)

    async def until_drawn(self) -> None:
        if self._task:
            await self._drawn.wait()

    def _add(self, stream: Stream) -> None:
        if self._task is None:
            self._woken, self._drawn = asyncio.Event(), asyncio.Event()
            self._task = asyncio.create_task(self._run(), name="tables")
        self._by_match.setdefault(stream.match_id, set()).add(stream)
        self._by_address[stream.address] += 1
        own = self._by_person.setdefault(stream.visitor.key, [])
        own.append(stream)
        # The oldest goes, since a phone that lost its signal leaves streams that look open.
        for old in own[: -limits.STREAMS_A_PERSON]:
            closed = problem_page(Refusal("table.open_elsewhere"), stream.visitor.language)
            old.show(Page(closed, last=True))
        self._redraw(stream.match_id, [stream])

    def _remove(self, stream: Stream) -> None:
        stream.end()
        self._by_match[stream.match_id].remove(stream)
        if not self._by_match[stream.match_id]:
            del self._by_match[stream.match_id]
        self._by_person[stream.visitor.key].remove(stream)
        if not self._by_person[stream.visitor.key]:
            del self._by_person[stream.visitor.key]
        self._by_address[stream.address] -= 1
        if not self._by_address[stream.address]:
            del self._by_address[stream.address]
        if self._task and not self._by_match:
            self._task.cancel()
            self._task = None
            self._outdated.clear()
            self._drawn.set()

    def _redraw(self, match_id: int, streams: Iterable[Stream]) -> None:
        self._outdated.setdefault(match_id, set()).update(streams)
        self._drawn.clear()
        self._woken.set()

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()

        def changed(match_id: int) -> None:
            if match_id in self._by_match:
                loop.call_soon_threadsafe(self.wake, match_id)

        try:
            with changes.listening(changed):
                await race(self._keep_drawing(), self._keep_checking(), self._keep_present())
        except Exception as error:
            logger.error("The open tables have to reconnect (%s)", type(error).__name__)
            self._task = None
            self.end_all()

    async def _keep_drawing(self) -> None:
        while await self._woken.wait():
            while self._outdated:
                outdated = self._outdated.pop(next(iter(self._outdated)))
                if streams := [stream for stream in outdated if not stream.ended]:
                    await _draw(streams)
            self._woken.clear()
            self._drawn.set()

    async def _keep_checking(self) -> None:
        for check in count():
            await asyncio.sleep(CHECK_SECONDS)
            now = await in_database_with_retries(_progress, [*self._by_match], on=TABLES_THREAD)
            for match_id, progress in now.items():
                behind = any(each.progress != progress for each in self._by_match.get(match_id, ()))
                if behind or (match_id + check) % CHECKS_A_REDRAW == 0:
                    # One at a time, so that a move never waits behind many of these.
                    await self._drawn.wait()
                    self.wake(match_id)

    async def _keep_present(self) -> None:
        """A share of the matches each second, so that no tap waits behind them all."""
        for second in count():
            await asyncio.sleep(1)
            for match_id in [pk for pk in self._by_match if (pk + second) % RENEW_SECONDS == 0]:
                await self.renew_presence(match_id)


async def _draw(streams: Sequence[Stream]) -> None:
    first, visitors = streams[0], [stream.visitor for stream in streams]
    progress, pages = await in_database_with_retries(
        _draw_and_confirm_refusals, first.code, visitors, first.bot_username, on=TABLES_THREAD
    )
    for stream, page in zip(streams, pages, strict=True):
        stream.progress = progress
        if page:
            stream.show(page)
        else:
            stream.end()


def _draw_and_confirm_refusals(
    code: str, visitors: Sequence[Visitor], bot_username: str
) -> tuple[Progress | None, Sequence[Page | None]]:
    """A change between two queries can look like a refusal, so a last page is drawn again."""
    progress, pages = _read_and_draw(code, visitors, bot_username)
    return progress, [
        _read_and_draw(code, [visitor], bot_username)[1][0] if page and page.last else page
        for visitor, page in zip(visitors, pages, strict=True)
    ]


def _read_and_draw(
    code: str, visitors: Sequence[Visitor], bot_username: str
) -> tuple[Progress | None, Sequence[Page | None]]:
    try:
        table = access.read_table(code)
    except Refusal:  # The match has been deleted.
        return None, [None] * len(visitors)
    progress = table.match.status, table.match.move_count, table.match.deadline
    # The steps of an ending wake nobody, so every check has to find these pages behind.
    unfolding = pacing.is_unfolding(table.match)
    return None if unfolding else progress, draw_pages(table, visitors, bot_username)


def _progress(match_ids: Sequence[int]) -> dict[int, Progress]:
    matches = Match.objects.filter(pk__in=match_ids)
    rows = matches.values_list("pk", "status", "move_count", "deadline")
    return {pk: (status, moves, deadline) for pk, status, moves, deadline in rows}


STREAMS = Streams()
