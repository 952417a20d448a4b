"""Draw every card picture again."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

import django
from django.conf import settings
from django.utils import translation
from PIL import Image, ImageFont

from telegrambot.art import FOLDER, deathnote, phantom
from telegrambot.text.catalogue import own_wording

NANUM = Path("/usr/share/fonts/truetype/nanum")
NOTO = Path("/usr/share/fonts/opentype/noto")
# A serif font and a sans one. Nanum lacks Japanese characters, and each Noto file begins with them.
DEFAULT_FONTS = (NANUM / "NanumMyeongjoBold.ttf", NANUM / "NanumSquareB.ttf")
FONTS = {"ja": (NOTO / "NotoSerifCJK-Bold.ttc", NOTO / "NotoSansCJK-Bold.ttc")}
JPEG_QUALITY = 72


def contact_sheet(cards: Sequence[Image.Image]) -> Image.Image:
    columns, width, height, gap = 5, 240, 360, 12
    rows = -(-len(cards) // columns)
    size = (columns * (width + gap) + gap, rows * (height + gap) + gap)
    sheet = Image.new("RGB", size, "#3a3a40")
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        place = (gap + column * (width + gap), gap + row * (height + gap))
        sheet.paste(card.resize((width, height), Image.Resampling.LANCZOS), place)
    return sheet


def _save(picture: Image.Image, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file, "JPEG", quality=JPEG_QUALITY, optimize=True, progressive=True)


def _readable(font: Path, parser: argparse.ArgumentParser) -> Path:
    try:
        ImageFont.truetype(font)
    except OSError:
        parser.error(
            f"cannot read the font {font}. Install the fonts (apt install fonts-nanum "
            "fonts-noto-cjk), or give --serif-font and --sans-font the language's own."
        )
    return font


def main(arguments: Sequence[str] | None = None) -> None:
    shipped = dict(settings.SHIPPED_LANGUAGES)
    parser = argparse.ArgumentParser(prog="python -m telegrambot.art.draw", description=__doc__)
    parser.add_argument("--serif-font", type=Path, help="for Death Note")
    parser.add_argument("--sans-font", type=Path, help="for the Phantom")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write to")
    parser.add_argument("--language", choices=shipped, help="draw only this language")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet to this file")
    options = parser.parse_args(arguments)

    fonts = {}
    for language in [options.language] if options.language else shipped:
        serif, sans = FONTS.get(language, DEFAULT_FONTS)
        chosen = (options.serif_font or serif, options.sans_font or sans)
        fonts[language] = [_readable(font, parser) for font in chosen]
    for language, (serif, sans) in fonts.items():
        with translation.override(language), own_wording():
            pictures = deathnote.draw_cards(serif)
            pictures |= phantom.draw_cards(sans)
        for name, picture in pictures.items():
            _save(picture, options.out / language / f"{name}.jpg")
        print(f"Drew {len(pictures)} pictures in {options.out / language}")
    if options.sheet:
        cards = [picture for picture in pictures.values() if picture.size == deathnote.SIZE]
        _save(contact_sheet(cards), options.sheet)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "gamecore.site.settings"
    django.setup()
    main()
