"""A newcomer plays both first cases in Chromium, on a phone, against `sasin run` with no token.

With SASIN_TEST_SCREENSHOTS set to a folder, it leaves pictures of each step there.
"""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.processes import Machine
from tools.cluster import READING_SECONDS

pytestmark = [pytest.mark.browser, pytest.mark.timeout(600)]

# What must be on the screen without scrolling, and the button that it asks for.
STEPS = {
    "en-US": (
        ("New here?", "First case: Death Note"),
        ("You are L", "Question"),
        ("Tap what you want to say", "Who are you?"),
        ("Tap what you want to say", "Cookie"),
        ("Step 2 of 3", "Peach"),
        ("who drops", "Ready"),
        ("your trace worked", "Other action"),
        ("bet an apple", "Cookie"),
        ("Arrests come first", "Ready"),
        ("Case closed", "First case: Tricks"),
        ("Step 1 of 4", "A .*Yellow"),
        ("Step 2 of 4", "Peach"),
        ("Step 3 of 4", "^[^AB]+Blue"),
        ("Step 4 of 4", "Cookie"),
        ("Read the colours", "Practise"),
    ),
    "ko-KR": (
        ("처음이라면", "첫 사건: 데스노트"),
        ("명탐정 L", "심문"),
        ("🗣 심문", "정체가 뭐야"),
        ("🗣 심문", "호두"),
        ("2/3단계", "자두"),
        ("누가 쓰러지나", "준비 완료"),
        ("추적 성공이다", "다른 행동"),
        ("사과를 걸지", "호두"),
        ("검거가 먼저야", "준비 완료"),
        ("사건 해결", "첫 사건: 트릭"),
        ("1/4단계", "A .*노랑"),
        ("2/4단계", "자두"),
        ("3/4단계", "^[^AB]+파랑"),
        ("4/4단계", "호두"),
        ("색을 읽고", "연습하기"),
    ),
}


@pytest.mark.parametrize("locale", list(STEPS))
def test_each_step_and_its_button_are_in_sight_on_a_phone(tmp_path, new_page, locale):
    with Machine(tmp_path) as machine:
        sasin = machine.start("run", "--port", 0, TELEGRAM_BOT_TOKEN="", TELEGRAM_API_URL="")
        page = new_page(phone=True, locale=locale)
        page.goto(re.search(r"http://\S+/play/", sasin.output)[0])
        page.get_by_test_id("tab-private").click()
        chat = page.get_by_test_id("private-chat")
        chat.get_by_test_id("composer").fill("/start")
        page.keyboard.press("Enter")
        for number, (words, label) in enumerate(STEPS[locale]):
            advice = chat.get_by_text(words).last
            button = chat.get_by_test_id("key").filter(has_text=re.compile(label)).last
            expect(advice).to_be_visible(timeout=45_000)
            page.wait_for_timeout(1000 * READING_SECONDS)
            if folder := os.environ.get("SASIN_TEST_SCREENSHOTS"):
                page.screenshot(path=Path(folder) / f"{locale[:2]}-first-case-{number:02}.png")
            expect(advice).to_be_in_viewport()
            expect(button).to_be_in_viewport()
            button.click()
        expect(chat.get_by_text("💡").last).to_be_visible(timeout=45_000)  # A hint in practice.
        assert sasin.stop() == 0
        assert "ERROR" not in sasin.output
