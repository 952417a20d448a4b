import html
import random

import pytest

from telegrambot.emulator.errors import ApiError
from telegrambot.emulator.markup import finish, parse_html


def parsed(source):
    text, entities = finish(*parse_html(source))
    return text, [(entity.type, entity.offset, entity.length) for entity in entities]


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        ("🍎<b>사<I>신</I></b>", "🍎사신", [("bold", 2, 2), ("italic", 3, 1)]),
        ("<u>a</u><s>b</s>", "ab", [("underline", 0, 1), ("strikethrough", 1, 1)]),
        ("<tg-spoiler>🍎</tg-spoiler>", "🍎", [("spoiler", 0, 2)]),
        ("<span class='tg-spoiler'>a</span>", "a", [("spoiler", 0, 1)]),
        ("<blockquote expandable>a</blockquote>", "a", [("expandable_blockquote", 0, 1)]),
        ("<blockquote><b>a</b></blockquote>", "a", [("blockquote", 0, 1), ("bold", 0, 1)]),
        ('<pre><code class="language-c">a</code></pre>', "a", [("pre", 0, 1)]),
        ('<a href="tg://user?id=5">a</a>', "a", [("text_mention", 0, 1)]),
        ('<a href="https://t.me/x?a=1&amp;b">a</a>', "a", [("text_link", 0, 1)]),
        ('<a href="javascript:x">a</a>', "a", []),
        ('<tg-time unix="9" format="wDT">a</tg-time>', "a", [("date_time", 0, 1)]),
        ("&lt;&#39;&#x1F34E;&quot; & > &nbsp;", "<'🍎\" & > &nbsp;", []),
        ("\n <b> a </b> <i></i>\n", "a", [("bold", 0, 1)]),
        (
            "🍎 /me, <code>/not</code> a/b",
            "🍎 /me, /not a/b",
            [("bot_command", 3, 3), ("code", 8, 4)],
        ),
    ],
)
def test_html_becomes_text_and_utf16_entities(source, text, entities):
    assert parsed(source) == (text, entities)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("가<br>", 'Unsupported start tag "br" at byte offset 3'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ('<a href="x>a</a>', "Unclosed start tag at byte offset 0"),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
        ('<tg-time unix="9" format="rt">a</tg-time>', "Invalid date format used"),
    ],
)
def test_bad_html_is_refused(source, reason):
    with pytest.raises(ApiError) as refusal:
        parse_html(source)
    assert refusal.value.description == f"Bad Request: can't parse entities: {reason}"


def test_entities_past_the_hundredth_are_dropped():
    _, entities = parsed("<b>a</b> " * 100 + "<tg-spoiler>secret</tg-spoiler>")
    assert [kind for kind, *_ in entities] == ["bold"] * 100


def test_escaped_text_survives_and_raw_text_never_crashes():
    chance = random.Random(1)
    pieces = [*"<>/&#;\"'= ab🍎", "<b>", "</b>", "<a href=", "&#xD800;", "&#0;", "&amp", "</"]
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=chance.randrange(9)))
        assert parse_html(html.escape(text)) == (text, [])
        try:
            parse_html(text)
        except ApiError as refusal:
            assert refusal.status == 400
