"""Death Note's seats, notepad and forgery in Chromium."""

import pytest
from playwright.sync_api import expect

from gamecore.rules.deathnote import Action, Note
from tests.support import confinement, deathnote
from tests.support.deathnote_table import open_seat
from tests.support.table_browser import DARK, faults

pytestmark = pytest.mark.browser


def button(page, name):
    return page.get_by_role("button", name=name)


def while_held(page, name, selector):
    page.get_by_role("button", name=name, exact=True).focus()
    page.keyboard.down("Space")
    shown = page.locator(f"{selector}:visible").all_inner_texts()
    page.keyboard.up("Space")
    expect(page.locator(f"{selector}:visible")).to_have_count(0)
    return " ".join(shown)


def test_a_turn_on_a_small_phone(world, tables, server, new_page):
    group, users = world.friends(7)
    match = confinement.begin(world, group, users)
    page = new_page(phone=True, viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    server.visit(page, users[1], theme=DARK)

    open_seat(page, "Mina")
    assert "You are L" in while_held(page, "Hold to see your note", "#sheet-note")
    found = faults(page, "seat-sheet")
    button(page, "Misa").click()
    page.reload()
    expect(page.locator(".seat.me")).to_contain_text("Joon")
    assert while_held(page, "Notepad", ".seat[data-seat='0'] .role") == "Misa"

    # A double tap on a seat says nothing, whatever rises under the finger.
    page.get_by_role("button", name="Theo", exact=True).evaluate(
        """(seat) => {
            seat.click();
            const accuse = document.querySelector("[data-at-seat$=accuse]");
            accuse.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
        }"""
    )
    tables.open(users[2]).post(f"say:{match.code}:1:vouch:0")
    expect(page.locator("#claims")).to_be_attached()
    expect(page.get_by_role("dialog", name="Theo")).to_be_visible()
    assert not world.table().view(1).tally

    button(page, "Write this name").press("Enter")
    expect(button(page, "Ready")).to_be_enabled()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert world.table().view(1).me.pages[-1].note == Note(Action.TRACE, 3)
    assert "trace" not in page.locator("#page").inner_text().lower()

    open_seat(page, "Theo")
    button(page, "Accuse").click()
    expect(page.locator(".arrow.confine")).to_have_count(1)
    open_seat(page, "Theo")
    expect(button(page, "Accuse")).to_have_count(0)
    button(page, "Withdraw").click()
    expect(page.locator(".arrow.confine")).to_have_count(0)

    button(page, "Forge a card").click()
    button(page, "Near").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    tables.open(users[2]).post(f"say:{match.code}:1:character:1")
    expect(page.locator("#open-question")).to_be_visible()
    forged = while_held(page, "Note", "#held-note")
    assert ("You are Near" in forged, "block Theo" in forged) == (True, True)
    page.locator("#open-question").click()
    button(page, "Mello").first.click()
    expect(page.locator(".seat.me q")).to_have_text("Mello")

    world.finish_phase()
    expect(page.get_by_role("heading", name="Turn 2")).to_be_visible()
    assert "You are L" in while_held(page, "Note", "#held-note")
    assert page.evaluate("document.getAnimations().length") == 0
    assert not found + faults(page, "second-turn")


def test_talk_floats_over_the_news_only_once_they_could_be_read(world, tables, server, new_page):
    group, users = world.friends(5)
    code = deathnote.begin(world, group, users).code
    page = new_page(phone=True)
    page.add_init_script("window.now = 0; performance.now = () => now;")
    server.visit(page, users[0])

    def floats(speaker):
        page.evaluate(
            """document.addEventListener("table:drawn", () => {
                window.floated ||= !!document.querySelector("#overheard[data-playing]");
            })"""
        )
        tables.open(speaker).post(f"say:{code}:2:vouch:0")
        expect(page.locator("#overheard")).to_contain_text(speaker.name)
        return page.evaluate("floated")

    page.evaluate("now = 60000")
    world.finish_phase()
    expect(page.get_by_role("heading", name="Turn 2")).to_be_visible()
    assert not floats(users[1])
    page.evaluate("now += 7000")
    assert floats(users[2])
