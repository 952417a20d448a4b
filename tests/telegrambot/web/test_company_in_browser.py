"""The graveyard's sheet and a watcher's guesses in Chromium, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.support.graveyard import MELLO, NEAR, with_two_out
from tests.support.table_browser import faults

pytestmark = pytest.mark.browser


def test_talking_and_watching(world, server, new_page):
    group, users = with_two_out(world, "ko")
    phone = {"phone": True, "viewport": {"width": 360, "height": 700}, "reduced_motion": "reduce"}
    page = server.visit(new_page(**phone), users[NEAR])
    found = faults(page, "out")
    page.locator("#open-circle-graveyard").click()
    field = page.get_by_role("textbox")
    field.fill("민준이 키라: 맞지?")
    field.press("Enter")
    expect(field).to_have_value("")
    world.settle()
    assert users[MELLO].last.text.endswith("민준이 키라: 맞지?")
    field.fill("쓰던 글")
    world.say(users[MELLO], "그런 것 같아 " * 12)
    expect(page.get_by_role("log")).to_contain_text("그런 것 같아")
    expect(field).to_have_value("쓰던 글")
    expect(field).to_be_focused()
    found += faults(page, "graveyard")

    wendy = world.person("구경꾼", "ko")
    wendy.join(group)
    page = server.visit(new_page(**phone), wendy)
    page.locator("#open-riddle-culprit").click()
    found += faults(page, "riddle")
    page.locator("#riddle-culprit").get_by_role("button", name="서연").click()
    expect(page.locator("#open-riddle-culprit")).to_contain_text("✓ 서연")
    found += faults(page, "watcher")
    page.locator("#open-haunt").click()
    page.locator("#haunt .danger").click()
    page.locator("#open-circle-graveyard").click()
    expect(page.get_by_role("log")).to_contain_text("맞지?")
    expect(page.get_by_role("textbox")).to_have_count(0)
    assert not found
