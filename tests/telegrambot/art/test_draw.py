import pytest
from PIL import Image, ImageFont

from telegrambot.art import PICTURES, lettering, picture_path
from telegrambot.art.draw import main
from telegrambot.art.pen import Pen, box


@pytest.fixture
def font(tmp_path):
    """The font inside Pillow, so that no system font is needed."""
    file = tmp_path / "font.ttf"
    file.write_bytes(ImageFont.load_default(10).font_bytes)
    return file


@pytest.mark.thorough
def test_the_command_draws_every_picture_and_a_contact_sheet(tmp_path, font, monkeypatch):
    monkeypatch.setattr("telegrambot.art.pen.SUPERSAMPLE", 1)  # for speed
    fonts = [f"--serif-font={font}", f"--sans-font={font}"]
    main([*fonts, "--language=en", f"--out={tmp_path}", f"--sheet={tmp_path / 'sheet.jpg'}"])

    assert {file.stem for file in (tmp_path / "en").iterdir()} == set(PICTURES)
    for name in PICTURES:
        with (
            Image.open(tmp_path / "en" / f"{name}.jpg") as drawn,
            Image.open(picture_path(name, "en")) as shipped,
        ):
            assert drawn.size == shipped.size
    with Image.open(tmp_path / "sheet.jpg") as sheet:
        assert sheet.size == (1272, 1500)


def test_a_missing_font_is_explained_before_anything_is_drawn(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([f"--serif-font={tmp_path / 'absent.ttf'}", f"--out={tmp_path}"])
    assert "fonts-nanum" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_every_card_has_words():
    named = {f"deathnote-{card}" for card in lettering.DEATHNOTE_CARDS}
    named |= {f"phantom-{number}" for number in lettering.PHANTOM_CARDS}
    assert named == set(PICTURES) - {"phantom-summary"}


def test_long_text_shrinks_to_its_room(font):
    pen = Pen.blank((200, 60), 0)
    pen.at(100, 30).text("A very long name", font, 50, 255, room=120, spacing=4)
    left, _, right, _ = pen.finish().getbbox()
    assert (left, right) == pytest.approx((40, 160), abs=2)


def test_marks_stay_inside_a_clip():
    pen = Pen.blank((100, 100), 0)
    with pen.at(50, 50).inside(box(-10, -20, 10, 20)) as clipped:
        clipped.fill(box(0, -50, 50, 50), 255)
    assert pen.finish().getbbox() == pytest.approx((50, 30, 60, 70), abs=1)
