"""`sasin run` with its default settings: how soon it is ready, and what it uses at rest."""

import statistics
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack

from benchmarks.speed.plan import Row
from benchmarks.speed.rig import Rig, processor_seconds, resident_megabytes
from tools.cluster import SASIN, Process, environment

RUN = (*SASIN, "run", "--port", "0")
RESTARTS = 3
SETTLING_SECONDS = 6


def measure(rig: Rig, wanted: Collection[str]) -> Iterator[Row]:
    ways = {"with a token": rig.env, "as the playground": environment(rig.folder / "playground")}
    with Process(RUN, environment(rig.folder / "spare"), rig.folder / "spare.log") as spare:
        spare.start()  # Leaves the bytecode that installing would have made.
    with ExitStack() as exits:
        processes = {}
        for way, env in ways.items():
            process = Process(RUN, env, rig.folder / f"{way}.log")
            processes[way] = exits.enter_context(process)
            first, *later = (_seconds_to_start(process) for _start in range(1 + RESTARTS))
            yield Row(
                f"Ready, {way}",
                f"{statistics.median(later):.1f} s; {first:.1f} s the first time",
                "within 3 s",
                max(first, statistics.median(later)) <= 3,
            )
        time.sleep(SETTLING_SECONDS)
        before = {way: processor_seconds(process.pid) for way, process in processes.items()}
        time.sleep(rig.size.idle_seconds)
        for way, process in processes.items():
            share = (processor_seconds(process.pid) - before[way]) / rig.size.idle_seconds
            megabytes = resident_megabytes(process.pid)
            yield Row(
                f"Idle, {way}",
                f"{megabytes:.0f} MB, {share:.1%} of a core",
                "under 150 MB and 2%",
                megabytes < 150 and share < 0.02,
            )


def _seconds_to_start(process: Process) -> float:
    if process.alive:
        process.stop()
    began = time.perf_counter()
    process.start()
    return time.perf_counter() - began
