"""A rendering is reused only for an equal context."""

from unittest import mock

from django.utils import translation
from django.utils.safestring import SafeString

from telegrambot.ui import html, tap


def table(drawn, move):
    return html.render_or_reuse("web/plain_table.html", drawn=drawn, moves=[tap(move, "g")])


def test_only_a_rendered_part_can_change_without_a_new_rendering():
    table(SafeString("<p>one</p>"), "Kill")
    with mock.patch.object(html, "render", wraps=html.render) as render:
        assert "<p>two</p>" in table(SafeString("<p>two</p>"), "Kill")
        assert render.call_count == 0
        assert "Trace" in table(SafeString("<p>two</p>"), "Trace")
        assert "&lt;p&gt;" in table("<p>two</p>", "Kill")


def test_each_language_has_its_own():
    with translation.override("ko"):
        korean = html.render_or_reuse("web/connecting.html")
    assert korean != html.render_or_reuse("web/connecting.html")


def test_equal_contexts_share_a_rendering_however_they_were_built():
    button = tap("Kill", "g")
    html.render_or_reuse("web/plain_table.html", moves=[button, button])
    with mock.patch.object(html, "render", wraps=html.render) as render:
        html.render_or_reuse("web/plain_table.html", moves=[tap("Kill", "g"), tap("Kill", "g")])
    assert render.call_count == 0


def test_the_rendering_that_was_used_longest_ago_makes_room(monkeypatch):
    monkeypatch.setattr(html, "MAX_KEPT_BYTES", 25_000)
    first, second, third = (letter * 10_000 for letter in "abc")
    with mock.patch.object(html, "render", wraps=html.render) as render:
        for text in (first, second, first, third, first, second):
            assert text in table(text, "Kill")
    rendered = [call.kwargs["drawn"] for call in render.call_args_list]
    assert rendered == [first, second, third, second]
