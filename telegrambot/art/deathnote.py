"""The Death Note cards: one engraved frame, drawn in grey and then printed in a card's inks."""

from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps

from gamecore.rules.deathnote import Character
from telegrambot.art.deathnote_emblems import BRIGHT, DEEP, EMBLEMS, FAINT, LINE, PAPER
from telegrambot.art.lettering import DEATHNOTE_CARDS, DEATHNOTE_TITLE, translated_lines
from telegrambot.art.pen import Pen, arc, circle, polar, star, symmetric
from telegrambot.text import plain_text

SIZE = WIDTH, HEIGHT = 640, 960
MEDALLION_Y = 396
FRAME_FOOT = "L280 890 L266 890 L266 906 L250 906 L250 922 L0 922"
# Differences between character cards that are broader than this many pixels are evened out.
DISGUISE_RADIUS = 13

# The colours of black and of white. A straight ramp between them keeps equal greys' blurs equal.
GOLD = ("#010622", "#ffdc88")
OTHER_INKS = {"blood": ("#64000a", "#ffb8a0"), "yellow": ("#ffdc32", "#300c00")}


def draw_cards(font: Path) -> dict[str, Image.Image]:
    backdrop = _backdrop(font)
    plates = {card: _plate(backdrop, card, font) for card in EMBLEMS}
    plates |= disguise({card: plates[card] for card in Character}, backdrop.finish())
    return {
        f"deathnote-{card}": ImageOps.colorize(plate, *OTHER_INKS.get(card, GOLD))
        for card, plate in plates.items()
    }


def disguise(plates: dict[str, Image.Image], backdrop: Image.Image) -> dict[str, Image.Image]:
    """Shade grey pictures so that each keeps its lines but blurs to the bare backdrop."""
    blur = ImageFilter.GaussianBlur(DISGUISE_RADIUS)
    target = backdrop.filter(blur)
    disguised = {}
    for name, plate in plates.items():
        # The first passes darken the paper and spare the lines; the last dim whatever still shows.
        lines = plate.point(lambda grey: grey - 35 if grey > 150 else 0)
        for spare_lines in [True] * 3 + [False] * 4:
            shortfall = ImageChops.subtract(target, plate.filter(blur), offset=128)
            shortfall = shortfall.filter(ImageFilter.BoxBlur(4))  # or rounding leaves contours
            plate = ImageChops.add(plate, shortfall, offset=-128)
            if spare_lines:
                plate = ImageChops.lighter(plate, lines)
        disguised[name] = plate
    return disguised


def _backdrop(font: Path) -> Pen:
    pen = Pen.blank(SIZE, DEEP).at(WIDTH / 2, 0)
    pen.fill(symmetric(f"M0 660 L280 660 {FRAME_FOOT}"), PAPER)
    _sky(pen)
    _frame(pen)
    _medallion(pen.at(0, MEDALLION_Y))
    pen.at(0, 78).text(plain_text(DEATHNOTE_TITLE), font, 23, LINE, room=300, spacing=9)
    return pen


def _plate(backdrop: Pen, card: str, font: Path) -> Image.Image:
    pen = replace(backdrop, image=backdrop.image.copy())
    EMBLEMS[card](pen.at(0, MEDALLION_Y, 1.08))
    name, *motto = translated_lines(DEATHNOTE_CARDS[card])
    title = pen.at(0, 748)
    width = title.text(name.upper(), font, 62, BRIGHT, room=450, spacing=9)
    _flourishes(title, width / 2 + 24)
    for y, line in zip((824, 866), motto, strict=True):
        pen.at(0, y).text(line, font, 30, BRIGHT, room=460)
    return pen.finish()


def _sky(pen: Pen) -> None:
    window = symmetric("M0 116 L176 116 L176 100 L280 100 L280 668 L176 668 L176 684 L0 684")
    pen.fill(window, DEEP)
    with pen.inside(window) as sky:
        for step in range(96):
            ray = sky.at(0, MEDALLION_Y, turn=step * 3.75)
            if step % 4:
                ray.stroke("M0 -230 L0 -420", FAINT - 30, 1.2)
            else:
                ray.fill("M0 -230 L4 -420 L-4 -420", FAINT + 30)
    pen.stroke(window, LINE, 1.6)
    for side in pen.both_sides():
        for y, start in ((100, 180), (668, 270)):
            side.outlined([(280, y), *arc(280, y, 62, start, start + 90), (280, y)], DEEP, LINE, 2)
            side.stroke(arc(280, y, 54, start, start + 90), FAINT, 1.2)
            for angle in range(start + 15, start + 90, 15):
                side.at(280, y).stroke([polar(14, angle), polar(46, angle)], LINE, 1.3)


def _frame(pen: Pen) -> None:
    pen.stroke(symmetric("M0 22 L280 22 L298 40 L298 920 L280 938 L0 938"), LINE, 3)
    head = "M0 38 L250 38 L250 54 L266 54 L266 70 L280 70"
    pen.stroke(symmetric(f"{head} {FRAME_FOOT}"), LINE - 30, 1.4)
    for side in pen.both_sides():
        for x, y, size in ((276, 44, 9), (276, 916, 9), (206, 70, 10)):
            side.fill(star(x, y, size, size / 3), BRIGHT)
    for y in (684, 922):
        pen.outlined(star(0, y, 13, 9.2), DEEP, LINE, 1.6)
        pen.fill(star(0, y, 5, 3.5), BRIGHT)


def _medallion(pen: Pen) -> None:
    pen.outlined(circle(0, 0, 248), DEEP, LINE, 3)
    for angle in range(0, 360, 5):
        if angle % 45:
            pen.fill(circle(*polar(233, angle), 2.2), LINE)
        else:
            pen.at(turn=angle).fill(star(0, -233, 11, 3.5), BRIGHT)
    pen.outlined(circle(0, 0, 218), PAPER, LINE, 1.6)
    pen.stroke(circle(0, 0, 212), FAINT, 1)


def _flourishes(pen: Pen, start: float) -> None:
    """Rules beside a short name, which give it about the weight of a long one."""
    if start > 200:
        return
    for side in pen.both_sides():
        side.fill(star(start + 10, 0, 11, 4), BRIGHT)
        for y, end in ((-9, 232), (0, 258), (9, 232)):
            side.fill([(start + 28, y - 1.5), (end, y), (start + 28, y + 1.5)], LINE)
