"""Both replays in Chromium."""

import pytest
from playwright.sync_api import expect

from gamecore.models import Room
from tests.adminpanel.replay.stored import NAMES, SHORT_STORY, at_random, longest_deathnote, store
from tests.adminpanel.test_in_browser import address, faults, sign_in  # noqa: F401

pytestmark = pytest.mark.browser


@pytest.fixture
def root(request):
    return request.getfixturevalue("address")


def at_step(page, step):
    expect(page.locator("#replay-count")).to_contain_text(f"{step} / ")
    expect(page.get_by_role("slider")).to_have_value(str(step))
    assert f"step={step}&" in page.url


def test_an_admin_steps_through_death_note(site, root, page):
    match = store("deathnote", NAMES, SHORT_STORY)
    sign_in(page, root)
    page.goto(f"{root}/admin/matches/{match.code}/")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    at_step(page, 3)
    expect(page.get_by_text("Near blocked it.")).to_be_visible()
    expect(page.locator(".arrow")).to_have_count(6)
    assert not faults(page, "replay-deathnote")

    page.get_by_label("Whose view").select_option(label="Joon")
    expect(page.locator(".arrow")).to_have_count(1)
    expect(page.get_by_role("heading", name="Timeline · Joon")).to_be_visible()
    page.reload()
    at_step(page, 3)
    expect(page.get_by_text("As Joon saw it")).to_be_visible()

    page.get_by_role("link", name="Next step").click()
    at_step(page, 4)
    page.keyboard.press("Enter")  # The button keeps the focus.
    at_step(page, 5)
    expect(page.locator(".ending")).to_contain_text("Kira arrested")
    page.keyboard.press("Home")
    at_step(page, 1)
    page.get_by_label("Reason").press("ArrowRight")
    page.get_by_role("link", name="Turn 2").click()
    at_step(page, 4)


def test_a_player_steps_through_phantom_on_a_phone(site, root, new_page):
    match = store("phantom", NAMES[:4], at_random("phantom", 4))
    page = new_page(
        phone=True, color_scheme="dark", permissions=["clipboard-read", "clipboard-write"]
    )
    page.goto(f"{root}/replay/{match.replay_key}/?lang=ko")
    page.get_by_role("link", name="다음 장면").tap()
    at_step(page, 2)
    page.get_by_role("slider").fill("9")
    at_step(page, 9)
    expect(page.get_by_text("범인은 누구?")).to_be_visible()
    expect(page.locator(".magnifier")).to_have_count(4)
    expect(page.locator(".culprit img")).to_have_js_property("naturalWidth", 640)
    assert not faults(page, "replay-phantom-phone")

    page.get_by_role("link", name="이 장면 링크").tap()
    expect(page.get_by_text("링크를 복사했어요")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    page.get_by_role("link", name="English").tap()
    expect(page.get_by_text("Who did it")).to_be_visible()
    page.emulate_media(color_scheme="light")
    assert not faults(page, "replay-phantom-light")


def test_twenty_long_names_fit_a_phone(site, root, new_page):
    match = longest_deathnote([f"{'W' * 24}{number}" for number in range(20)])
    page = new_page(phone=True, color_scheme="dark")
    page.goto(f"{root}/replay/{match.replay_key}/?step=41")
    expect(page.locator(".seat")).to_have_count(20)
    assert not faults(page, "replay-crowd")


def test_a_lost_connection_and_a_closed_replay_are_told(site, root, page):
    match = store("deathnote", NAMES, SHORT_STORY)
    page.goto(f"{root}/replay/{match.replay_key}/")
    page.context.set_offline(True)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    page.context.set_offline(False)
    page.keyboard.press("ArrowRight")
    at_step(page, 2)
    Room.objects.update(public_replays=False)
    page.get_by_role("link", name="Last step").click()
    expect(page.get_by_role("heading", name="This replay is turned off")).to_be_visible()


def test_it_works_without_scripts(site, root, new_page):
    match = store("deathnote", NAMES, SHORT_STORY)
    page = new_page(java_script_enabled=False)
    page.goto(f"{root}/replay/{match.replay_key}/")
    page.get_by_role("link", name="Next step").click()
    page.get_by_label("Whose view").select_option("group")
    page.get_by_role("button", name="Show this step").click()
    at_step(page, 2)
    expect(page.get_by_text("As the group saw it")).to_be_visible()


@pytest.mark.parametrize("seats", [5, 8, 10, 20])
def test_every_name_at_the_ring_is_readable_on_a_phone(site, root, new_page, seats):
    labels = [
        f"{'불꽃남자 정대만' if number % 2 else 'Alexandra'} {number}" for number in range(seats)
    ]
    match = store("deathnote", labels, at_random("deathnote", seats))
    page = new_page(phone=True)
    page.goto(f"{root}/replay/{match.replay_key}/")
    names = page.locator(".round-table bdi:visible")
    assert names.all_inner_texts() == labels
    unreadable = """(names) => names.filter((name) => {
        const box = name.getBoundingClientRect();
        const covered = [...document.querySelectorAll(".face")].some((face) => {
            const { x, y, width } = face.getBoundingClientRect(), radius = width / 2;
            const gap = (middle, from, to) => Math.max(from - middle, middle - to, 0);
            const across = gap(x + radius, box.left, box.right);
            return Math.hypot(across, gap(y + radius, box.top, box.bottom)) < radius;
        });
        const cut = name.scrollHeight > name.clientHeight + 4;
        return covered || cut || parseFloat(getComputedStyle(name).fontSize) < 13;
    }).map((name) => name.textContent)"""
    assert names.evaluate_all(unreadable) == []
