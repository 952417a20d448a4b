from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from adminpanel.group_admins import CACHE_SECONDS
from gamecore.models import Room
from tests.support.panel import PASSWORD, account, group_admin, link_of, submit, text


def sign_in(client, password=PASSWORD, query="", name="ryuk", **headers):
    return client.post(f"/admin/login/{query}", {"username": name, "password": password}, **headers)


def signed_in(client):
    return client.get("/admin/log/").status_code == 200


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/admin/rooms/", "/admin/rooms/"), ("https://elsewhere.invalid/", "/admin/")],
)
def test_signing_in_leads_back_only_into_the_panel(db, client, wanted, reached):
    account()
    assert sign_in(client, query=f"?next={wanted}").url == reached
    assert "Signed in" in text(client.get("/admin/log/?show=all"))
    client.post("/admin/logout/")
    assert not signed_in(client)


def test_five_wrong_passwords_lock_that_address_out_for_a_while(db, client):
    account()
    for _ in range(4):
        assert "is wrong" in text(sign_in(client, "guess"))
    assert sign_in(client, "guess").status_code == 429
    assert "Try again after 15 min" in text(sign_in(client))
    assert not signed_in(client)
    assert sign_in(Client(), REMOTE_ADDR="127.0.0.2").status_code == 302
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert sign_in(client).status_code == 302


@pytest.mark.parametrize("name", ["", "a\0b", "x" * 5000])
def test_an_impossible_name_is_just_wrong(db, client, name):
    assert "is wrong" in text(sign_in(client, name=name))


def test_a_form_without_its_token_is_refused(db):
    account()
    assert "out of date" in text(sign_in(Client(enforce_csrf_checks=True)))


def test_a_link_survives_previews_and_then_works_once(site):
    group, (admin, _) = site.friends(2)
    site.say(admin, "/panel", group)
    assert "in private" in group.last.text and not group.last.buttons
    link, preview, browser = link_of(admin), Client(), Client()
    assert preview.get(link).status_code == preview.head(link).status_code == 200
    assert not signed_in(preview)
    assert preview.post(link[:-3] + "xx/").status_code == 410
    browser.post(link)
    assert "Friends" in text(browser.get("/admin/rooms/"))
    assert preview.post(link).status_code == 410


def test_a_link_expires_and_a_new_one_replaces_it(site):
    group, (admin, _) = site.friends(2)
    site.say(admin, "/panel", group)
    first = link_of(admin)
    site.say(admin, "/panel")
    assert Client().post(first).status_code == 410
    site.advance(601)
    assert Client().post(link_of(admin)).status_code == 410


def test_only_a_groups_admin_gets_a_link(site):
    group, (_, member) = site.friends(2)
    site.say(member, "/panel", group)
    assert "Only the group's admins" in group.last.text
    site.say(member, "/panel")
    assert "in a group where you are an admin" in member.last.text
    site.say(member, f"/start panel_{Room.objects.get(private=False).pk}")
    assert "Only the group's admins" in member.last.text


def test_an_admin_who_never_pressed_start_is_led_there(site):
    admin = site.person("민준", "ko", started=False)
    group = site.telegram.add_group("모임", [admin])
    site.say(admin, "/panel", group)
    admin.open(group.last.buttons[0].url)
    site.settle()
    assert "10분 안에 한 번만" in admin.last.text
    assert "대시보드" in submit(Client(), link_of(admin))


def test_without_a_public_address_the_bot_says_what_to_set(world):
    group, (admin, _) = world.friends(2)
    world.say(admin, "/panel", group)
    assert "SASIN_PUBLIC_URL" in group.last.text


def test_access_ends_with_the_admins_rights(site):
    group, (_, deputy) = site.friends(2)
    group.promote(deputy)
    reader, writer = group_admin(site, group, deputy), group_admin(site, group, deputy)
    site.say(deputy, "/panel", group)
    unused = link_of(deputy)
    group.demote(deputy)
    site.advance(CACHE_SECONDS + 1)
    assert "no longer an admin" in text(reader.get("/admin/", follow=True))
    assert not signed_in(writer)
    assert Client().post(unused).status_code == 403


def test_a_change_asks_telegram_afresh(site):
    group, (_, deputy) = site.friends(2)
    group.promote(deputy)
    browser = group_admin(site, group, deputy)
    group.demote(deputy)
    room = Room.objects.get(private=False)
    assert "no longer an admin" in submit(browser, f"/admin/rooms/{room.pk}/settings/")


def test_while_telegram_is_silent_nothing_shows_and_nobody_is_signed_out(site):
    group, (admin, _) = site.friends(2)
    browser = group_admin(site, group, admin)
    site.advance(CACHE_SECONDS + 1)
    with site.faults.error(method="getChatAdministrators"):
        assert browser.get("/admin/").status_code == 503
    assert signed_in(browser)


def test_the_panel_holds_each_group_that_they_run_and_none_that_they_only_play_in(site):
    first, (admin, friend) = site.friends(2, title="First")
    for title, members in (("Second", [admin, friend]), ("Theirs", [friend, admin])):
        site.say(admin, "/new", site.telegram.add_group(title, members))
    rooms = text(group_admin(site, first, admin).get("/admin/rooms/"))
    assert "First" in rooms and "Second" in rooms and "Theirs" not in rooms


def test_a_muted_bot_signs_nobody_out_and_a_removed_one_is_named(site):
    group, (admin, _) = site.friends(2)
    browser = group_admin(site, group, admin)
    group.mute_bot()
    site.advance(CACHE_SECONDS + 1)
    assert "may not write there" in text(
        browser.get(f"/admin/rooms/{Room.objects.get(private=False).pk}/")
    )

    group.remove_bot()
    site.advance(CACHE_SECONDS + 1)
    assert "removed from your group" in text(browser.get("/admin/"))
