"""A small vector pen over Pillow: paths, transforms, clipping and text, all supersampled."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Shape = Sequence[Point]
Ink = int | str  # a grey level on a grey picture, "#rrggbb" on a colour one

SUPERSAMPLE = 3
CURVE_STEPS = 24


def path(description: str) -> list[Point]:
    """Flatten one SVG subpath, written with the absolute commands M, L, Q, C and Z."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQCZ])([^MLQCZ]*)", description):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "QC":
            controls = [points[-1], *given]
            points += [_bezier(controls, step / CURVE_STEPS) for step in range(1, CURVE_STEPS + 1)]
        else:
            points += points[:1] if command == "Z" else given
    return points


def _bezier(controls: Shape, t: float) -> Point:
    while len(controls) > 1:
        controls = [
            (ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(controls)
        ]
    return controls[0]


def symmetric(right_half: str) -> list[Point]:
    """A closed outline, mirrored about x = 0."""
    half = path(right_half)
    return [*half, *((-x, y) for x, y in reversed(half)), half[0]]


def polar(radius: float, degrees: float) -> Point:
    """The point at an angle measured clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    steps = 24 + int(radius)
    offsets = (polar(radius, start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + dx, y + dy) for dx, dy in offsets]


def circle(x: float, y: float, radius: float, squash: float = 1) -> list[Point]:
    return [(px, y + py * squash) for px, py in arc(x, 0, radius, 0, 360)]


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> list[Point]:
    return [
        *arc(right - radius, top + radius, radius, 0, 90),
        *arc(right - radius, bottom - radius, radius, 90, 180),
        *arc(left + radius, bottom - radius, radius, 180, 270),
        *arc(left + radius, top + radius, radius, 270, 360),
        (right - radius, top),
    ]


def star(x: float, y: float, outer: float, inner: float, tips: int = 4) -> list[Point]:
    offsets = (polar(inner if n % 2 else outer, 180 * n / tips) for n in range(2 * tips + 1))
    return [(x + dx, y + dy) for dx, dy in offsets]


@dataclass(frozen=True)
class Pen:
    """Draws in its own coordinates; `at` gives a pen that is moved, scaled or turned."""

    image: Image.Image
    origin: complex = 0
    basis: complex = 1
    mirrored: bool = False

    @classmethod
    def blank(cls, size: tuple[int, int], paper: Ink) -> "Pen":
        mode = "L" if isinstance(paper, int) else "RGB"
        image = Image.new(mode, (size[0] * SUPERSAMPLE, size[1] * SUPERSAMPLE), paper)
        return cls(image, basis=SUPERSAMPLE)

    def finish(self) -> Image.Image:
        size = (self.image.width // SUPERSAMPLE, self.image.height // SUPERSAMPLE)
        return self.image.resize(size, Image.Resampling.HAMMING)

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> "Pen":
        angle = math.radians(-turn if self.mirrored else turn)
        basis = self.basis * scale * complex(math.cos(angle), math.sin(angle))
        return replace(self, origin=complex(*self._pixel((x, y))), basis=basis)

    def both_sides(self) -> tuple["Pen", "Pen"]:
        return self, replace(self, mirrored=not self.mirrored)

    def _pixel(self, point: Point) -> Point:
        x, y = point
        pixel = self.origin + self.basis * complex(-x if self.mirrored else x, y)
        return pixel.real, pixel.imag

    def fill(self, shape: Shape | str, ink: Ink) -> None:
        ImageDraw.Draw(self.image).polygon([self._pixel(p) for p in _points(shape)], fill=ink)

    def stroke(self, shape: Shape | str, ink: Ink, width: float) -> None:
        draw = ImageDraw.Draw(self.image)
        pixels = [self._pixel(point) for point in _points(shape)]
        thickness = max(1, round(width * abs(self.basis)))
        draw.line(pixels, fill=ink, width=thickness)
        # Pillow's own joints leave cracks on tight curves.
        for pixel in pixels:
            draw.circle(pixel, max(0, thickness / 2 - 0.7), fill=ink)

    def outlined(self, shape: Shape | str, ink: Ink, outline: Ink, width: float) -> None:
        self.fill(shape, ink)
        self.stroke(shape, outline, width)

    @contextmanager
    def inside(self, shape: Shape | str) -> Iterator["Pen"]:
        """A pen whose marks show only within the shape."""
        xs, ys = zip(*(self._pixel(point) for point in _points(shape)), strict=True)
        left, top = math.floor(min(xs)), math.floor(min(ys))
        area = (left, top, math.ceil(max(xs)) + 1, math.ceil(max(ys)) + 1)
        layer = replace(self, image=self.image.crop(area), origin=self.origin - complex(left, top))
        mask = Image.new("L", layer.image.size)
        replace(layer, image=mask).fill(shape, 255)
        yield layer
        self.image.paste(layer.image, area, mask)

    def text(
        self,
        words: str,
        font: Path,
        size: float,
        ink: Ink,
        *,
        room: float,
        spacing: float = 0,
        weight: float = 0,
        centred: bool = True,
    ) -> float:
        """Write one upright line on y = 0, shrunk to fit `room`, and return its width."""
        scale = abs(self.basis)
        face = ImageFont.truetype(font, size * scale)
        natural = face.getlength(words) / scale + spacing * (len(words) - 1)
        fit = min(1, room / natural)
        face = face.font_variant(size=size * scale * fit)
        x, y = self._pixel((-natural * fit / 2 if centred else 0, 0))
        for index, letter in enumerate(words):
            # Measuring through the letter keeps the kerning before it.
            advance = face.getlength(words[: index + 1]) - face.getlength(letter)
            place = (x + advance + index * spacing * fit * scale, y)
            ImageDraw.Draw(self.image).text(
                place, letter, ink, face, anchor="lm", stroke_width=round(weight * fit * scale)
            )
        return natural * fit


def _points(shape: Shape | str) -> Shape:
    return path(shape) if isinstance(shape, str) else shape
