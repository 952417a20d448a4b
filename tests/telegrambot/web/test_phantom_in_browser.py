"""The Phantom's hand, magnifier and reveal in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support import phantom as ph
from tests.support.table_browser import faults

pytestmark = pytest.mark.browser


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_crime_on_a_small_phone(world, server, new_page):
    group, users = world.friends(4)
    ph.begin(world, group, users, deal=[2, 1, 10, 3, 5, 6, 7, 8])
    page = new_page(phone=True, viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    server.visit(page, users[0])

    expect(button(page, "Blue")).to_be_disabled()
    button(page, "Cover").tap()
    page.reload()
    expect(button(page, "Blue")).to_be_enabled()
    expect(page.locator("#hand .secret:visible")).to_have_count(0)
    button(page, "Cover").press("Enter")
    button(page, "1 Phantom B").press("Enter")
    found = faults(page, "phantom-hand")
    button(page, "Blue").dblclick()
    expect(page.locator("#baize .back .blue")).to_have_count(1)

    world.settle()
    for _move in range(6):
        ph.move(world, users, group)
    button(page, "Summary card").tap()
    expect(page.get_by_role("dialog").get_by_alt_text("4 clears 9")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Theo: Blue").tap()
    found += faults(page, "phantom-pointing")
    page.evaluate(
        """document.addEventListener("table:sound", ({ detail }) => {
            const shown = [...document.querySelectorAll("#reveal .stamp")]
                .filter((stamp) => getComputedStyle(stamp).opacity === "1");
            (window.beats ??= []).push([detail, ...shown.map((stamp) => stamp.textContent)]);
        })"""
    )
    button(page, "Point at Theo").tap()

    expect(button(page, "Go on to the next crime")).to_be_visible()
    expect(page.locator("#race")).to_be_hidden()
    assert page.evaluate("beats") == [
        *[["card", "Bluff"]] * 4,
        ["knock", "Bluff", "Cleared"],
        ["arrest", "Bluff", "Cleared", "Culprit"],
        ["join", "Bluff", "Cleared", "Culprit"],
    ]
    assert page.evaluate("document.getAnimations().length") == 0
    assert "7 Businessman · Theo" in page.locator("#announcer").text_content()
    found += faults(page, "phantom-reveal")

    # It gives way by itself once there is something newer, and can be asked for again.
    world.settle()
    ph.move(world, users, group)
    button(page, "Watch again").tap()
    button(page, "Skip").dblclick()
    expect(button(page, "Yellow")).to_be_visible()
    assert ph.view(world).to_play == 0
    assert not found


def test_no_beat_of_a_reveal_is_wider_than_the_phone(world, server, new_page):
    group, users = world.friends(4)
    ph.begin(world, group, users, deal=[2, 1, 10, 3, 5, 6, 7, 8])
    page = new_page(phone=True, viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    server.visit(page, users[0])
    ph.play_crime(world, users, group)
    expect(page.locator("#reveal")).to_be_visible()
    widths = page.evaluate(
        """() => Array.from({ length: 20 }, (_, beat) => {
            document.body.style.setProperty("--beat", beat);
            return document.documentElement.scrollWidth;
        })"""
    )
    assert set(widths) == {320}
