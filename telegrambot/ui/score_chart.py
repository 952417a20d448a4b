"""Scores after each chapter as lines, in the units of an SVG of 360 by 190."""

import math
from collections.abc import Sequence
from typing import Any

LEFT, RIGHT, TOP, BOTTOM = 30, 318, 14, 164
MIN_CHAPTERS = 4
MAX_TICKS = 8
# Equal scores would hide each other.
LINE_GAP, MARK_GAP = 1.8, 14


def score_chart(
    history: Sequence[Sequence[int]], target: int, initials: Sequence[str]
) -> dict[str, Any]:
    """`history` starts with the scores before the first chapter."""
    chapters, seats = len(history) - 1, len(history[0])
    across, top = max(chapters, MIN_CHAPTERS), max(target, *map(max, history))

    def x(chapter: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * chapter / across, 1)

    def y(score: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * score / top, 1)

    def line(seat: int) -> dict[str, Any]:
        shift, last = (seat - (seats - 1) / 2) * LINE_GAP, history[-1][seat]
        points = (f"{x(n)},{y(scores[seat]) + shift:.1f}" for n, scores in enumerate(history))
        mark = f"{x(chapters) + history[-1][:seat].count(last) * MARK_GAP:.1f},{y(last)}"
        return {
            "number": seat + 1,
            "initial": initials[seat],
            "points": " ".join(points),
            "mark": mark,
        }

    return {
        "lines": [line(seat) for seat in range(seats)],
        "target": y(target),
        "scores": [(score, y(score)) for score in range(0, top + 1, math.ceil(top / 5))],
        "chapters": [(n, x(n)) for n in range(0, across + 1, math.ceil(across / MAX_TICKS)) if n],
    }
