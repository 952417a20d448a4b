"""Figures laid out for the dashboard's templates, which draw them with CSS alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from html import escape

from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.translation import get_language, override

from gamecore.queries.activity import Wins
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import plain_text

# From this size on, tables are too rare for a column each.
LARGE_TABLE = 9


@dataclass(frozen=True)
class Columns:
    """A stacked bar chart. Its HTML is built here, since a template's loop is many times slower."""

    series: list[str]
    days: list[str]
    stacks: list[list[int]]
    top: int

    @property
    def half(self) -> int:
        return self.top // 2

    @property
    def marked_days(self) -> list[str]:
        return [self.days[at] for at in (0, len(self.days) // 2, -1)]

    @property
    def bars(self) -> SafeString:
        marks = []
        for day, stack in zip(self.days, self.stacks, strict=True):
            tip = " + ".join(f"{value:,}" for value in stack)
            parts = "".join(f'<i style="height:{value / self.top:.1%}"></i>' for value in stack)
            marks.append(f'<div data-tip="{escape(day)} · {tip}">{parts}</div>')
        return SafeString("".join(marks))

    @property
    def table_rows(self) -> SafeString:
        rows = []
        for day, stack in zip(self.days, self.stacks, strict=True):
            cells = "".join(f"<td>{value:,}</td>" for value in stack)
            rows.append(f"<tr><th>{escape(day)}</th>{cells}</tr>")
        return SafeString("".join(rows))


def columns(days: Sequence[date], series: Mapping[str, Mapping[date, int]]) -> Columns:
    """One stack a day."""
    stacks = [[counts.get(day, 0) for counts in series.values()] for day in days]
    language = get_language()
    names = [_day_name(day, language) for day in days]
    return Columns(list(series), names, stacks, _axis_top(max(map(sum, stacks))))


@lru_cache(maxsize=512)
def _day_name(day: date, language: str) -> str:
    with override(language):
        return date_format(day, "MONTH_DAY_FORMAT")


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
            (plain_text(name), sum(row.values(), Wins()), list(row.values()))
            for game in TELEGRAM_GAMES.values()
            for character, name in game.words.characters.items()
            if (row := cells.get(character))
        ],
    )


def _axis_top(highest: int) -> int:
    """A round number that is no lower, and whose half is whole."""
    scale = 1
    while True:
        for step in (2, 4, 6, 8, 10, 12, 16):
            if step * scale >= highest:
                return step * scale
        scale *= 10
