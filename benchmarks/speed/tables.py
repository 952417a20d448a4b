"""The live table: how soon a move reaches the other pages, and what open pages cost."""

import asyncio
import gc
import statistics
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from time import perf_counter

from benchmarks.speed import table_calls
from benchmarks.speed.open_tables import OpenMatch, Page, opened
from benchmarks.speed.plan import Invalid, Row
from benchmarks.speed.rig import Rig, processor_seconds, resident_megabytes
from benchmarks.speed.table_moves import Move, next_move
from benchmarks.speed.table_seatings import Seating, matches_under_way

SETTLING_SECONDS = 2


@dataclass
class Made:
    move: Move
    others: Sequence[Page]
    due: float
    """Before the POST. A move that has to wait for the one before it is timed from here too."""
    posted: float
    superseded: float = float("inf")
    """When the match's next move was posted."""
    ends_match: bool = False

    def delays(self) -> Iterator[float]:
        """Until each page's last drawing before the next move, which is sure to hold this one.

        An ending goes on unfolding by itself, so there it is the first.
        """
        for page in self.others:
            since = [at for at in page.arrivals if self.posted < at < self.superseded]
            yield since[0 if self.ends_match else -1] - self.due


def measure(rig: Rig, wanted: Collection[str]) -> Iterator[Row]:
    dice = Random(0)
    with rig.sasin():
        calls = list(table_calls.rows(rig, dice))
        seatings = matches_under_way(rig, dice)
        rig.wait_for_outbox()
    gc.collect()
    gc.freeze()  # The emulator's pauses are not the bot's.
    with rig.sasin() as sasin:  # Anew, so that no memory is left over from the setting up.
        rows = asyncio.run(_under_load(rig, sasin.pid, seatings, dice))
    for row in (*rows, *calls):
        yield replace(row, measure=f"{rig.database}: {row.measure}")


async def _under_load(rig: Rig, pid: int, seatings: Sequence[Seating], dice: Random) -> list[Row]:
    size = rig.size
    await asyncio.sleep(SETTLING_SECONDS)
    without_tables = resident_megabytes(pid)
    async with opened(rig.port, seatings) as matches:
        pages = [page for match in matches for page in match.pages]
        rig.telegram.clear_calls()
        received = sum(page.bytes_received for page in pages)
        began, used = perf_counter(), processor_seconds(pid)
        made = await _play(matches, size.table_seconds, size.moves_a_second, dice)
        seconds, used = perf_counter() - began, processor_seconds(pid) - used
        await asyncio.sleep(SETTLING_SECONDS)
        added = resident_megabytes(pid) - without_tables
        received = sum(page.bytes_received for page in pages) - received
    delays = [delay * 1000 for each in made if each.move.public for delay in each.delays()]
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    calls = table_calls.count(rig, seatings)
    return [
        Row(
            "load",
            f"{len(pages):,} pages of {len(matches)} matches; {len(made) / seconds:.1f} moves a "
            f"second, {sum(each.move.public for each in made) / len(made):.0%} of them public",
        ),
        Row(
            "a public move to another page",
            f"p95 {cuts[94]:.0f} ms, median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms",
            "p95 within 150 ms",
            cuts[94] <= 150,
        ),
        Row(
            "memory that the tables add",
            f"{added:.0f} MB, to {without_tables:.0f} MB",
            "under 150 MB",
            added < 150,
        ),
        Row(
            "cost of a move",
            f"{used / len(made) * 1000:.1f} ms of processor time, {received / len(made) / 1000:.0f}"
            f" kB of pages, {calls / len(made):.1f} calls",
        ),
    ]


async def _play(matches: Sequence[OpenMatch], seconds: int, rate: int, dice: Random) -> list[Made]:
    """The moves fall due at random moments, however slow the bot is. The matches take turns."""
    made: list[Made] = []
    idle: asyncio.Queue[tuple[OpenMatch, Move, Made | None]] = asyncio.Queue()
    playing = {match.code for match in matches}

    async def prepare(match: OpenMatch, last: Made | None = None) -> None:
        if move := await asyncio.to_thread(next_move, match.code, dice):
            idle.put_nowait((match, move, last))
        elif last:
            last.ends_match = True
            playing.remove(match.code)
            if not playing:
                raise Invalid("Every match has ended.")

    async def make(due: float) -> None:
        match, move, last = await idle.get()
        made.append(this := Made(move, match.others(move), due, perf_counter()))
        if last:
            last.superseded = this.posted
        await match.make(move)
        await prepare(match, this)

    for match in matches:
        await prepare(match)
    start = perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for due in sorted(start + dice.uniform(0, seconds) for _move in range(seconds * rate)):
            await asyncio.sleep(due - perf_counter())
            tasks.create_task(make(due))
    return made
