"""Spreads a plan's matches over processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import takewhile
from multiprocessing.synchronize import Event

from gamecore.lab.match import play_matches
from gamecore.lab.plan import Plan, PlanError
from gamecore.lab.tally import Tally

MAX_JOBS = 61
"""The most that a process pool can have on Windows."""
LARGEST_BATCH = 25

_stop: Event
"""In a worker: set when the parent wants no more matches."""


def all_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(MAX_JOBS, len(usable(0)) if usable else os.cpu_count() or 1)


def run(plan: Plan, jobs: int = 1, progress: Callable[[int], object] | None = None) -> Tally:
    """Plays every match. `progress` hears how many more have ended."""
    check_jobs(jobs)
    total = Tally()
    for tally in _tallies(plan, jobs):
        total.absorb(tally)
        if progress:
            progress(tally.matches)
    return total


def check_jobs(jobs: int) -> None:
    if not 1 <= jobs <= MAX_JOBS:
        raise PlanError(f"the number of jobs must be from 1 to {MAX_JOBS}")


def _tallies(plan: Plan, jobs: int) -> Iterator[Tally]:
    size = max(1, min(LARGEST_BATCH, plan.matches // jobs))
    numbers = range(plan.matches)
    batches = [numbers[start : start + size] for start in numbers[::size]]
    workers = min(jobs, len(batches))
    if workers == 1:
        yield from map(partial(play_matches, plan), batches)
        return
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    context = multiprocessing.get_context("spawn")
    stop = context.Event()
    pool = ProcessPoolExecutor(workers, context, _start_worker, (stop,))
    try:
        yield from pool.map(partial(_play_until_stopped, plan), batches)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _play_until_stopped(plan: Plan, numbers: range) -> Tally:
    return play_matches(plan, takewhile(lambda _: not _stop.is_set(), numbers))


def _start_worker(stop: Event) -> None:
    """Leaves Ctrl-C to the parent, and ends this worker if the parent is killed."""
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
