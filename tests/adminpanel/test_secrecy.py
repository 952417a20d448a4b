"""Every address of the panel, for everybody who must not learn something there."""

import re
from itertools import product

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from adminpanel import urls
from adminpanel.access import Power
from adminpanel.models import AuditEntry
from gamecore.actions import evenings, maintenance, offline_matches
from gamecore.models import (
    AdmissionPolicy,
    Ban,
    Evening,
    ExpectedGroup,
    Feedback,
    Maintenance,
    Match,
    MatchEvent,
    MatchMove,
    Player,
    Room,
    Seat,
    TimelineEntry,
    Tournament,
)
from gamecore.rules.deathnote import cast_for
from telegrambot.models import Broadcast, FailedUpdate, Outgoing
from tests.support import deathnote, phantom
from tests.support.graveyard import KIRA, MELLO, NEAR, with_two_out
from tests.support.panel import circle, group_admin, operator, played

pytestmark = pytest.mark.secrecy

HOSTILE = "<i x=\"'>{{7}}&lt;"
SIGNING_IN = {"sign_in", "sign_out", "link", "language"}
VERBS = ["extend", "collect", "pause", "resume", "replace", "abort"]


def every_address():
    """Each route, with everything that its parameters can name; of the players, a few."""
    named = {"lift_ban": Ban, "room": Room, "change_room": Room, "operator": User}
    named |= {"retry_update": FailedUpdate, "discard_update": FailedUpdate}
    named |= {"evening": Evening, "tournament": Tournament}
    named |= dict.fromkeys(("admit_room", "block_room", "leave_room"), Room)
    named |= dict.fromkeys(("close_feedback", "reopen_feedback", "delete_feedback"), Feedback)
    named |= {"unlist_room": ExpectedGroup}
    named |= {"cancel_broadcast": Broadcast}
    rows = {name: model.objects.all() for name, model in named.items()}
    everyone = list(Player.objects.order_by("pk").values_list("pk", flat=True))
    few = Player.objects.filter(pk__in=[*everyone[:2], *everyone[4::4]])
    rows["player"] = rows["ban"] = rows["forget_guest"] = few
    rows["retry_message"] = Outgoing.objects.filter(status=Outgoing.Status.FAILED)
    for route in urls.panel:
        if route.name is None or route.name in SIGNING_IN:
            continue
        names = list(route.pattern.converters)
        values = {
            "code": Match.objects.values_list("code", flat=True),
            "verb": VERBS,
            "kind": ["csv", "jsonl"],
            "pk": "pk" in names and rows[route.name].values_list("pk", flat=True),
        }
        for chosen in product(*(values[name] for name in names)):
            yield reverse(f"panel:{route.name}", args=chosen)
    yield from ("/admin/players/?order=lapses", "/admin/log/?show=all", "/admin/matches/?q=e")
    for pk in Room.objects.values_list("pk", flat=True):
        yield from (f"/admin/{name}/?room={pk}" for name in ("matches", "evenings", "tournaments"))
    for code in Match.objects.values_list("code", flat=True):
        yield f"/admin/matches/{code}/?as=1&step=2&log=all"


def read(client, address):
    response = client.get(address)
    assert response.status_code < 500, address
    body = b"".join(response.streaming_content) if response.streaming else response.content
    return re.sub(r'(csrfmiddlewaretoken|nonce)" value="\w+', "", body.decode())


def fail(match, seat, secret):
    Outgoing.objects.update_or_create(
        status=Outgoing.Status.FAILED,
        defaults={
            "chat_id": seat.player.telegram_id, "player": seat.player, "seat": seat, "match": match,
            "room": match.room, "screen": secret, "params": {"x": secret}, "error": secret,
            "priority": 0,
        },
    )  # fmt: skip
    FailedUpdate.objects.update_or_create(
        update_id=1,
        defaults={
            "sender_id": seat.player.telegram_id, "payload": {"data": secret}, "traceback": secret,
            "error_type": "KeyError", "failed_at": timezone.now(),
        },
    )  # fmt: skip


def keep_company(friends, match):
    """Make the match part of an evening and of a tournament."""
    evenings.store_past(friends.room, [match])
    held = offline_matches.store_tournament(friends.room, "phantom", friends.people, match.began_at)
    held.entrants.filter(lot=0).update(place=1)
    Match.objects.filter(pk=match.pk).update(tournament=held, table_number=1)


def announce(browser, words):
    fields = {"nonce": "one", "rooms": "all", "step": "send", "text_en": words}
    assert browser.post("/admin/announcements/new/", fields).status_code == 302


def stored():
    models = (Match, Seat, Room, Ban, User, FailedUpdate, Outgoing, TimelineEntry)
    models += (AdmissionPolicy, ExpectedGroup, Feedback)
    models += (Maintenance, Broadcast)
    return [list(model.objects.order_by("pk").values()) for model in models]


@pytest.fixture
def elsewhere(site):
    """A room with a running match, a finished one, a ban and failures. Returns its giveaways."""
    names = ["Zelda", "Zeno", "Zed", "Zoe"]
    group, users = site.friends(4, title="Hideout", names=names)
    match = deathnote.begin(site, group, users)
    friends = circle("Hideaway", ["Zack", "Zara", "Zia", "Zuri"])
    old, browser = played(friends), operator("boss", owner=True)
    keep_company(friends, old)
    browser.post(f"/admin/matches/{old.code}/void/", {"reason": "Hidebound"})
    browser.post(f"/admin/players/{friends.people[0].pk}/ban/", {"reason": "Hideous"})
    browser.post("/admin/admission/list/", {"chat_id": "-42", "note": "Hideaway too"})
    site.say(users[0], "/feedback Hide me")
    announce(browser, "Hide and seek")
    site.expects_errors = True
    fail(match, site.table(match.code).seats[0], "Hidden")
    return ["Hide", "Hidden", *names, "Zack", "Zara", match.code, old.code, old.replay_key]


def test_a_stranger_is_sent_to_sign_in_everywhere(elsewhere):
    before, browser = stored(), Client()
    for address in every_address():
        for response in (browser.get(address), browser.post(address, {"reason": "x"})):
            assert response.url.startswith("/admin/login/") and not response.content
    assert stored() == before
    for match in Match.objects.all():
        assert browser.get(f"/replay/{match.code}/").status_code == 404


def test_another_rooms_admin_learns_and_changes_nothing(site, elsewhere):
    group, (admin, _) = site.friends(2)
    site.say(admin, "/new", group)
    mine, browser = site.match(), group_admin(site, group, admin)
    before = stored()
    for address in every_address():
        page = read(browser, address)
        assert not [word for word in elsewhere if word in page and word not in address], address
        if mine.code not in address and address != f"/admin/rooms/{mine.room_id}/settings/":
            # An empty export leads back to the list.
            response = browser.post(address, {"reason": "x"}, follow=address.endswith(".jsonl"))
            assert response.status_code in (200, 403, 404), address
    assert stored() == before
    assert mine.code in read(browser, "/admin/matches/")


def test_not_even_the_owner_reads_the_graveyard_in_a_page_an_export_or_the_replay(site):
    _group, users = with_two_out(site)
    site.say(users[NEAR], "Psst")
    assert users[MELLO].find("Psst")
    deathnote.play_turn(site, users, {KIRA: ("kill", KIRA)})
    browser, replay = operator("boss", owner=True), f"/replay/{site.match().replay_key}/"
    assert users[NEAR].name in read(browser, replay)
    for address in (*every_address(), replay):
        assert "Psst" not in read(browser, address), address
        if address.endswith((".csv", ".jsonl")):
            export = browser.post(address, {"reason": "x"})
            assert b"Psst" not in export.getvalue(), address


def test_an_operator_with_no_permission_changes_nothing(elsewhere):
    browser = operator()
    before = stored()
    for address in every_address():
        assert browser.post(address, {"reason": "x"}).status_code in (200, 400, 403), address
    assert stored() == before


def _deathnote(world, group, users, other):
    cast = cast_for(4)
    match = deathnote.begin(world, group, users, cast=cast[::-1] if other else cast)
    deathnote.write(world, users[other])
    return match


def _phantom(world, group, users, other):
    return phantom.begin(world, group, users, deal=[7, 8, 9] if other else [2, 3, 4])


@pytest.mark.parametrize("begin", [_deathnote, _phantom])
def test_no_page_depends_on_a_running_matchs_secrets(site, begin):
    """Two matches differ only in secrets. Every page stays the same when they are swapped."""
    first, users = site.friends(4)
    browsers = [
        operator("ryuk", *(power for power in Power if power is not Power.SEE_SECRETS)),
        group_admin(site, first, users[0]),
    ]
    match = begin(site, first, users, 0)
    twin = begin(site, site.telegram.add_group("Twin", users), users, 1)
    match, twin = site.match(match.code), site.match(twin.code)
    assert match.state != twin.state
    site.say(users[0], "/feedback I am Kira")
    site.expects_errors = True
    seats = site.table(match.code).seats

    def pages():
        AuditEntry.objects.all().delete()
        found = [at for at in every_address() if "/do/" not in at and twin.code not in at]
        # The group's admin has the same pages with less on them, but for the match's own.
        theirs = read(browsers[1], f"/admin/matches/{match.code}/")
        return {at: read(browsers[0], at) for at in found} | {"the group's admin": theirs}

    fail(match, seats[0], "one secret")
    before = pages()
    Match.objects.filter(pk=match.pk).update(state=twin.state)
    for model in (MatchMove, MatchEvent):
        model.objects.filter(match=match).delete()
        model.objects.filter(match=twin).update(match=match)
    TimelineEntry.objects.create(match=match, seat=seats[1], phase=1, kind="refused")
    Seat.objects.filter(pk=seats[1].pk).update(missed=1, ready_phase=1)
    fail(match, seats[1], "another")
    Feedback.objects.update(text="I am L", player=seats[1].player)
    after = pages()
    assert [where for where in before if before[where] != after[where]] == []
    for browser in browsers:
        assert browser.post(f"/admin/matches/{match.code}/secrets/").status_code == 403


def test_hostile_names_stay_text(site):
    group, users = site.friends(4, title=HOSTILE, names=[f"{HOSTILE}{n}" for n in range(4)])
    match = deathnote.begin(site, group, users)
    friends = circle(HOSTILE, [f"{HOSTILE}{n}" for n in range(4)])
    old, browser = played(friends), operator(HOSTILE, owner=True)
    keep_company(friends, played(friends, "phantom"))
    for action in (f"matches/{old.code}/void", f"players/{friends.people[0].pk}/ban"):
        browser.post(f"/admin/{action}/", {"reason": HOSTILE})
    browser.post(f"/admin/matches/{match.code}/secrets/", {"reason": HOSTILE})
    browser.post("/admin/admission/list/", {"chat_id": "-42", "note": HOSTILE})
    browser.post(f"/admin/rooms/{old.room_id}/block/", {"reason": HOSTILE})
    Feedback.objects.create(player=friends.people[1], room=old.room, match=old, text=HOSTILE)
    fail(old, old.seats.exclude(player=None)[0], HOSTILE)
    announce(browser, HOSTILE)
    maintenance.turn_on()
    shown = 0
    for address in (*every_address(), f"/admin/matches/?q={HOSTILE}&game={HOSTILE}"):
        if "/matches." not in address:
            page = read(browser, address)
            assert "<i x=" not in page and "x=\"'" not in page, address
            shown += "&lt;i x=&quot;&#x27;&gt;{{7}}&amp;lt;" in page
    assert shown > 20
    assert "default-src 'self'" in browser.get("/admin/")["Content-Security-Policy"]
