"""The Death Note cards' emblems: grey line engravings within 190 units of the origin."""

from collections.abc import Callable

from telegrambot.art.pen import Pen, Shape, arc, box, circle, path, polar, star, symmetric

# Emblems lie on PAPER, which is light enough to be shaded darker around their lines.
DEEP, PAPER, FAINT, LINE, BRIGHT = 14, 50, 120, 205, 255


def engrave(pen: Pen, shape: Shape, shade: float = 0.5, outline: float = 2.6) -> None:
    """Outline a shape and model it with lines that swell towards its lit, left side."""
    xs, ys = zip(*shape, strict=True)
    left, right, pitch = min(xs), max(xs), 6
    pen.outlined(shape, PAPER, PAPER, outline + 7)
    with pen.inside(shape) as clipped:
        for y in range(int(min(ys)), int(max(ys)) + pitch, pitch) if shade else ():
            swell = pitch * shade / 2
            tip = left + (right - left) * (0.88 if y // pitch % 2 else 0.62)
            clipped.fill([(left, y - swell), (tip, y), (left, y + swell)], LINE)
        clipped.stroke(shape, PAPER, outline + 6)
    pen.stroke(shape, BRIGHT, outline)


def _bead(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.outlined(circle(x, y, radius), PAPER, BRIGHT, 2.2)


def _sparkles(pen: Pen, *places: tuple[float, float, float]) -> None:
    for side in pen.both_sides():
        for x, y, size in places:
            side.fill(star(x, y, size, size / 4), BRIGHT)


def _crown(pen: Pen) -> None:
    engrave(pen, symmetric("M0 -50 Q8 -8 22 -6 Q36 -10 40 -36 Q48 -2 78 -26 L58 26 Q30 20 0 20"))
    engrave(pen, symmetric("M0 20 Q30 20 58 26 L55 41 Q30 35 0 35"), shade=0)
    for side in pen.both_sides():
        for x, y in ((0, -56), (41, -42), (82, -31)):
            _bead(side, x, y, 5.5)
        for x, height in ((0, 27.5), (20, 28), (40, 30.5)):
            side.fill(circle(x, height, 2.8), BRIGHT)


def _dagger(pen: Pen) -> None:
    engrave(pen, symmetric("M0 -72 L21 -72 L16 -48 Q24 80 0 176"), shade=0.7)
    pen.stroke("M0 -66 L0 160", BRIGHT, 1.6)
    engrave(pen, symmetric("M0 -146 L8 -146 Q15 -118 9 -90 L0 -90"), shade=0)
    for y in range(-138, -92, 9):
        pen.stroke([(-9, y + 4), (9, y - 2)], LINE, 2)
    guard = "M0 -94 Q26 -84 46 -88 Q62 -92 68 -104 Q72 -72 42 -72 Q16 -74 0 -60"
    engrave(pen, symmetric(guard), shade=0)
    pen.fill(star(0, -78, 9, 4), BRIGHT)
    _bead(pen, 0, -158, 13)
    pen.fill(circle(0, -158, 4), BRIGHT)


def crowned_apple(pen: Pen) -> None:
    apple = "M0 -26 C40 -62 118 -44 114 38 C112 104 66 166 28 156 Q10 148 0 149"
    engrave(pen, symmetric(apple), shade=0.6)
    pen.stroke("M-30 -20 Q0 2 30 -20", BRIGHT, 2.4)
    pen.stroke("M0 -10 Q-2 -44 -14 -62", BRIGHT, 5)
    engrave(pen, path("M4 -42 Q34 -84 96 -62 Q56 -18 4 -42"), shade=0)
    pen.stroke("M4 -42 Q44 -56 78 -58", LINE, 1.6)
    pen.stroke("M92 10 Q100 56 74 102", LINE, 2)
    _crown(pen.at(0, -118, 0.95))
    _sparkles(pen, (132, -62, 15), (152, 30, 10), (124, 110, 8))


def searching_eye(pen: Pen) -> None:
    handle = pen.at(0, -26, turn=-36)
    engrave(handle, box(-11, 116, 11, 142), shade=0)
    engrave(handle, box(-16, 138, 16, 204, 9), shade=0.7)
    lens = pen.at(0, -26)
    engrave(lens, circle(0, 0, 122), shade=0.6)
    lens.outlined(circle(0, 0, 104), PAPER, BRIGHT, 2)
    for angle in range(0, 360, 10):
        lens.stroke([polar(56, angle), polar(84 if angle % 20 else 95, angle)], FAINT, 1.6)
    eye = symmetric("M0 -46 Q52 -46 92 0 Q52 46 0 46")
    engrave(lens, eye, shade=0)
    lens.stroke(circle(0, 0, 38), BRIGHT, 2.4)
    for angle in range(0, 360, 15):
        lens.stroke([polar(19, angle), polar(32, angle)], LINE, 1.5)
    lens.fill(star(-5, -5, 10, 3), BRIGHT)
    _sparkles(pen, (156, 10, 13), (140, 74, 8))
    pen.fill(star(-48, 140, 17, 4), BRIGHT)


def rook(pen: Pen) -> None:
    for side in pen.both_sides():
        _laurel(side)
    tower = symmetric("M0 -62 L44 -62 Q42 40 66 98 L0 98")
    engrave(pen, tower, shade=0.6)
    engrave(pen, symmetric("M0 -6 Q20 6 20 34 L20 98 L0 98"), shade=0)
    top = "M0 -148 L15 -148 L15 -124 L38 -124 L38 -148 L68 -148 L64 -90 L48 -74 L0 -74"
    engrave(pen, symmetric(top), shade=0.6)
    engrave(pen, box(-56, -76, 56, -60, 8), shade=0)
    engrave(pen, box(-74, 96, 74, 114, 9), shade=0)
    engrave(pen, box(-88, 114, 88, 142, 4), shade=0.6)
    pen.fill(star(0, 48, 12, 3), BRIGHT)


def _laurel(pen: Pen) -> None:
    pen.stroke(arc(0, 0, 148, 52, 136), LINE, 1.8)
    leaf = path("M0 0 Q11 -16 0 -36 Q-11 -16 0 0")
    for angle in range(60, 136, 14):
        for lean in (-32, 32):
            pen.at(*polar(148, angle), turn=angle - 90 + lean).outlined(leaf, PAPER, LINE, 1.8)
    pen.at(*polar(148, 52), turn=-38).outlined(leaf, PAPER, LINE, 1.8)


def pierced_crown(pen: Pen) -> None:
    for side in pen.both_sides():
        _laurel(side)
    _dagger(pen)
    _crown(pen.at(0, 42, 1.2, turn=-12))


def burning_dagger(pen: Pen) -> None:
    tongue = path(
        "M0 0 C-52 -22 -44 -70 -24 -104 Q-22 -84 -12 -76 C-22 -130 26 -150 12 -204 "
        "C62 -150 24 -118 34 -84 Q46 -92 48 -112 C68 -60 52 -14 0 0"
    )
    for side in pen.both_sides():
        for x, y, scale, turn in ((62, 62, 0.86, 8), (92, 112, 0.66, 24), (40, 150, 0.6, 14)):
            flame = side.at(x, y, scale, turn)
            engrave(flame, tongue, shade=0, outline=2.4 / scale)
            flame.stroke("M4 -18 C-22 -40 2 -62 10 -92 C22 -62 34 -36 4 -18", LINE, 1.8 / scale)
    _dagger(pen)
    _sparkles(pen, (56, -146, 11), (142, -66, 9))


def winged_heart(pen: Pen) -> None:
    feather = path("M0 0 Q22 -70 0 -128 Q-20 -70 0 0")
    for side in pen.both_sides():
        for turn, scale in ((122, 0.86), (102, 0.94), (82, 1), (62, 1.05), (42, 1.07)):
            quill = side.at(50, -6, scale, turn)
            engrave(quill, feather, shade=0, outline=2.2)
            quill.stroke("M0 0 L0 -104", FAINT, 1.5)
    heart = "M0 -34 C20 -88 96 -74 94 -4 C92 54 30 90 0 142"
    engrave(pen, symmetric(heart), shade=0.6)
    keyhole = [*arc(0, 12, 18, -152, 152), (14, 66), (-14, 66), (-8.5, 28)]
    engrave(pen, keyhole, shade=0)
    engrave(pen, [*arc(0, -126, 36, 60, 300), *arc(0, -144, 31, 270, 90)], shade=0)
    _sparkles(pen, (0, -150, 15), (66, -132, 8), (70, 132, 11))


def scales(pen: Pen) -> None:
    engrave(pen, symmetric("M0 -96 L7 -96 L12 96 Q16 126 52 134 L0 134"), shade=0.7)
    engrave(pen, box(-68, 134, 68, 152, 4), shade=0.6)
    for side in pen.both_sides():
        for x in (62, 110, 158):
            side.stroke([(110, -78), (x, 44)], LINE, 1.8)
        _bead(side, 110, -80, 7)
    for x in (-110, 110):
        engrave(pen.at(x, 44), symmetric("M0 0 L52 0 Q44 38 0 38"), shade=0.6)
    engrave(pen, symmetric("M0 -96 Q50 -112 80 -96 Q104 -86 124 -102 Q112 -74 76 -84 L0 -78"), 0)
    engrave(pen, symmetric("M0 -178 Q8 -148 25 -128 Q12 -114 12 -98 L0 -98"), shade=0)
    pen.stroke("M0 -172 L0 -132", BRIGHT, 1.8)
    pen.fill(circle(0, -128, 4.5), BRIGHT)
    _bead(pen, 0, -86, 13)
    pen.fill(circle(0, -86, 4), BRIGHT)
    _sparkles(pen, (64, -142, 10), (102, 118, 10))


def hourglass(pen: Pen) -> None:
    for side in pen.both_sides():
        _laurel(side)
        engrave(side, box(76, -120, 86, 120), shade=0, outline=2)
        _bead(side, 81, 0, 9)
    glass = "M0 -120 L54 -120 C76 -52 8 -30 7 0 C8 30 76 52 54 120 L0 120"
    engrave(pen, symmetric(glass), shade=0)
    engrave(pen, symmetric("M0 -72 L44 -78 Q34 -50 0 -22"), shade=0.7, outline=1.6)
    engrave(pen, symmetric("M0 62 Q20 84 48 92 L46 112 L0 112"), shade=0.7, outline=1.6)
    for y in range(-8, 58, 9):
        pen.fill(circle(0, y, 1.8), BRIGHT)
    for y in (-142, 120):
        engrave(pen, box(-96, y, 96, y + 22, 5), shade=0.6)
    _sparkles(pen, (0, -166, 13), (0, 166, 13))


def blood_drop(pen: Pen) -> None:
    for radius, ink in ((126, FAINT), (92, LINE), (58, BRIGHT)):
        pen.stroke(circle(0, 122, radius, squash=0.26), ink, 2.4)
    drop = "M0 -172 C20 -104 88 -48 88 20 C88 74 48 108 0 108"
    engrave(pen, symmetric(drop), shade=1.1, outline=3.4)
    pen.stroke(arc(0, 22, 68, 76, 150), BRIGHT, 4)
    for x in (-136, 136):
        engrave(pen.at(x, 6, 0.25), symmetric(drop), shade=0, outline=9)
    _sparkles(pen, (96, -100, 14))


def spared_candle(pen: Pen) -> None:
    for angle in range(-120, 121, 12):
        reach = 84 if angle % 24 else 104
        pen.at(0, -70).stroke([polar(62, angle), polar(reach, angle)], LINE, 2.2)
    engrave(pen, path("M0 -26 C-50 -34 -30 -84 -8 -104 Q8 -120 10 -140 C44 -96 44 -34 0 -26"), 0)
    pen.fill("M0 -34 C-20 -42 -10 -62 4 -82 C16 -60 18 -40 0 -34", BRIGHT)
    pen.stroke("M0 -34 L0 -6", BRIGHT, 3.4)
    engrave(pen, box(-36, -6, 36, 118), shade=0.8)
    wax = "M-40 -10 Q0 0 40 -10 L40 44 Q30 60 22 42 L22 22 Q12 8 4 22 Q-6 38 -14 16 Q-26 6 -40 14 Z"
    engrave(pen, path(wax), shade=0)
    pen.stroke(circle(108, 100, 21), BRIGHT, 5)
    engrave(pen, symmetric("M0 116 L104 116 Q88 150 0 152"), shade=0.8)
    _sparkles(pen, (128, 14, 14))


EMBLEMS: dict[str, Callable[[Pen], None]] = {
    "kira": crowned_apple,
    "l": searching_eye,
    "near": rook,
    "mello": pierced_crown,
    "burned_mello": burning_dagger,
    "misa": winged_heart,
    "mikami": scales,
    "x": hourglass,
    "blood": blood_drop,
    "yellow": spared_candle,
}
