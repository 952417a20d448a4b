"""Seats in a circle and the arrows between them, on a square of 100 by 100."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

CENTRE = 50 + 50j
# With more seats than this, names no longer fit upright and fan out like spokes.
MAX_UPRIGHT = 10
HEAD = 2.6
# Where along an arrow its tag may sit, the best first, and how much room a tag wants.
TAG_PLACES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
TAG_ROOM = 5

Curve = tuple[complex, complex, complex, complex]


@dataclass(frozen=True)
class Arrow:
    line: str
    head: str
    tag: str


class Ring:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.crowded = seats > MAX_UPRIGHT
        self.radius = 30 if self.crowded else 33
        # Smaller faces leave room between them for upright names.
        self.seat_size = round(min(15, (150 if self.crowded else 90) / seats), 2)

    def style(self, seat: int) -> str:
        point, spoke = self._point(seat), self._degrees(seat) - 90
        return f"--x:{point.real:.2f}%;--y:{point.imag:.2f}%;--spoke:{spoke:.1f}deg"

    def side(self, seat: int) -> str:
        """Where the name goes, to be out of the arrows' way."""
        if self.crowded:
            return "right" if self._degrees(seat) < 180 else "left"
        return "below" if 90 <= self._degrees(seat) <= 270 else "above"

    def arrows(self, pairs: Sequence[tuple[int, int]]) -> list[Arrow]:
        """One for each writer and target, with its tag clear of the others where it can be."""
        curves = [self._curve(writer, target) for writer, target in pairs]
        spots = [[_along(curve, place) for place in TAG_PLACES] for curve in curves]
        arrows = []
        for index, (start, first, second, neck) in enumerate(curves):
            taken = [spot for other in spots[:index] + spots[index + 1 :] for spot in other]
            tag = _roomiest(spots[index], taken)
            head = _unit(neck - second) * HEAD
            corners = (neck + head, neck + head * 0.5j, neck - head * 0.5j)
            line = f"M{_xy(start)} C{_xy(first)} {_xy(second)} {_xy(neck)}"
            arrows.append(Arrow(line, " ".join(map(_xy, corners)), _xy(tag)))
        return arrows

    def _curve(self, writer: int, target: int) -> Curve:
        start, end = self._point(writer), self._point(target)
        clear = self.seat_size / 2 + 1
        if writer == target:
            inward = _unit(CENTRE - start) * (clear + 13)
            first, second = start + inward * (1 + 0.5j), start + inward * (1 - 0.5j)
        else:
            # Each bends to its own side, so that two seats can point at each other.
            halfway, pull = (start + end) / 2, 0.45
            neighbours = (writer - target) % self.seats in (1, self.seats - 1)
            if neighbours and abs(end - start) - 2 * clear > 2 * TAG_ROOM:
                pull = 0
            bend = halfway + (CENTRE - halfway) * pull + _unit(end - start) * 3j
            first, second = start + (bend - start) * 0.85, end + (bend - end) * 0.85
        neck = end + _unit(second - end) * (clear + HEAD)
        return start + _unit(first - start) * clear, first, second, neck

    def _degrees(self, seat: int) -> float:
        return 360 * seat / self.seats

    def _point(self, seat: int) -> complex:
        return CENTRE + cmath.rect(self.radius, math.radians(self._degrees(seat) - 90))


def _along(curve: Curve, place: float) -> complex:
    weights = (math.comb(3, n) * place**n * (1 - place) ** (3 - n) for n in range(4))
    return sum((point * weight for point, weight in zip(curve, weights, strict=True)), 0j)


def _roomiest(spots: Sequence[complex], taken: Sequence[complex]) -> complex:
    return max(spots, key=lambda spot: min([TAG_ROOM, *(abs(spot - other) for other in taken)]))


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _xy(point: complex) -> str:
    return f"{point.real:.2f},{point.imag:.2f}"
