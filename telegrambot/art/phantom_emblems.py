"""The Phantom cards' emblems: flat poster shapes within 170 units of the origin."""

from collections.abc import Callable

from telegrambot.art.pen import Pen, arc, box, circle, polar, star, symmetric

NIGHT, CREAM = "#14151d", "#f5ead2"


def hat_and_mask(pen: Pen, accent: str) -> None:
    hat = pen.at(-4, -22, turn=-7)
    hat.fill(symmetric("M0 -128 Q50 -128 76 -118 Q60 -60 62 0 L0 0"), NIGHT)
    hat.fill(symmetric("M0 -34 Q36 -34 62 -42 L62 -18 Q36 -10 0 -10"), accent)
    hat.fill(symmetric("M0 -6 Q80 -6 122 -34 Q126 20 0 22"), NIGHT)
    hat.fill("M-56 -108 L-42 -111 L-38 -48 L-46 -50", CREAM)
    mask = "M0 42 C36 16 84 34 128 12 C122 78 84 104 48 98 Q16 92 0 72"
    pen.fill(symmetric(mask), NIGHT)
    for side in pen.both_sides():
        side.fill("M26 66 Q52 42 92 50 Q72 86 26 66", CREAM)
    pen.fill("M-52 118 Q6 140 62 110 Q14 168 -52 118", NIGHT)


def cocktail(pen: Pen, accent: str) -> None:
    pen.outlined(symmetric("M0 -88 L112 -88 L0 36"), CREAM, NIGHT, 11)
    pen.fill(symmetric("M0 -58 L68 -58 L0 17"), accent)
    pen.fill(symmetric("M0 30 L10 30 L6 112 Q14 128 64 134 L64 144 L0 144"), NIGHT)
    pen.stroke("M-14 -12 L66 -134", NIGHT, 6)
    pen.fill(circle(4, -40, 19), NIGHT)
    pen.fill(circle(9, -46, 6), CREAM)
    pen.fill(circle(66, -134, 9), NIGHT)
    for x, y, size in ((-40, -128, 18), (-96, 34, 24), (92, 52, 16)):
        pen.fill(star(x, y, size, size / 4), NIGHT)


def parcel(pen: Pen, accent: str) -> None:
    pen = pen.at(24, 4, turn=6)
    pen.outlined("M-88 -56 L10 -102 L108 -56 L10 -10 Z", CREAM, NIGHT, 8)
    pen.outlined("M-88 -56 L10 -10 L10 116 L-88 66 Z", accent, NIGHT, 8)
    pen.outlined("M108 -56 L10 -10 L10 116 L108 66 Z", NIGHT, NIGHT, 8)
    pen.stroke("M59 -79 L-39 -33 L-39 90", NIGHT, 8)
    pen.stroke("M-39 -79 L59 -33", NIGHT, 8)
    pen.stroke("M59 -26 L59 86", CREAM, 6)
    for side in pen.at(10, -58).both_sides():
        side.outlined("M0 0 C10 -84 80 -56 0 0", CREAM, NIGHT, 7)
    for y, start in ((-22, -160), (16, -176), (54, -150)):
        pen.stroke([(start, y), (-110, y)], NIGHT, 9)


def shop_front(pen: Pen, accent: str) -> None:
    pen.fill(box(-106, -60, 106, 116), NIGHT)
    pen.fill(box(-122, 110, 122, 124), NIGHT)
    pen.fill(box(-88, 14, 8, 84), CREAM)
    pen.stroke("M-40 12 L-40 86", NIGHT, 5)
    pen.stroke("M-90 49 L10 49", NIGHT, 5)
    pen.fill(box(28, 14, 88, 110), accent)
    pen.fill(circle(40, 66, 5), NIGHT)
    pen.fill(box(-72, -132, 72, -88, 8), NIGHT)
    for x in (-36, 0, 36):
        pen.fill(star(x, -110, 12, 4), CREAM)
    for stripe in range(7):
        top, bottom = -105 + stripe * 30, -133 + stripe * 38
        cloth = [(top, -80), (top + 30, -80), *arc(bottom + 19, -22, 19, 90, 270), (top, -80)]
        pen.outlined(cloth, CREAM if stripe % 2 else accent, NIGHT, 6)


def flask(pen: Pen, accent: str) -> None:
    glass = symmetric("M0 -104 L28 -104 L28 -38 L100 94 Q112 124 80 124 L0 124")
    with pen.inside(glass) as within:
        within.fill("M-120 34 Q-40 6 0 26 Q40 46 120 16 L120 130 L-120 130", accent)
    pen.stroke(glass, NIGHT, 11)
    pen.fill(box(-44, -118, 44, -98, 9), NIGHT)
    for y in (-76, -56, -36):
        pen.stroke([(-26, y), (-4, y)], NIGHT, 5)
    pen.fill(circle(0, 68, 27), CREAM)
    pen.fill(box(-15, 80, 15, 106, 4), CREAM)
    for side in pen.both_sides():
        side.fill(circle(11, 69, 7.5), NIGHT)
        side.stroke("M5 96 L5 105", NIGHT, 3)
    for x, y, radius in ((10, -142, 10), (72, -108, 14), (96, -58, 8), (-84, -52, 11)):
        pen.stroke(circle(x, y, radius), NIGHT, 5)


def trench_coat(pen: Pen, accent: str) -> None:
    with pen.inside(circle(0, 0, 182)) as disc:
        disc.fill(symmetric("M0 -30 L52 -30 L50 60 L150 104 L170 190 L0 190"), NIGHT)
    for side in pen.both_sides():
        side.outlined("M88 4 L22 56 L0 132 L76 92 L62 76 L96 62 Z", accent, NIGHT, 6)
        side.fill("M12 -4 L40 -10 Q32 8 12 -4", CREAM)
        side.fill(circle(26, 152, 5), CREAM)
    hat = pen.at(0, -42, turn=-6)
    hat.fill(symmetric("M0 -84 Q26 -104 46 -92 Q62 -60 66 0 L0 0"), NIGHT)
    hat.fill(symmetric("M0 -28 Q36 -28 62 -36 L65 -16 Q36 -8 0 -8"), accent)
    hat.fill(symmetric("M0 -6 Q70 -8 90 -14 Q124 -14 132 0 Q80 26 0 26"), NIGHT)


def briefcase(pen: Pen, accent: str) -> None:
    pen.stroke("M-104 -68 L-58 -106 L-34 -92 L4 -118 L28 -102 L64 -132", accent, 10)
    pen.at(68, -135, turn=50).fill("M0 -18 L16 10 L-16 10", accent)
    pen = pen.at(0, 14, 0.95)
    pen.stroke(box(-32, -82, 32, -20, 14), NIGHT, 12)
    pen.fill(box(-128, -48, 128, 108, 14), NIGHT)
    pen.stroke("M-128 4 Q0 58 128 4", CREAM, 5)
    for side in pen.both_sides():
        side.fill(box(70, -48, 88, 108), accent)
        side.outlined(box(66, 8, 92, 36, 4), NIGHT, CREAM, 5)
    pen.outlined(box(-18, 14, 18, 54, 6), CREAM, NIGHT, 4)
    pen.fill(circle(0, 34, 6), NIGHT)


def fan_and_pearls(pen: Pen, accent: str) -> None:
    for angle in range(100, 261, 10):
        x, y = polar(92, angle)
        pen.outlined(circle(x, 50 + y, 7.5), CREAM, NIGHT, 3.5)
    for index, angle in enumerate(range(-56, 57, 14)):
        rib = pen.at(0, 66, turn=angle)
        rib.stroke("M0 24 L0 -80", NIGHT, 6)
        leaf = "M-8 -66 L-21 -170 Q0 -202 21 -170 L8 -66 Z"
        rib.outlined(leaf, accent if index % 2 else NIGHT, NIGHT, 5)
        rib.fill(star(0, -156, 11, 4), CREAM)
    pen.outlined(circle(0, 66, 9), accent, NIGHT, 5)


def revolver(pen: Pen, accent: str) -> None:
    pen = pen.at(0, 4, turn=-16)
    pen.stroke("M-44 8 C-44 66 26 62 20 4", NIGHT, 8)
    pen.stroke("M-14 6 Q-22 26 -8 36", NIGHT, 7)
    pen.fill(
        "M150 -58 L146 -72 L132 -58 L40 -58 L34 -66 L-56 -66 L-76 -86 L-94 -82 L-76 -54 "
        "Q-84 -30 -102 -24 Q-98 -4 -112 18 Q-138 58 -134 94 Q-104 108 -72 98 "
        "Q-76 40 -46 16 L30 12 L44 -14 L104 -14 L104 -30 L150 -30 Z",
        NIGHT,
    )
    pen.fill("M-88 4 Q-122 56 -120 86 Q-102 92 -86 88 Q-86 44 -66 16 Z", accent)
    pen.fill(circle(-94, 50, 4.5), CREAM)
    pen.outlined(box(-44, -54, 22, -4, 7), accent, CREAM, 4)
    for y in (-38, -20):
        pen.stroke([(-26, y), (12, y)], NIGHT, 6)
    pen.stroke("M46 -48 L138 -48", CREAM, 3)
    for x, y, turn in ((26, 96, 16), (60, 105, 16), (98, 92, 40)):
        bullet = pen.at(x, y, turn=turn)
        bullet.outlined("M-9 -8 Q-9 -26 0 -32 Q9 -26 9 -8 Z", accent, NIGHT, 4)
        bullet.fill(box(-11, -8, 11, 26), NIGHT)


def assembly_hall(pen: Pen, accent: str) -> None:
    pen.stroke("M0 -100 L0 -160", NIGHT, 5)
    pen.outlined("M0 -160 L46 -146 L0 -132 Z", accent, NIGHT, 4)
    pen.outlined([*arc(0, -46, 64, -90, 90), (-64, -46)], accent, NIGHT, 7)
    pen.stroke(symmetric("M0 -110 Q30 -94 30 -46"), NIGHT, 5)
    pen.fill(box(-76, -48, 76, -10), NIGHT)
    pen.stroke("M-130 6 L0 -36 L130 6", CREAM, 12)
    pen.fill(symmetric("M0 -36 L130 6 L130 20 L0 20"), NIGHT)
    pen.fill(star(0, -4, 15, 6, tips=5), CREAM)
    for x in range(-100, 101, 40):
        pen.fill(box(x - 10, 30, x + 10, 92), NIGHT)
        pen.fill(box(x - 14, 25, x + 14, 33), NIGHT)
    pen.fill(box(-120, 90, 120, 102), NIGHT)
    pen.fill(box(-130, 107, 130, 119), NIGHT)


EMBLEMS: dict[int, Callable[[Pen, str], None]] = {
    1: hat_and_mask,
    2: cocktail,
    3: parcel,
    4: shop_front,
    5: flask,
    6: trench_coat,
    7: briefcase,
    8: fan_and_pearls,
    9: revolver,
    10: assembly_hall,
}
