"""Figures laid out for the dashboard's templates, which draw them with CSS alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from django.utils.formats import date_format

from adminpanel import words
from gamecore.queries.activity import Wins

# From this size on, tables are too rare for a column each.
LARGE_TABLE = 9


@dataclass(frozen=True)
class Column:
    day: str
    values: list[str]
    heights: list[str]
    """As CSS percentages."""


@dataclass(frozen=True)
class Columns:
    series: list[str]
    columns: list[Column]
    top: int

    @property
    def half(self) -> int:
        return self.top // 2

    @property
    def marked_days(self) -> list[str]:
        return [self.columns[at].day for at in (0, len(self.columns) // 2, -1)]


def columns(days: Sequence[date], series: Mapping[str, Mapping[date, int]]) -> Columns:
    """One stack a day."""
    stacks = [[counts.get(day, 0) for counts in series.values()] for day in days]
    top = _round_top(max(map(sum, stacks)))
    return Columns(
        list(series),
        [
            Column(
                date_format(day, "MONTH_DAY_FORMAT"),
                [f"{value:,}" for value in values],
                [f"{value / top:.1%}" for value in values],
            )
            for day, values in zip(days, stacks, strict=True)
        ],
        top,
    )


@dataclass(frozen=True)
class WinGrid:
    sizes: list[str]
    rows: list[tuple[str, Wins, list[Wins]]]
    """A character, its wins at any table, and its wins by size."""


def win_grid(wins: Mapping[tuple[str, int], Wins]) -> WinGrid:
    sizes = sorted({min(size, LARGE_TABLE) for _character, size in wins})
    cells: dict[str, dict[int, Wins]] = {}
    for (character, size), counted in wins.items():
        cells.setdefault(character, dict.fromkeys(sizes, Wins()))[min(size, LARGE_TABLE)] += counted
    return WinGrid(
        [f"{size}+" if size == LARGE_TABLE else str(size) for size in sizes],
        [
            (words.character(character), sum(row.values(), Wins()), list(row.values()))
            for character, row in sorted(cells.items(), key=lambda item: words.billing(item[0]))
        ],
    )


def _round_top(highest: int) -> int:
    """A round number that is no lower, and whose half is whole."""
    scale = 1
    while True:
        for step in (2, 4, 6, 8, 10, 12, 16):
            if step * scale >= highest:
                return step * scale
        scale *= 10
