"""Seats in a circle and the arrows between them, on a square of 100 by 100."""

import cmath
import math
from dataclasses import dataclass

CENTRE = 50 + 50j
# With more seats than this, names no longer fit upright and fan out like spokes.
MOST_UPRIGHT = 10
HEAD = 2.6


@dataclass(frozen=True)
class Arrow:
    line: str
    head: str
    middle: str


class Ring:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.crowded = seats > MOST_UPRIGHT
        self.radius = 30 if self.crowded else 33
        self.seat_size = round(min(15, (150 if self.crowded else 120) / seats), 2)

    def style(self, seat: int) -> str:
        point, spoke = self._point(seat), self._degrees(seat) - 90
        return f"--x:{point.real:.2f}%;--y:{point.imag:.2f}%;--spoke:{spoke:.1f}deg"

    def side(self, seat: int) -> str:
        """Where the name goes, to be out of the arrows' way."""
        if self.crowded:
            return "right" if self._degrees(seat) < 180 else "left"
        return "below" if 90 <= self._degrees(seat) <= 270 else "above"

    def arrow(self, writer: int, target: int) -> Arrow:
        start, end = self._point(writer), self._point(target)
        if writer == target:
            inward = _unit(CENTRE - start) * (self.seat_size / 2 + 14)
            first, second = start + inward * (1 + 0.5j), start + inward * (1 - 0.5j)
        else:
            # Each bends to its own side, so that two seats can point at each other.
            halfway, pull = (start + end) / 2, 0.55 if abs(end - start) < 30 else 0.3
            bend = halfway + (CENTRE - halfway) * pull + _unit(end - start) * 5j
            first, second = start + (bend - start) * 0.75, end + (bend - end) * 0.75
        clear = self.seat_size / 2 + 1
        start += _unit(first - start) * clear
        heading = _unit(end - second)
        tip = end - heading * clear
        neck = tip - heading * HEAD
        wing = heading * HEAD * 0.5j
        return Arrow(
            line=f"M{_xy(start)} C{_xy(first)} {_xy(second)} {_xy(neck)}",
            head=f"{_xy(tip)} {_xy(neck + wing)} {_xy(neck - wing)}",
            middle=_xy((start + 3 * first + 3 * second + neck) / 8),
        )

    def _degrees(self, seat: int) -> float:
        return 360 * seat / self.seats

    def _point(self, seat: int) -> complex:
        return CENTRE + cmath.rect(self.radius, math.radians(self._degrees(seat) - 90))


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _xy(point: complex) -> str:
    return f"{point.real:.2f},{point.imag:.2f}"
