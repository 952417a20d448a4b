"""`sasin run` with no token opens the live table, which accepts the emulator's signature."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.processes import Machine
from tools.cluster import READING_SECONDS

pytestmark = [pytest.mark.browser, pytest.mark.timeout(300)]


def test_the_table_opens_from_the_group_and_from_the_note(tmp_path, new_page):
    def tap(chat, label):
        button = chat.get_by_test_id("key").filter(has_text=label).last
        expect(button).to_be_visible()
        page.wait_for_timeout(1000 * READING_SECONDS)
        button.click()

    def photograph(name):
        if folder := os.environ.get("SASIN_TEST_SCREENSHOTS"):
            page.wait_for_timeout(600)
            page.screenshot(path=Path(folder) / f"table-{name}.png")

    with Machine(tmp_path) as machine:
        sasin = machine.start("run", "--port", 0, TELEGRAM_BOT_TOKEN="", TELEGRAM_API_URL="")
        page = new_page()
        page.goto(re.search(r"http://\S+/play/", sasin.output)[0])
        group, private = page.get_by_test_id("group-chat"), page.get_by_test_id("private-chat")
        table = page.get_by_test_id("miniapp-frame").content_frame.locator("body")
        tap(group, "📓")
        tap(group, "Fill to 7")
        tap(group, "Open the table")
        expect(table).to_contain_text("Mango")
        photograph("over-the-group")
        page.get_by_test_id("miniapp-close").click()

        tap(group, "Begin")
        expect(private).to_contain_text("Your note for turn 1", timeout=60_000)
        page.set_viewport_size({"width": 390, "height": 780})
        page.get_by_test_id("tab-private").click()
        tap(private, "Open the table")
        expect(table).to_contain_text("Turn 1")
        photograph("on-a-phone")
