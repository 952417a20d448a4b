import subprocess
import sys
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from gamecore.rules.deathnote import Character
from gamecore.rules.phantom import CARDS, Colour
from telegrambot.art import FOLDER, LANGUAGES, PICTURES, picture_path

each_language = pytest.mark.parametrize("language", LANGUAGES)


def load(name, language):
    with Image.open(picture_path(name, language), formats=["JPEG"]) as picture:
        return picture.convert("RGB")


def characters(language):
    return [load(f"deathnote-{character}", language) for character in Character]


def largest_gap(first, second):
    return max(high for _, high in ImageChops.difference(first, second).getextrema())


def test_the_folder_holds_each_picture_once_and_stays_small():
    wanted = {picture_path(name, language) for name in PICTURES for language in LANGUAGES}
    assert {file for file in FOLDER.rglob("*") if file.is_file()} == wanted
    assert len({file.read_bytes() for file in wanted}) == len(wanted)
    assert sum(file.stat().st_size for file in wanted) < 1.6 * 2**20 * len(LANGUAGES)


@each_language
def test_telegram_need_not_shrink_any_picture(language):
    assert max(max(load(name, language).size) for name in PICTURES) <= 1280


@pytest.mark.parametrize(
    ("name", "language"), [("deathnote-ryuk", "en"), ("../ko/phantom-1", "en"), ("phantom-1", "fr")]
)
def test_an_unknown_picture_is_refused(name, language):
    with pytest.raises(ValueError, match="no picture"):
        picture_path(name, language)


def test_finding_a_picture_needs_no_pillow():
    code = "import sys, telegrambot.art; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=FOLDER.parents[2]).returncode == 0


@each_language
def test_characters_share_their_size_and_average_colour(language):
    cards = characters(language)
    assert len({card.size for card in cards}) == 1
    for channel in zip(*(ImageStat.Stat(card).mean for card in cards), strict=True):
        assert max(channel) - min(channel) < 1


@each_language
def test_a_blurred_thumbnail_does_not_tell_characters_apart(language):
    thumbnails = [
        card.resize((27, 40), Image.Resampling.LANCZOS).filter(ImageFilter.GaussianBlur(1))
        for card in characters(language)
    ]
    assert max(largest_gap(*pair) for pair in combinations(thumbnails, 2)) <= 6


@each_language
def test_uncovered_emblems_are_plainly_different(language):
    emblems = [card.crop((120, 200, 520, 600)) for card in characters(language)]
    assert min(largest_gap(*pair) for pair in combinations(emblems, 2)) > 150


@each_language
@pytest.mark.parametrize("card", CARDS.values(), ids=lambda card: card.key)
def test_a_phantom_card_shows_the_decks_clue_colour(card, language):
    corner = load(f"phantom-{card.number}", language).crop((370, 60, 600, 84))
    if card.colour:
        corner = corner.crop((150, 0, 230, 24))
    pixels = [colour for _, colour in corner.getcolors(corner.width * corner.height)]
    shown = {
        Colour.YELLOW: any(r > 220 and g > 165 and b < 70 for r, g, b in pixels),
        Colour.RED: any(r > 210 and g < 80 and b < 70 for r, g, b in pixels),
        Colour.BLUE: any(r < 80 and b > 200 for r, _, b in pixels),
    }
    assert shown == {colour: card.colour in (None, colour) for colour in Colour}
