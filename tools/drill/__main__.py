"""python -m tools.drill [--matches N] [--seed S] [--without NAME]"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.drill.run import Report, drill
from tools.drill.safeguards import SAFEGUARDS

MAX_MATCHES = 5000
PROBLEMS_SHOWN = 5


def describe(report: Report) -> Iterator[str]:
    for title, counts in (("Faults injected", report.injected), ("Play", report.played)):
        yield title
        for name, times in sorted(counts.items(), key=lambda item: item[0].lower()):
            yield f"{times:8,}  {name}"
    yield "Checks"
    for verdict in report.verdicts:
        mark = "FAIL" if verdict.problems else "ok"
        yield f"{mark:>8}  {verdict.claim} ({verdict.examined:,} {verdict.unit})"
        yield from (f"{'':12}{problem}" for problem in verdict.problems[:PROBLEMS_SHOWN])
        if (more := len(verdict.problems) - PROBLEMS_SHOWN) > 0:
            yield f"{'':12}and {more} more"
    yield f"{'Failed' if report.failed else 'Passed'} in {report.seconds:.0f} s."


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.drill", description="Plays matches while breaking Sasin, and checks them."
    )
    parser.add_argument("--matches", type=int, default=200, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--without", choices=SAFEGUARDS, help="take this safeguard out")
    options = parser.parse_args(arguments)
    if not 1 <= options.matches <= MAX_MATCHES:
        parser.error(f"--matches must be from 1 to {MAX_MATCHES:,}")

    folder = Path(tempfile.mkdtemp(prefix="sasin-drill-"))
    print(f"Logs are in {folder}, and stay there if the drill fails.", file=sys.stderr)
    report = drill(
        options.matches,
        options.seed,
        folder,
        without=options.without,
        progress=lambda line: print(line, file=sys.stderr),
    )
    print(*describe(report), sep="\n")
    if report.failed:
        return 1
    shutil.rmtree(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
