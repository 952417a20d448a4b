"""Measures Sasin's speed against its targets, and prints a Markdown table."""

import argparse
import multiprocessing
import sys

from benchmarks.speed.plan import DATABASES, MEASURES, QUICK, Size
from benchmarks.speed.stage import run_stage

# These share one database, which starts empty.
UNDER_LOAD = {"taps", "stored", "deadlines", "backlog"}
ON_SQLITE_ONLY = ("idle", "growth", "traffic")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of: {', '.join(MEASURES)}; or else all")
    parser.add_argument("--database", choices=DATABASES, help="only this one")
    parser.add_argument("--quick", action="store_true", help="small sizes, to see that it runs")
    asked = parser.parse_args()
    wanted = set(asked.measures or MEASURES)
    if unknown := wanted.difference(MEASURES):
        parser.error(f"there is no measure called {min(unknown)}")
    databases = [asked.database] if asked.database else list(DATABASES)
    stages = [("load", database) for database in databases if wanted & UNDER_LOAD]
    stages += [("tables", database) for database in databases if "tables" in wanted]
    stages += [(name, "sqlite") for name in ON_SQLITE_ONLY if name in wanted]

    print("| Measure | Result | Target | |\n|---|---|---|---|", flush=True)
    failed = False
    for module, database in stages:
        # A process for each, because Django takes its database once.
        arguments = module, database, wanted, QUICK if asked.quick else Size()
        stage = multiprocessing.get_context("spawn").Process(target=run_stage, args=arguments)
        stage.start()
        stage.join()
        failed |= stage.exitcode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
