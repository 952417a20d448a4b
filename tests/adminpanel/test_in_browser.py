"""The panel in Chromium, served by the real ASGI server.

With SASIN_TEST_SCREENSHOTS set to a folder, every page that is checked is saved there.
"""

import csv
import json
import os
import socket
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from adminpanel.demo import history
from adminpanel.models import AuditEntry
from gamecore.actions.community import admission, bans
from gamecore.models import Feedback, Match, Player, Tournament
from gamecore.site.asgi import application
from telegrambot.models import BackupState, FailedUpdate, Outgoing
from telegrambot.operations import broadcasts
from telegrambot.runtime import web
from tests.support import deathnote
from tests.support.panel import PASSWORD, account, played

pytestmark = pytest.mark.browser


@pytest.fixture
def address(site, settings):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        settings.SASIN_PUBLIC_URL = f"http://127.0.0.1:{listener.getsockname()[1]}"
        stack = AsyncExitStack()
        site.rig.call(stack.enter_async_context(web.serving(application, listener)))
        yield settings.SASIN_PUBLIC_URL
        site.rig.call(stack.aclose())


def sign_in(page, address):
    account("ryuk", owner=True)
    page.goto(f"{address}/admin/")
    page.locator("#username").fill("ryuk")
    page.locator("#password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{address}/admin/")


def faults(page, name):
    if folder := os.environ.get("SASIN_TEST_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)
    found = [
        f"{name}: {violation['id']} at {violation['nodes'][0]['html'][:150]}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append(f"{name}: wider than the screen")
    return found


def test_signing_in_finding_a_match_and_exporting_it(page, address, club):
    played(club)
    wanted = played(club, "phantom")
    sign_in(page, address)
    page.get_by_role("link", name="Matches", exact=True).click()
    expect(page.get_by_test_id("match")).to_have_count(2)
    page.get_by_label("Game").select_option("phantom")
    page.get_by_role("searchbox").fill("서연")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("match")).to_have_count(1)

    def export(label):
        with page.expect_download() as download:
            page.get_by_role("link", name=label).click()
        return download.value.path().read_text("utf-8-sig").splitlines()

    (row,) = csv.DictReader(export("Export CSV"))
    assert row["Code"] == wanted.code and "서연" in row["Players"]
    assert [json.loads(line)["code"] for line in export("Export records")] == [wanted.code]
    page.get_by_test_id("match").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(wanted.code)


def test_a_group_admin_follows_the_link_and_aborts_a_match(page, address, site):
    group, (admin, *players) = site.friends(5)
    match = deathnote.begin(site, group, players)
    site.say(admin, "/panel", group)
    page.goto(admin.last.buttons[0].url)
    assert faults(page, "link") == []
    page.get_by_role("button", name="Open the panel").click()
    page.get_by_role("link", name=match.code).click()
    page.get_by_role("button", name="Abort the match").click()  # The question is dismissed.
    assert site.match().live
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Abort the match").click()
    expect(page.get_by_role("status").first).to_contain_text("The room has been told")
    assert not site.match().live


def test_the_theme_and_language_are_remembered(page, address):
    sign_in(page, address)
    page.locator(".account summary").click()
    page.get_by_label("Theme").select_option("dark")
    page.get_by_role("button", name="한국어").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("대시보드")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_announcing_maintenance_on_a_phone(new_page, address, site, language):
    deathnote.begin(site, *site.friends(4))
    korean, (user,) = site.friends(1, "ko")
    site.say(user, "/status", korean)
    page = new_page(phone=True, locale=language)
    sign_in(page, address)
    page.goto(f"{address}/admin/announcements/new/")
    page.locator("#id_rooms").select_option("all")
    page.get_by_label("English").fill("An upgrade at nine.\nhttps://example.org/" + "news" * 20)
    found = faults(page, f"{language}-announcement-form")
    for step in ("preview", "edit", "preview"):
        page.locator(f"[value={step}]").click()
    expect(page.locator("[value=send]")).to_be_visible()
    found += faults(page, f"{language}-announcement-preview")
    page.clock.install()
    page.locator("[value=send]").dblclick()
    expect(page.locator("progress")).to_have_attribute("value", "0")
    found += faults(page, f"{language}-announcements")
    for _run in range(2):
        broadcasts.carry_on()
        site.settle()
    page.clock.run_for(5000)
    expect(page.locator("progress")).to_have_attribute("value", "2")
    page.clock.resume()

    page.goto(f"{address}/admin/maintenance/")
    page.locator("main form button").click()
    expect(page.get_by_test_id("maintenance")).to_be_visible()
    assert found + faults(page, f"{language}-maintenance") == []


@pytest.mark.parametrize(
    ("look", "options"),
    [
        ("desktop", {"timezone_id": "Europe/London"}),
        ("phone", {"phone": True, "locale": "ko-KR", "color_scheme": "dark"}),
    ],
)
def test_every_page_is_accessible_fits_and_loads_only_local_assets(
    new_page, address, site, look, options
):
    history.invent(8, Random(1))
    group, users = site.friends(4)
    running = deathnote.begin(site, group, users)
    ended = {match.game: match for match in Match.objects.filter(status="ended")}
    old, banned = ended["deathnote"], Player.objects.earliest("pk")
    tournament = Tournament.objects.get()
    bans.ban(banned, "Spam")
    AuditEntry.objects.create(
        by_operator=account("rem"), action="ban", player=banned, reason="Spam"
    )
    site.say(users[0], "/feedback I am Kira")
    Feedback.objects.create(player=banned, room=old.room, match=old, text="Too short!\n" + "a" * 99)
    admission.set_listed_only(True)
    admission.expect(-1001234567890, "Chess club")
    site.telegram.add_group("Newcomers", users, bot=False).add_bot()
    site.settle()
    BackupState.objects.create(pk=1, good_at=old.ended_at, failed_at=old.ended_at, cause="folder")
    FailedUpdate.objects.create(update_id=7, payload={}, error_type="KeyError", traceback="...")
    Outgoing.objects.filter(pk=Outgoing.objects.latest("pk").pk).update(status="failed")

    page, requests = new_page(**options), []
    page.on("response", lambda response: requests.append((response.url, response.status)))
    page.goto(f"{address}/admin/")
    found = faults(page, f"{look}-sign-in")
    sign_in(page, address)
    paths = {
        "dashboard": "",
        "matches": "matches/",
        "bad-filter": "matches/?since=x",
        "running": f"matches/{running.code}/",
        **{game: f"matches/{match.code}/" for game, match in ended.items()},
        "evenings": "evenings/",
        "evening": f"evenings/{tournament.matches.last().in_evening.evening_id}/",
        "tournaments": "tournaments/",
        "tournament": f"tournaments/{tournament.pk}/",
        "players": "players/?order=lapses",
        "player": f"players/{banned.pk}/",
        "room": f"rooms/{old.room_id}/",
        "admission": "admission/",
        "block": f"rooms/{running.room_id}/block/",
        "feedback": "feedback/",
        "operator": "operators/new/",
        "missing": "missing/",
        **{
            name: f"{name}/" for name in ("bans", "rooms", "health", "log", "operators", "password")
        },
    }
    for name, path in paths.items():
        page.goto(f"{address}/admin/{path}")
        found += faults(page, f"{look}-{name}")
    assert found == []
    assert all(url.startswith(address) for url, _status in requests)
    assert all(status < 400 for url, status in requests if "/static/" in url)
