"""The Phantom cards and their summary sheet, as posters of a city by night."""

import random
from pathlib import Path

from PIL import Image, ImageColor

from gamecore.rules.phantom.cards import CARDS, deck, tokens_for
from telegrambot.art import lettering
from telegrambot.art.lettering import translated_lines
from telegrambot.art.pen import Pen, arc, box, circle, star
from telegrambot.art.phantom_emblems import CREAM, EMBLEMS, NIGHT
from telegrambot.text import plain_text

SIZE = WIDTH, HEIGHT = 640, 960
SUMMARY_SIZE = 900, 1280  # Telegram's usual photo size is at most 1280 pixels a side
ROW_HEIGHT = 104
SLATE, MIST = "#232531", "#a9a79f"

# A token's shape tells its colour to a colour-blind player.
COLOURS = {"yellow": "#f4b821", "red": "#e2432f", "blue": "#3b8be0"}
TOKENS = {
    "yellow": star(0, 2, 30, 13.5, tips=5),
    "red": circle(0, 0, 23),
    "blue": box(-21, -21, 21, 21, 2),
}


def draw_cards(font: Path) -> dict[str, Image.Image]:
    cards = {f"phantom-{number}": _card(number, font) for number in CARDS}
    return cards | {"phantom-summary": _summary(font)}


def _card(number: int, font: Path) -> Image.Image:
    clues = tokens_for(number)
    pen = Pen.blank(SIZE, CREAM).at(WIDTH / 2, 0)
    pen.fill(box(-302, 18, 302, 942, 16), NIGHT)
    with pen.inside(box(-292, 28, 292, 690, 8)) as sky:
        _beams(sky.at(0, 366), clues)
        _skyline(sky.at(0, 690), seed=number)
    pen.outlined(circle(0, 366, 236), NIGHT, _accent(clues), 2.5)
    pen.fill(circle(0, 366, 218), CREAM)
    EMBLEMS[number](pen.at(0, 366, 1.2), _accent(clues))

    pen.fill(box(-298, 22, -150, 160, 12), NIGHT)
    pen.at(-226, 92).text(str(number), font, 112, CREAM, room=116, spacing=-4, weight=1.6)
    pen.fill(box(252 - 70 * len(clues), 22, 298, 124, 12), NIGHT)
    _tokens(pen.at(277 - 35 * len(clues), 72, 1.15), clues)

    name, *effect = translated_lines(lettering.PHANTOM_CARDS[number])
    pen.at(0, 732).text(name.upper(), font, 66, CREAM, room=530, spacing=3, weight=1)
    for side in pen.at(0, 792).both_sides():
        side.fill("M20 -2.5 L230 0 L20 2.5", _accent(clues))
    pen.fill(star(0, 792, 10, 4), CREAM)
    _effect(pen.at(0, 860, 1.1), effect, font, room=490, centred=True)
    return pen.finish()


def _accent(clues: tuple[str, ...]) -> str:
    return COLOURS[clues[len(clues) // 2]]


def _effect(pen: Pen, lines: list[str], font: Path, *, room: int, centred: bool) -> None:
    ink, lines = (CREAM, lines) if lines else (MIST, translated_lines(lettering.NO_EFFECT))
    for index, line in enumerate(lines):
        place = pen.at(0, 40 * (index - (len(lines) - 1) / 2))
        place.text(line, font, 30, ink, room=room, centred=centred)


def _dimmed(colour: str, light: float) -> str:
    """A colour fading into the night; green fades first, so that yellow turns amber, not olive."""
    shares = (light, light**1.25, light)
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(NIGHT), shares, strict=True)
    return "#" + "".join(f"{round(dark + (lit - dark) * k):02x}" for lit, dark, k in channels)


def _beams(pen: Pen, clues: tuple[str, ...]) -> None:
    """Searchlights that fade in steps away from the moon."""
    for radius, light in ((520, 0.5), (380, 0.66), (330, 0.83), (282, 1)):
        for index, angle in enumerate(range(-3, 357, 6)):
            colour = COLOURS[clues[index // 2 % len(clues)]]
            gap = 0.62 if len(clues) == 1 else 0.1
            beam = [(0, 0), *arc(0, 0, radius, angle, angle + 6.3)]
            pen.fill(beam, _dimmed(colour, light * (gap if index % 2 else 1)))


def _skyline(pen: Pen, seed: int) -> None:
    """Two rows of towers that rise towards the card's edges, clear of the emblem."""
    chance = random.Random(seed)
    for ink, lift in (("#2e3040", 44), (NIGHT, 0)):
        for side in pen.both_sides():
            left = 0
            while left < 300:
                width = chance.choice((34, 46, 58))
                top = -(52 + lift + (left / 300) ** 2 * 130 + chance.randint(0, 30))
                side.fill(box(left, top, left + width, 0), ink)
                if left > 90 and chance.random() < 0.6:
                    middle = left + width / 2
                    side.fill(box(left + 8, top - 12, left + width - 8, top), ink)
                    side.fill([(middle - 3, top), (middle, top - 44), (middle + 3, top)], ink)
                for x in range(left + 8, left + width - 8, 12):
                    for y in range(int(top) + 12, -34, 17):
                        if ink == NIGHT and chance.random() < 0.3:
                            side.fill(box(x, y, x + 5, y + 8), CREAM)
                left += width


def _tokens(pen: Pen, clues: tuple[str, ...]) -> None:
    for index, clue in enumerate(clues):
        pen.at(61 * (index - (len(clues) - 1) / 2)).fill(TOKENS[clue], COLOURS[clue])


def _summary(font: Path) -> Image.Image:
    width, height = SUMMARY_SIZE
    pen = Pen.blank(SUMMARY_SIZE, CREAM)
    pen.fill(box(12, 12, width - 12, height - 12, 14), NIGHT)
    title = plain_text(lettering.PHANTOM_TITLE)
    pen.at(36, 62).text(title, font, 46, CREAM, room=420, weight=0.7, centred=False)
    for index, (clue, name) in enumerate(lettering.CLUE_NAMES.items()):
        key = pen.at(516 + index * 132, 62)
        _tokens(key.at(scale=0.6), (clue,))
        key.at(26).text(plain_text(name), font, 26, CREAM, room=70, centred=False)

    top = 108
    for number in CARDS:
        _summary_row(pen.at(0, top + ROW_HEIGHT / 2), number, font)
        top += ROW_HEIGHT

    heading, rule = translated_lines(lettering.CULPRIT_RULE)
    pen.at(width / 2, top + 36).text(heading, font, 25, COLOURS["yellow"], room=820, spacing=3)
    pen.at(width / 2, top + 78).text(rule, font, 32, CREAM, room=820)
    return pen.finish()


def _summary_row(pen: Pen, number: int, font: Path) -> None:
    clues, edge = tokens_for(number), ROW_HEIGHT / 2 - 3
    name, *effect = translated_lines(lettering.PHANTOM_CARDS[number])
    pen.fill(box(24, -edge, 876, edge, 8), SLATE)
    with pen.inside(box(24, -edge, 104, edge, 8)) as tab:
        for index, clue in enumerate(clues):
            tab.fill(box(24, -edge + 2 * edge * index / len(clues), 104, edge), COLOURS[clue])
    pen.at(64).text(str(number), font, 58, NIGHT, room=66, spacing=-2, weight=1)
    pen.fill(circle(156, 0, 39), CREAM)
    EMBLEMS[number](pen.at(156, 0, 39 / 182), _accent(clues))

    copies = deck(phantoms=2).count(number)
    label = f"{name} ×{copies}" if copies > 1 else name
    pen.at(210, -19).text(label, font, 32, CREAM, room=204, weight=0.4, centred=False)
    _tokens(pen.at(207 + 18 * len(clues), 22, 0.6), clues)
    _effect(pen.at(438), effect, font, room=426, centred=False)
