"""Forms that are clicked twice, or left open while something else changes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import time
from unittest import mock

import pytest
from django.db import connection
from django.test import Client

from adminpanel import double_clicks
from adminpanel.models import AuditEntry
from gamecore.actions.community import bans
from gamecore.models import Room
from telegrambot.models import FailedUpdate
from tests.support import hosting
from tests.support.panel import PASSWORD, account, form_on, link_of, played, submit, text


def click_twice(browser, page, action="", **typed):
    """The browser drops the first answer, cookies and all. Returns the page after the second."""
    fields, cookies = form_on(browser, page, action) | typed, deepcopy(browser.cookies)
    logged = AuditEntry.objects.count()
    browser.post(action or page, fields)
    browser.cookies = cookies
    shown = browser.post(action or page, fields, follow=True)
    assert shown.status_code == 200 and 'role="alert" class="notice' not in shown.text
    assert AuditEntry.objects.count() == logged + 1
    return text(shown)


def test_each_table_control_is_used_once(site, owner):
    party = hosting.begin(site, "phantom", people=3)
    page = f"/admin/matches/{party.code}/"
    leaver = hosting.player_of(party.players[1]).pk
    for verb in ("extend", "pause", "resume", "collect", "replace", "abort"):
        if verb == "abort":
            shown = click_twice(owner, page, f"{page}secrets/", reason="A dispute")
            assert "The secrets are open to you" in shown and "Tell nobody" in shown
        shown = click_twice(owner, page, f"{page}do/{verb}/", player=leaver)
        assert shown.count("Done. The room has been told.") == 1
        site.settle()
    assert party.match.timeline.filter(kind__in=("extended", "secrets_seen")).count() == 2


def test_every_other_action_is_done_once(owner, club):
    match, mina = f"/admin/matches/{played(club).code}/", club.people[0]
    assert "is void" in click_twice(owner, match, f"{match}void/", reason="x")
    assert "counts again" in click_twice(owner, match, f"{match}restore/", reason="x")
    player = f"/admin/players/{mina.pk}/"
    assert "They are banned" in click_twice(owner, player, f"{player}ban/", reason="x")
    assert "is lifted" in click_twice(owner, player, f"/admin/bans/{bans.ban_on(mina).pk}/lift/")
    update = FailedUpdate.objects.create(update_id=1, payload={})
    for verb, done in (("retry", "tried again"), ("discard", "is discarded")):
        action = f"/admin/health/updates/{update.pk}/{verb}/"
        assert done in click_twice(owner, "/admin/health/", action)
        FailedUpdate.objects.update(retry_wanted=False)
    new = {"username": "rem", "new_password": PASSWORD}
    assert "is saved" in click_twice(owner, "/admin/operators/new/", **new)
    passwords = dict.fromkeys(("new_password1", "new_password2"), "two apples a day, Ryuk")
    shown = click_twice(owner, "/admin/password/", old_password=PASSWORD, **passwords)
    assert "Your password is changed" in shown and "Dashboard" in shown


def test_a_sign_in_link_works_for_a_double_click_and_for_nobody_else(site):
    group, (admin, _) = site.friends(2, "ko")
    site.say(admin, "/panel", group)
    other = Client()
    fields = form_on(other, link_of(admin))
    assert "대시보드" in click_twice(Client(), link_of(admin))
    assert other.post(link_of(admin), fields).status_code == 410


def test_the_same_button_on_a_fresh_page_acts_again(site, owner):
    page = f"/admin/matches/{hosting.begin(site).code}/"
    for verb in ("pause", "resume", "pause"):
        action = f"{page}do/{verb}/"
        assert "Done" in submit(owner, action, **form_on(owner, page, action))
    assert AuditEntry.objects.count() == 3


@pytest.mark.django_db(transaction=True)
def test_the_second_click_waits_for_the_first(owner, club):
    page = f"/admin/players/{club.people[0].pk}/"
    fields = form_on(owner, page, f"{page}ban/") | {"reason": "x"}
    second_waits = threading.Event()

    def slow_reason(request):
        assert second_waits.wait(30)
        return "x"

    def click(browser):
        try:
            return submit(browser, f"{page}ban/", **fields)
        finally:
            connection.close()

    twin = Client()
    twin.cookies = deepcopy(owner.cookies)
    pause = mock.Mock(sleep=lambda seconds: (second_waits.set(), threading.Event().wait(seconds)))
    with (
        mock.patch("adminpanel.views.players.reason_given", slow_reason),
        mock.patch.object(double_clicks, "time", pause),
        ThreadPoolExecutor(2) as pool,
    ):
        assert all("They are banned" in shown for shown in pool.map(click, (owner, twin)))
    assert AuditEntry.objects.count() == 1


def test_a_rooms_form_saves_only_what_was_changed_in_it(owner, club):
    page = f"/admin/rooms/{club.room.pk}/"
    left_open = form_on(owner, page, f"{page}settings/")
    meanwhile = {
        "public_replays": False,
        "anyone_may_open": False,
        "language": "ko",
        "time_zone": "Europe/Paris",
        "quiet_from": time(23),
        "quiet_until": time(7),
        "options": {"deathnote": {"two_proofs": True}},
    }
    Room.objects.update(turn_seconds={"deathnote": 600}, **meanwhile)
    # A mistake brings the form back, which must still know what it first showed.
    again = owner.post(f"{page}settings/", left_open | {"turn__phantom": "5s"}).context["form"]
    typed = {"turn__phantom": "45s", "shown": again["shown"].value()}
    assert "saved" in submit(owner, f"{page}settings/", **left_open | typed)

    assert Room.objects.values(*meanwhile).get() == meanwhile
    assert Room.objects.get().turn_seconds == {"deathnote": 600, "phantom": 45}
    assert list(AuditEntry.objects.get().changes) == ["turn__phantom"]


def test_an_operators_form_gives_back_nothing_that_was_taken_meanwhile(owner):
    rem = account("rem", "see_secrets")
    page = f"/admin/operators/{rem.pk}/"
    left_open = form_on(owner, page)
    rem.user_permissions.clear()
    rem.is_active = False
    rem.save()
    assert "saved" in submit(owner, page, **left_open, ban_players="on")
    rem.refresh_from_db()
    assert [granted.codename for granted in rem.user_permissions.all()] == ["ban_players"]
    assert not rem.is_active
