"""One person plays a whole match in Chromium, against `sasin run` with no token.

With SASIN_TEST_SCREENSHOTS set to a folder, it leaves pictures of each step there.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.support.processes import Machine
from tools.cluster import READING_SECONDS

pytestmark = [pytest.mark.browser, pytest.mark.timeout(600)]
OUT = re.compile("Blood card:|You were arrested|블러드 카드:|검거됐어요")


def key(chat, label):
    return chat.get_by_test_id("key").filter(has_text=label).last


@pytest.mark.parametrize(
    ("locale", "fill", "note", "passing", "turn_in"),
    [
        ("en-US", "Fill to 7", "Your note for turn {}", "Pass", "The notes of turn {} are in"),
        ("ko-KR", "7명까지", "{}턴 노트", "패스", "{}턴 노트를 회수했다"),
    ],
)
def test_a_whole_match_in_the_playground(tmp_path, new_page, locale, fill, note, passing, turn_in):
    def photograph(name):
        if folder := os.environ.get("SASIN_TEST_SCREENSHOTS"):
            page.wait_for_timeout(600)
            page.screenshot(path=Path(folder) / f"{locale[:2]}-{name}.png")

    def tap(button):
        expect(button).to_be_visible()
        page.wait_for_timeout(1000 * READING_SECONDS)
        button.click()

    with Machine(tmp_path) as machine:
        sasin = machine.start("run", "--port", 0, TELEGRAM_BOT_TOKEN="", TELEGRAM_API_URL="")
        page = new_page(locale=locale, viewport={"width": 1280, "height": 900})
        page.goto(re.search(r"http://\S+/play/", sasin.output)[0])
        group, private = page.get_by_test_id("group-chat"), page.get_by_test_id("private-chat")
        expect(key(group, "📓")).to_be_visible()
        photograph("welcome")
        key(group, "📓").click()
        tap(key(group, fill))
        expect(group).to_contain_text("7/20")
        photograph("lobby")
        tap(key(group, "▶️"))
        # Playwright scrolls when it retries a click, and the chat then waits for its reader.
        group.locator(".scroller").evaluate("pane => pane.scrollTo(0, pane.scrollHeight)")

        rematch, out = key(group, "🔁"), private.get_by_text(OUT)
        for turn in range(1, 21):
            mine = private.get_by_test_id("message").filter(has_text=note.format(turn))
            expect(mine.or_(rematch).or_(out).first).to_be_visible(timeout=45_000)  # An ending.
            if not mine.count():
                break
            tap(key(mine, passing))
            expect(mine).to_contain_text(re.compile("Written|적은 내용"))
            mine.get_by_test_id("spoiler").first.click()
            photograph(f"turn-{turn}")
            tap(key(mine, "✅"))
            expect(group).to_contain_text(turn_in.format(turn))

        while not rematch.count():  # A guess shortens a turn of the computer players.
            names = private.get_by_test_id("message").filter(has_text="👻").get_by_test_id("key")
            with suppress(PlaywrightTimeout):
                names.first.click(timeout=1000)
            page.wait_for_timeout(2000)
        expect(rematch).to_be_in_viewport()
        expect(group.get_by_test_id("message").last).to_contain_text(re.compile("Kira|키라"))
        expect(private).to_contain_text("🏁")
        photograph("reveal")
        assert sasin.stop() == 0
        assert "ERROR" not in sasin.output
