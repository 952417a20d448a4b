"""The measures under load, on a database that starts empty and is then filled."""

import gc
import statistics
from collections.abc import Collection, Iterator
from dataclasses import replace

from benchmarks.speed import deadlines, filling, taps
from benchmarks.speed.plan import Row
from benchmarks.speed.rig import Rig
from benchmarks.speed.taps import Speed
from telegrambot.emulator.limits import TOTAL_PER_SECOND

MOST_TIMES_THE_BASELINE = {"SQLite": 2.5, "PostgreSQL": 3.5}
COLLECTIONS_A_SECOND = 20


def measure(rig: Rig, wanted: Collection[str]) -> Iterator[Row]:
    for row in _rows(rig, set(wanted)):
        yield replace(row, measure=f"{rig.database}: {row.measure}")


def _rows(rig: Rig, wanted: set[str]) -> Iterator[Row]:
    if wanted & {"taps", "stored"}:
        with rig.sasin():
            writers = taps.seat_writers(rig)
        baseline = taps.time_baseline(rig, writers)
        empty = taps.time_sasin(rig, writers)
        yield from _against_baseline(rig, empty, baseline)
        if rig.database == "PostgreSQL":
            apart = taps.time_sasin(rig, writers, apart=True)
            for row in _against_baseline(rig, apart, baseline):
                yield replace(row, measure=f"{row.measure}, as separate processes")
    if not wanted & {"stored", "deadlines", "backlog"}:
        return
    running = filling.fill(rig)
    gc.freeze()
    if "stored" in wanted:
        yield from _against_empty(rig, taps.time_sasin(rig, writers), empty)
    if wanted & {"deadlines", "backlog"}:
        with rig.sasin(limits=True):
            yield from _collections(rig, running, wanted)


def _against_baseline(rig: Rig, ours: Speed, baseline: Speed) -> Iterator[Row]:
    times, most = ours.median_ms / baseline.median_ms, MOST_TIMES_THE_BASELINE[rig.database]
    yield Row(
        "tap to answer, median",
        f"{ours.median_ms:.1f} ms, {times:.2f} × the baseline's {baseline.median_ms:.1f} ms",
        f"at most {most} ×",
        times <= most,
    )
    share = ours.per_second / baseline.per_second
    yield Row(
        f"taps a second over {rig.size.matches} matches, with their edits",
        f"{ours.per_second:.0f}, {share:.2f} × the baseline's {baseline.per_second:.0f}",
        "at least 0.2 ×",
        share >= 0.2,
    )


def _against_empty(rig: Rig, full: Speed, empty: Speed) -> Iterator[Row]:
    stored = f"{rig.size.running:,} running and {rig.size.finished:,} finished"
    for name, figure, times in (
        ("tap to answer", f"{full.median_ms:.1f} ms", full.median_ms / empty.median_ms),
        ("taps a second", f"{full.per_second:.0f}", empty.per_second / full.per_second),
    ):
        result = f"{figure}, {times:.2f} × the time when empty"
        yield Row(f"{name}, {stored}", result, "within 1.2 ×", times <= 1.2)


def _collections(rig: Rig, running: list[int], wanted: set[str]) -> Iterator[Row]:
    size = rig.size
    steady, rush = running[: size.steady_seconds * COLLECTIONS_A_SECOND], running[-size.at_once :]
    if "deadlines" in wanted:
        apart = 1 / COLLECTIONS_A_SECOND
        delays = deadlines.collect(steady, apart=apart, slow=False, look_every=0.013)
        p99 = statistics.quantiles(delays, n=100, method="inclusive")[-1]
        yield Row(
            f"deadline to commit, {COLLECTIONS_A_SECOND} collections a second",
            f"p99 {p99:.2f} s, median {statistics.median(delays):.2f} s",
            "p99 under 1 s",
            p99 < 1,
        )
    last = max(deadlines.collect(rush, apart=0, slow=True, look_every=0.1))
    if "deadlines" in wanted:
        yield Row(f"{size.at_once:,} deadlines at once", f"{last:.1f} s", "within 20 s", last <= 20)
    if "backlog" in wanted:
        rate, refused = deadlines.deliver_backlog(rig)
        share = rate / TOTAL_PER_SECOND
        yield Row(
            "delivery of a backlog",
            f"{rate:.1f} a second, {share:.0%} of the allowed rate; {refused:.1%} got 429",
            "at least 90%; under 1%",
            share >= 0.9 and refused < 0.01,
        )
