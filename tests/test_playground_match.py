"""One person plays a whole match in Chromium, against `sasin run` with no token.

With SASIN_TEST_SCREENSHOTS set to a folder, it leaves pictures of each step there.
"""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.processes import Machine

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

    with Machine(tmp_path) as machine:
        sasin = machine.start("run", "--port", 0, TELEGRAM_BOT_TOKEN="", TELEGRAM_API_URL="")
        page = new_page(locale=locale, viewport={"width": 1280, "height": 900})
        page.goto(re.search(r"http://\S+/play/", sasin.output)[0])
        group, private = page.get_by_test_id("group-chat"), page.get_by_test_id("private-chat")
        expect(key(group, "📓")).to_be_visible()
        photograph("welcome")
        key(group, "📓").click()
        key(group, fill).click()
        expect(group).to_contain_text("7/20")
        photograph("lobby")
        key(group, "▶️").click()

        rematch, out = key(group, "🔁"), private.get_by_text(OUT)
        for turn in range(1, 21):
            mine = private.get_by_test_id("message").filter(has_text=note.format(turn))
            expect(mine.or_(rematch).or_(out).first).to_be_visible()
            if not mine.count():
                break
            key(mine, passing).click()
            expect(key(mine, "✅")).to_be_visible()
            mine.get_by_test_id("spoiler").first.click()
            photograph(f"turn-{turn}")
            key(mine, "✅").click()
            expect(group).to_contain_text(turn_in.format(turn))

        expect(rematch).to_be_visible(timeout=300_000)
        expect(rematch).to_be_in_viewport()
        expect(group.get_by_test_id("message").last).to_contain_text(re.compile("Kira|키라"))
        expect(private).to_contain_text("🏁")
        photograph("reveal")
        assert sasin.stop() == 0
        assert "ERROR" not in sasin.output
