from telegrambot.emulator.markup import parse_html
from telegrambot.text import blocks, bold, lines, plain, quote
from telegrambot.text.markup import pages


def test_a_short_text_is_one_page():
    assert pages(bold("a & b")) == ["<b>a &amp; b</b>"]


def test_a_long_text_is_split_into_whole_messages_and_nothing_is_lost():
    turns = [
        lines(bold(f"Turn {turn}"), quote(lines("one", "", "two")), *["가<나>" * 40] * 30)
        for turn in range(20)
    ]
    text = blocks(*turns, lines(*(bold(number) for number in range(300))))
    parts = pages(text)

    for part in parts:
        shown, entities = parse_html(str(part))
        assert len(shown) <= 4096 and len(entities) < 100
    assert "".join(map(plain, parts)).replace("\n", "") == plain(text).replace("\n", "")
