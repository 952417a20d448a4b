"""A party in Chromium: guests' phones and the big screen."""

import pytest
from playwright.sync_api import expect

from gamecore.actions.community import parties
from tests.support import guests
from tests.support.table_browser import faults

pytestmark = pytest.mark.browser

COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
"""


@pytest.fixture
def server(server, settings):
    settings.PARTY_URL = server.address
    return server


def tap(page, name):
    page.wait_for_timeout(500)  # A button that has just appeared ignores taps.
    page.get_by_role("button", name=name).first.click()


def test_from_the_qr_code_to_a_rematch(world, server, new_page):
    screen = new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    screen.add_init_script(COUNT_TONES)
    requested = []
    screen.on("request", lambda request: requested.append(request.url))
    key = parties.start("Party", "en")
    screen.goto(f"{server.address}/table/screen/#screen={key}")
    link = screen.locator(".address").inner_text()
    tap(screen, "Sound")
    expect(screen.locator("#sound")).to_have_attribute("aria-pressed", "true")

    host, guest = new_page(phone=True), new_page(phone=True, locale="ko-KR", color_scheme="dark")
    host.goto(link)
    host.get_by_label("Your name").fill("Ann")
    found = faults(host, "door")
    tap(host, "Join")
    expect(screen.locator(".guests")).to_contain_text("Ann")
    guest.goto(link)
    guest.get_by_label("이름").fill("민준")
    tap(guest, "참가")
    expect(guest.locator("#waiting")).to_contain_text("민준")
    found += faults(guest, "waiting") + faults(host, "admitting")
    tap(host, "Admit")
    expect(guest.locator("#seats .me")).to_contain_text("민준")
    guest.reload()
    expect(guest.locator("#seats .me")).to_contain_text("민준")
    found += faults(screen, "screen-lobby")
    screen.wait_for_function("() => tones > 0")

    tap(host, "Phantom")
    expect(screen.locator("h1")).to_contain_text("Phantom")
    tap(screen, "Sound")
    heard = screen.evaluate("tones")
    tap(host, "Begin")
    expect(screen.get_by_role("timer")).to_contain_text(":")
    found += faults(screen, "screen-playing")
    tap(host, "Menu")
    host.get_by_text("🛑 Call it off").click()
    found += faults(host, "menu")
    tap(host, "Yes, call it off")
    tap(guest, "찬성")
    tap(host, "Rematch")
    expect(guest.locator("#seats .me")).to_contain_text("민준")
    expect(screen.locator(".guests")).to_contain_text("민준")
    assert screen.evaluate("tones") == heard

    tap(guest, "메뉴")
    guest.get_by_text("내 정보 지우기").click()
    tap(guest, "네, 지워 주세요")
    expect(guest.get_by_label("이름")).to_be_visible()
    expect(screen.locator(".guests")).not_to_contain_text("민준")
    assert not [address for address in requested if key in address.partition("#")[0]]
    assert not found


def test_a_host_sees_a_knock_from_anywhere_in_the_lobby(world, tables, settings, server, new_page):
    users, _host = guests.invite(world, tables, settings, people=7)
    page = server.visit(new_page(phone=True, viewport={"width": 320, "height": 640}), users[0])
    tap(page, "QR code and link")
    guests.come(tables, "Wolfgang Amadeus")
    expect(page.get_by_role("dialog")).to_contain_text("let them in: 1")
    tap(page, "Close")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.get_by_role("button", name="Admit")).to_be_in_viewport(ratio=1)
    assert not faults(page, "knock")
    tap(page, "Admit")
    expect(page.locator("#seats")).to_contain_text("Wolfgang")
