"""Whether one process's memory levels off while matches come and go, and what holds it."""

import json
import os
import signal
import statistics
import sys
import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from benchmarks.speed import memory_probe, passing_matches
from benchmarks.speed.plan import Row
from benchmarks.speed.rig import Rig, processor_seconds, resident_megabytes
from tools.cluster import Process, wait_until

KINDS_SHOWN = 3
# Each measure, its unit, and how much of it a match may add in the second half of the run.
# Whatever is kept for every match takes at least one block.
LIMITS = {
    "resident": ("Resident memory", "bytes", 400),
    "blocks": ("Python's allocated blocks", "blocks", 1),
    "malloc_used": ("In use from malloc", "bytes", 200),
}


@dataclass(frozen=True)
class Sample:
    matches: int
    resident: float
    blocks: int
    malloc_used: int
    malloc_free: int
    threads: int
    files: int
    objects: dict[str, int]

    def __str__(self) -> str:
        return (
            f"{self.matches:6,} matches: {self.resident / 1e6:.1f} MB resident, "
            f"{self.blocks:,} blocks, {sum(self.objects.values()):,} objects, "
            f"malloc {self.malloc_used / 1e6:.2f} MB used and {self.malloc_free / 1e6:.2f} free, "
            f"{self.threads} threads, {self.files} files"
        )


def measure(rig: Rig, wanted: Collection[str]) -> Iterator[Row]:
    batch, began = rig.size.growth_batch, time.monotonic()
    samples = []
    with rig.sasin(program=(sys.executable, "-P", memory_probe.__file__)) as process:
        for played in range(batch, rig.size.growth_matches + 1, batch):
            passing_matches.play(rig, batch)
            samples.append(_sample(process, played))
            spent = f"{time.monotonic() - began:.0f} s, {processor_seconds(process.pid):.0f} busy"
            print(f"{samples[-1]} ({spent}){_grown(samples[-2:])}", file=sys.stderr, flush=True)
    yield from judge(samples)


def judge(samples: Sequence[Sample]) -> Iterator[Row]:
    """Caches fill in the first half. A line is fitted to the second, since each figure wanders."""
    late = samples[len(samples) // 2 - 1 :]
    shown = samples[0], late[0], late[-1]
    when = " / ".join(f"{sample.matches:,}" for sample in shown)

    def figures(field: str, unit: str) -> str:
        values = [getattr(sample, field) for sample in shown]
        if unit == "bytes":
            return " / ".join(f"{value / 1e6:.1f}" for value in values) + " MB"
        return " / ".join(f"{value:,}" for value in values)

    for field, (name, unit, most) in LIMITS.items():
        slope, _start = statistics.linear_regression(
            [sample.matches for sample in late], [getattr(sample, field) for sample in late]
        )
        yield Row(
            f"{name} after {when} matches",
            f"{figures(field, unit)}; {slope:+,.2f} {unit} a match in the second half",
            f"levels off (under {most} a match)",
            slope < most,
        )
    yield Row("Freed, and kept by malloc", figures("malloc_free", "bytes"))
    yield Row("Threads and open files", f"{figures('threads', '')} and {figures('files', '')}")


def _sample(process: Process, matches: int) -> Sample:
    def printed() -> list[str]:
        whole_lines = process.output.split("\n")[:-1]
        return [line for line in whole_lines if line.startswith(memory_probe.MARK)]

    before, resident = len(printed()), resident_megabytes(process.pid) * 1e6
    os.kill(process.pid, signal.SIGUSR1)
    wait_until(lambda: len(printed()) > before, "a sample", passing_matches.STUCK_SECONDS)
    return Sample(matches, resident, **json.loads(printed()[-1].removeprefix(memory_probe.MARK)))


def _grown(samples: Sequence[Sample]) -> str:
    """The kinds of object that have multiplied most, which is where to look for a leak."""
    more = Counter(samples[-1].objects) - Counter(samples[0].objects)
    return "".join(f", +{count} {kind}" for kind, count in more.most_common(KINDS_SHOWN))
