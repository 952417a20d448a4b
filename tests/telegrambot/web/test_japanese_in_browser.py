"""Japanese has no spaces to break a line at, and must still fit a small phone."""

import pytest

from gamecore.actions.community import parties
from tests.support import confinement, deathnote, phantom
from tests.support.deathnote_table import open_seat
from tests.support.table_browser import faults

pytestmark = pytest.mark.browser


@pytest.fixture
def phone(new_page):
    size = {"width": 320, "height": 640}
    return new_page(phone=True, viewport=size, locale="ja-JP", reduced_motion="reduce")


def test_death_note(world, server, phone):
    group, users = world.friends(7, "ja")
    confinement.begin(world, group, users)
    deathnote.play_turn(world, users, {0: ("kill", 3)})
    server.visit(phone, users[1])
    assert phone.locator("html").get_attribute("lang") == "ja"
    found = faults(phone, "ja-deathnote")
    phone.keyboard.press("Escape")
    open_seat(phone, "さくら")
    assert not found + faults(phone, "ja-seat")


def test_the_phantom(world, server, phone):
    group, users = world.friends(4, "ja")
    phantom.begin(world, group, users, deal=[2, 1, 10, 3, 5, 6, 7, 8])
    server.visit(phone, users[0])
    assert not faults(phone, "ja-phantom")


def test_a_guest(world, server, phone, settings):
    settings.PARTY_URL = server.address
    phone.goto(f"{server.address}/table/screen/#screen={parties.start('パーティー', 'ja')}")
    link = phone.locator(".address").text_content()
    phone.goto(link)
    phone.get_by_label("名前").fill("さくら")
    assert "AIモデル" in phone.locator("#page").inner_text()
    found = faults(phone, "ja-door")
    phone.get_by_label("名前").press("Enter")
    phone.locator("#seats .me").wait_for()
    assert not found + faults(phone, "ja-lobby")
