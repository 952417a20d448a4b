import re
from datetime import timedelta

import pytest

from adminpanel.access import UNLOCK_LASTS
from adminpanel.models import AuditEntry
from gamecore.models import Match, Player, Seat
from tests.support import deathnote, phantom
from tests.support.panel import group_admin, operator, submit, text

UNLOCKED = "You are looking at a running match's secrets"


@pytest.fixture
def game(site):
    """The group's admin watches, and the other four play."""
    group, (admin, *players) = site.friends(5)
    match = deathnote.begin(site, group, players, "/new 30m")
    return group, admin, players, f"/admin/matches/{match.code}/"


def act(client, page, verb, **fields):
    stamp = re.search(r'name="stamp" value="([^"]*)"', client.get(page).content.decode())
    return submit(client, f"{page}do/{verb}/", **{"stamp": stamp[1] if stamp else ""} | fields)


def logged():
    entries = AuditEntry.objects.exclude(action="sign_in").order_by("pk")
    return list(entries.values_list("action", flat=True))


def player(user):
    return Player.objects.get(telegram_id=user.id)


def test_an_operator_runs_a_match(site, game):
    group, _, players, page = game
    browser = operator("ryuk", "run_matches")
    assert "Turn 1 of 20" in text(browser.get(page))
    deadline = site.match().deadline
    act(browser, page, "extend")
    assert site.match().deadline == deadline + timedelta(minutes=15)
    act(browser, page, "pause")
    assert site.match().status == Match.Status.PAUSED
    act(browser, page, "resume")
    site.settle()
    act(browser, page, "collect")
    assert site.match().deadline < deadline
    act(browser, page, "replace", player=player(players[1]).pk)
    assert site.table().seats[1].absence == Seat.Absence.KICKED
    assert "Called off" in act(browser, page, "abort")
    site.settle()
    assert "The bot's operator added 15 min" in site.transcript(group)
    assert logged() == ["extend", "pause", "resume", "collect", "replace", "abort"]


def test_the_bots_limits_hold_and_a_second_click_does_nothing(site, game):
    group, admin, _, page = game
    browser = group_admin(site, group, admin)
    act(browser, page, "extend")
    assert "has moved on" in act(browser, page, "extend", stamp="1-0")
    act(browser, page, "extend")
    deadline = site.match().deadline
    refused = act(browser, page, "extend")
    site.say(admin, "/extend", group)
    assert group.last.text in refused and site.match().deadline == deadline
    assert "has moved on" in act(browser, page, "replace", player="nobody")
    assert browser.post(f"{page}do/void/").status_code == 404
    assert logged() == ["extend", "extend"]


@pytest.mark.secrecy
def test_a_seated_operator_gets_a_vote_and_no_secrets(site, game):
    _, _, players, page = game
    browser = operator("ryuk", owner=True, telegram_id=players[2].id)
    assert "asked to vote" in act(browser, page, "abort")
    assert site.match().live
    refused = submit(browser, f"{page}secrets/", reason="curious")
    assert "has a seat in this match" in refused and UNLOCKED not in refused
    me = browser.get("/admin/").wsgi_request.user.pk
    assert "stays linked" in submit(browser, f"/admin/operators/{me}/", telegram_id="")
    assert logged() == ["ask_vote"]
    assert "Abort the match?" in text(browser.get("/admin/log/"))


@pytest.mark.secrecy
def test_secrets_take_a_reason_are_announced_and_close_again(site, game):
    group, admin, _, page = game
    browser = operator("ryuk", "see_secrets")
    assert "Give a reason" in submit(browser, f"{page}secrets/", reason="  ")
    assert UNLOCKED not in text(browser.get(page))
    opened = submit(browser, f"{page}secrets/", reason="Is Joon really Kira?")
    assert UNLOCKED in opened and "Kira" in opened.replace("really Kira", "")
    site.settle()
    assert "opened this match's secrets" in group.last.text
    assert AuditEntry.objects.get().reason == "Is Joon really Kira?"
    theirs = text(group_admin(site, group, admin).get("/admin/log/"))
    assert "Opened the secrets" in theirs and "Kira" not in theirs and "ryuk" not in theirs
    site.advance(UNLOCK_LASTS.total_seconds() + 1)
    assert UNLOCKED not in text(browser.get(page))


@pytest.mark.secrecy
def test_losing_the_permission_closes_open_secrets(site, game):
    page, browser = game[3], operator("ryuk", "see_secrets")
    assert UNLOCKED in submit(browser, f"{page}secrets/", reason="a dispute")
    browser.get(page).wsgi_request.user.user_permissions.clear()
    assert UNLOCKED not in text(browser.get(page))


def test_a_phantom_seat_can_go_to_another_person(site):
    group, (first, second, spare) = site.friends(3)
    site.lobby(group, [spare])
    site.say(spare, "/abort", group)
    match = phantom.begin(site, group, [first, second])
    page, browser = f"/admin/matches/{match.code}/", operator("ryuk", "run_matches")
    act(browser, page, "replace", player=player(second).pk, newcomer=player(spare).pk)
    assert [seat.label for seat in site.table().seats] == ["Mina", "Sora"]


def test_a_ban_takes_the_seat_and_bars_the_next_lobby_until_lifted(site, game):
    _, _, players, _ = game
    browser, banned = operator("ryuk", "ban_players"), player(players[0])
    assert "spam" in submit(browser, f"/admin/players/{banned.pk}/ban/", reason="spam")
    assert site.table().seats[0].absence == Seat.Absence.KICKED
    elsewhere = site.telegram.add_group("Elsewhere", players)
    site.say(players[0], "/new", elsewhere)
    assert "barred" in elsewhere.last.text
    submit(browser, f"/admin/bans/{player(players[0]).ban.pk}/lift/")
    site.say(players[0], "/new", elsewhere)
    assert site.match().host == banned
    assert logged() == ["ban", "lift_ban"]
