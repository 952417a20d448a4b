"""A guest has no chat, so their page does all that a chat would."""

import logging
import re

import pytest

from gamecore.actions.hosting import invitations
from gamecore.models import Match, Player
from tests.support.guests import admit, begin, come, invite, knock, party, reload


@pytest.fixture
def host(world, tables, settings):
    return invite(world, tables, settings)[1]


def test_a_guest_gives_a_name_waits_and_keeps_the_seat_across_a_reload(world, tables, host):
    key = invitations.key_of(world.match())
    assert "Your name" in tables.open("", f"join/{key}").text
    guest = come(tables, "<b>Zoe: 1")
    assert "<b>Zoe: 1, the host will let you in" in guest.text
    assert world.match().code not in guest.html
    assert guest.post(f"begin:{world.match().code}").status_code == 403
    host.press("Admit")
    assert "Players: 2/" in guest.text
    begin(world, host, 3)
    guest = reload(tables, guest)
    assert guest.press("Pass").status_code == 200
    assert "<b>Zoe" not in host.html + guest.html


def test_a_declined_guest_is_told_and_cannot_ask_again(tables, host):
    guest = come(tables, "Zoe")
    host.press("Decline")
    assert not guest.open
    assert 'id="refused"' in guest.html
    assert guest.post("guest:enter").status_code == 409


@pytest.mark.parametrize("begun", [False, True])
def test_a_removed_guest_sees_and_does_nothing_more(world, tables, host, begun):
    guest, code = admit(tables, host, "Zoe"), world.match().code
    if begun:
        begin(world, host, 3)
    assert host.press("Remove Zoe").status_code == 200
    if begun:  # The host plays too, so it takes a vote.
        guest.press("For")
    assert "removed" in guest.text
    assert not guest.open
    for page in (reload(tables, guest), tables.open(guest.authorization)):
        assert page.status == 403
        assert code not in page.html
        for tap in (f"join:{code}", f"me:{code}", f"ready:{code}:1:1", f"screen:{code}"):
            assert page.post(tap).status_code == 403
    assert guest.post("guest:enter").status_code == 409


def test_a_forgotten_guests_token_means_nothing(world, tables, host):
    guest = admit(tables, host, "Zoe")
    code = begin(world, host, 3)
    assert guest.press("Yes, forget me").json()["forgotten"]
    assert not Player.objects.filter(name="Zoe").exists()
    assert "Zoe" not in host.text
    assert not guest.open
    assert reload(tables, guest).status == 401
    assert guest.post(f"me:{code}").status_code == 401


@pytest.mark.parametrize("key", ["wrong", "x" * 500, "é", "CODE"])
def test_a_wrong_key_leads_nowhere(world, tables, host, key):
    key = world.match().code if key == "CODE" else key
    assert 'id="refused"' in tables.open("", f"join/{key}").html
    assert knock(tables, key, "Zoe").status_code == 409
    assert not Player.objects.filter(name="Zoe").exists()


def test_a_token_opens_no_other_match(world, tables, host):
    guest, first = admit(tables, host, "Zoe"), world.match().code
    party(tables, "Ann")
    other = world.match().code
    assert tables.open(guest.authorization, other).status == 403
    assert guest.post(f"join:{other}").status_code in (400, 409)
    assert [seat.label for seat in world.table(other).seats] == ["Ann"]
    assert tables.open(guest.authorization, first).status == 200


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 65, "\0"])
def test_a_bad_name_is_refused_and_nothing_is_kept(world, tables, host, name):
    assert knock(tables, invitations.key_of(world.match()), name).status_code == 409
    assert not Player.objects.filter(token_hash__isnull=False).exists()


def test_guests_from_one_address_are_limited(world, tables, host):
    tables.keeps_limits, key = True, invitations.key_of(world.match())
    statuses = [knock(tables, key, f"Guest {n}").status_code for n in range(31)]
    assert statuses == [200] * 8 + [409] * 22 + [429]


def test_only_the_host_admits_removes_and_gets_the_big_screen(world, tables, host):
    guest, code = admit(tables, host, "Zoe"), world.match().code
    admit(tables, host, "Ivy")
    come(tables, "Max")
    waiting = invitations.waiting(world.match())[0].pk
    kick = re.search(r"kick:\w+:\w+(?=[^<]*Remove Ivy)", host.html)[0]
    assert "Admit" not in guest.buttons.values()
    for tap in (f"admit:{code}:{waiting}:1", kick, f"screen:{code}"):
        assert guest.post(tap).status_code == 409
    for tap in (f"abort:{code}", f"guests:{code}:0", f"game:{code}:phantom", "guest:host"):
        assert guest.post(tap).status_code == 409


def test_a_seated_guest_stays_when_the_link_is_closed(tables, host):
    guest, waiting = admit(tables, host, "Zoe"), come(tables, "Max")
    host.press("No more guests")
    assert "Players: 2/" in reload(tables, guest).text
    assert 'id="refused"' in waiting.html


def test_language_and_rules_are_on_the_page(tables, host):
    guest = admit(tables, host, "Zoe")
    guest.press("한국어")
    assert 'lang="ko"' in guest.html.partition(">")[0]
    assert "/table/guide/ko/deathnote" in guest.html
    assert "키라" in tables.request("GET", "guide/ko/deathnote").text
    assert tables.request("GET", "guide/ko/chess").status_code == 404


def test_a_guest_leaves_and_takes_the_seat_back(world, tables, host):
    guest = admit(tables, host, "Zoe")
    begin(world, host, 3)
    assert guest.press("Yes, leave").status_code == 200
    assert guest.press("Take my seat back").status_code == 200
    assert guest.press("Pass").status_code == 200


def test_guests_vote_and_follow_a_rematch(world, tables, host):
    guest = admit(tables, host, "Zoe")
    first = begin(world, host, 3)
    host.press("Yes, call it off")
    assert "asks to call the match off" in guest.text
    guest.press("For")
    assert world.match().status == Match.Status.ABANDONED
    assert guest.post(f"rematch:{first}").status_code == 409
    host.press("Rematch")
    assert f'data-go="{world.match().code}"' in host.html
    assert not guest.open
    guest = reload(tables, guest)
    assert guest.post("guest:enter").status_code == 200
    assert "Zoe" in world.table().labels


def test_no_credential_reaches_the_log(world, tables, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setattr(logging.getLogger("httpx"), "disabled", True)  # The test's own client.
    screen, host = party(tables, "Ann")
    secrets = [page.authorization.split()[1] for page in (screen, host)]
    secrets.append(invitations.key_of(world.match()))

    def fail(*arguments):
        raise RuntimeError(secrets)

    monkeypatch.setattr("telegrambot.web.door.act", fail)
    monkeypatch.setattr("telegrambot.web.big_screen.context", fail)
    assert host.post("guest:enter").status_code == 500
    host.post(f"bots:{world.match().code}:1")
    assert caplog.text.count("RuntimeError") >= 2
    assert not [secret for secret in secrets if secret in caplog.text]
