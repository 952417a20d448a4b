"""What to measure, at which size, and the shape of a result."""

from dataclasses import dataclass

MEASURES = ("taps", "stored", "deadlines", "backlog", "idle", "growth", "traffic", "tables")
DATABASES = {"sqlite": "SQLite", "postgres": "PostgreSQL"}


@dataclass(frozen=True)
class Size:
    matches: int = 200
    single_taps: int = 200
    waves: int = 9
    running: int = 10_000
    finished: int = 100_000
    steady_seconds: int = 25
    at_once: int = 1000
    backlog_seconds: int = 20
    idle_seconds: int = 20
    growth_matches: int = 10_000
    growth_batch: int = 500
    open_pages: int = 1000
    moves_a_second: int = 20
    table_seconds: int = 30


QUICK = Size(
    matches=20,
    single_taps=40,
    waves=3,
    running=200,
    finished=1000,
    steady_seconds=3,
    at_once=100,
    backlog_seconds=5,
    idle_seconds=5,
    growth_matches=20,
    growth_batch=5,
    open_pages=22,
    moves_a_second=10,
    table_seconds=1,
)


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.measure} | {self.result} | {self.target} | {verdict} |"


class Invalid(Exception):
    """The bot did not do the work that was being timed, so there is no figure."""
