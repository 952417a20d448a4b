"""The live table in Chromium."""

import pytest
from playwright.sync_api import expect

from gamecore.rules.deathnote import cast_for
from tests.support import deathnote as dn
from tests.support import phantom as ph
from tests.support.deathnote_table import open_seat
from tests.support.table_browser import DARK, faults

pytestmark = pytest.mark.browser


def button(page, name):
    return page.get_by_role("button", name=name)


def test_death_note_from_the_lobby_to_the_end_through_a_restart(world, tables, server, new_page):
    group, users = world.friends(5)
    world.lobby(group, users[:4])
    page, asked = new_page(phone=True), []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda line: "Content Security" in line.text and asked.append(line.text))
    server.visit(page, users[4], by_link=True)
    assert "#" not in page.url
    button(page, "Join").click()
    expect(button(page, "Leave")).to_be_visible()
    found = faults(page, "lobby")

    world.dice.rigged = [cast_for(5)[::-1], [0]]
    button(page, "Begin").click()
    expect(page.get_by_role("heading", name="Turn 1")).to_be_visible()
    world.settle()
    expect(page.get_by_role("timer")).to_contain_text("2:5")
    found += faults(page, "note")

    secret, hold = (
        page.locator("#held-note").get_by_text("You are Kira"),
        page.locator("#hold-note"),
    )
    expect(secret).to_be_hidden()
    hold.hover()
    page.mouse.down()
    expect(secret).to_be_visible()
    found += faults(page, "held")
    page.mouse.up()
    expect(secret).to_be_hidden()
    hold.focus()
    page.keyboard.down("Space")
    for user in users[:3]:
        dn.write(world, user)
    expect(page.get_by_text("half or more")).to_be_visible()
    expect(secret).to_be_visible()
    page.keyboard.up("Space")
    expect(secret).to_be_hidden()
    expect(hold).to_be_focused()

    button(page, "Diary line").click()
    page.get_by_role("textbox").fill("Just as planned: 100%")
    tables.open(users[1]).post(f"say:{world.match().code}:1:vouch:0")
    expect(page.get_by_text("Trusts Mina")).to_be_attached()
    button(page, "Keep this line").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert world.table().seats[4].diary.get().text == "Just as planned: 100%"
    button(page, "Theo").click()
    found += faults(page, "sheet")
    page.keyboard.press("Escape")

    server.stop()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    button(page, "Pass").click()
    expect(page.get_by_text("I got no answer")).to_be_visible()
    expect(button(page, "Ready")).to_be_disabled()
    found += faults(page, "offline")
    server.start()
    expect(page.get_by_text("Reconnecting")).to_be_hidden()

    page.reload()
    for victim in (3, 2, 1, 0):
        if world.match().live:
            open_seat(page, users[victim].name)
            button(page, "Write this name").click()
            expect(button(page, "Ready")).to_be_enabled()
            world.finish_phase()
            expect(page.locator(f".seat.killed[data-seat='{victim}'], #result")).to_be_visible()
        if victim == 3:
            expect(page.locator("#announcer")).to_contain_text("Theo was killed")
    expect(page.get_by_text("You won!").first).to_be_visible()
    found += faults(page, "ended")

    button(page, "Back to the chat").click()
    posted = {kind for kind, _data in page.evaluate("posted")}
    assert {"web_app_ready", "web_app_trigger_haptic_feedback", "web_app_close"} <= posted
    assert not found
    cards = [url.rpartition("-")[2] for url in dict.fromkeys(asked) if "/art/" in url]
    assert cards == [f"{character}.jpg" for character in (*world.table().view(0).cast, "blood")]
    assert all(url.startswith(f"{server.address}/table/") for url in asked)
    assert not [url for url in asked if "auth_date" in url.partition("#")[0]]


def test_the_phantom_in_korean_on_a_small_dark_phone(world, server, new_page):
    group, users = world.friends(4, "ko")
    match = ph.begin(world, group, users)
    page = new_page(phone=True, viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    server.visit(page, users[0], theme=DARK)
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
    page.evaluate("Telegram.WebView.receiveEvent('safe_area_changed', {top: 20})")
    expect(page.locator(".bar")).to_have_css("padding-top", "30px")
    found = faults(page, "phantom")

    page.locator(".clue-button:visible:enabled").first.dblclick()
    expect(page.locator(".clue-button")).to_have_count(0)
    assert world.match().moves.filter(seat_number=0).count() == 1
    world.settle()
    ph.play_crime(world, users, group)
    found += faults(page, "second-crime")
    world.say(users[0], f"/pause {match.code}", group)
    expect(page.locator("#paused")).to_be_visible()
    found += faults(page, "paused")

    stranger = server.visit(new_page(phone=True), world.person("Zed", "ko"), theme=DARK)
    expect(stranger.locator("[data-problem='table.not_yours']")).to_be_visible()
    assert not found + faults(stranger, "stranger")


def test_a_vote_stays_in_view_until_it_is_answered(world, tables, server, new_page):
    group, users = world.friends(5)
    match = dn.begin(world, group, users)
    page = server.visit(new_page(phone=True, viewport={"width": 320, "height": 640}), users[1])
    tables.open(users[0]).post(f"abort:{match.code}")
    expect(page.locator("#vote")).to_be_visible()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(button(page, "Against")).to_be_in_viewport(ratio=1)
    page.wait_for_timeout(500)  # A button that has just appeared ignores taps.
    button(page, "Against").click()
    expect(button(page, "✓ 👎 Against")).not_to_be_in_viewport()
