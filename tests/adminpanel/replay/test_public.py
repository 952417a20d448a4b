"""The players' page."""

import re

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamecore.models import Match, Room, TimelineEntry
from gamecore.models.schedules import DiaryLine
from tests.adminpanel.replay import stored
from tests.adminpanel.replay.stored import NAMES, SHORT_STORY, at_random, store
from tests.support.panel import text

pytestmark = pytest.mark.django_db

HOSTILE = ["<script>alert(1)</script>", '"><img src=x>', "</svg><b>&amp;", "{name} %(n)s"]


def address(match):
    return f"/replay/{match.replay_key}/"


@pytest.mark.secrecy
def test_it_is_read_only_unlisted_and_has_nothing_of_the_admins(client):
    match = store("deathnote", NAMES, SHORT_STORY)
    TimelineEntry.objects.create(match=match, phase=1, kind="outage", public=True)
    response = client.get(address(match), {"step": 3, "log": "all"})
    assert "Near blocked it." in text(response)
    assert response["Referrer-Policy"] == "no-referrer"
    assert "noindex" in response["X-Robots-Tag"] and "no-store" in response["Cache-Control"]
    assert not response.cookies
    for private in ("Timeline", "Outage", "/admin/", str(stored.FIRST_TELEGRAM_ID)[:8]):
        assert private not in response.text
    assert client.post(address(match)).status_code == 405


@pytest.mark.secrecy
def test_only_an_ended_match_of_a_willing_room_is_there(client):
    match = store("deathnote", NAMES, SHORT_STORY)
    for wrong in (match.code, match.pk, match.replay_key[:-1], "%00", "x" * 3000):
        assert client.get(f"/replay/{wrong}/").status_code == 404
    for status in ("running", "paused", "abandoned"):
        unfinished = store("deathnote", NAMES, SHORT_STORY[:3], status=status)
        Match.objects.filter(pk=unfinished.pk).update(replay_key=status)
        assert client.get(f"/replay/{status}/").status_code == 404
    assert client.get(address(match)).status_code == 200
    Room.objects.update(public_replays=False)
    assert client.get(address(match)).status_code == 404


@pytest.mark.parametrize(("asked", "expected"), [("en", "en"), ("ko", "ko"), ("fr", "ko")])
def test_the_language_is_the_links_or_else_the_rooms(client, asked, expected):
    match = store("deathnote", NAMES, SHORT_STORY)
    Room.objects.update(language="ko")
    response = client.get(address(match), {"lang": asked, "step": 3})
    assert f'<html lang="{expected}"' in response.text
    assert f"/art/{expected}/deathnote-kira.jpg" in response.text
    assert {"en": "Near blocked it.", "ko": "니아가 무효화했어요."}[expected] in text(response)


def test_only_the_cards_are_served_as_pictures(client):
    picture = client.get("/replay/art/ko/phantom-1.jpg")
    assert picture.content.startswith(b"\xff\xd8") and picture["Content-Type"] == "image/jpeg"
    for wrong in ("fr/phantom-1", "en/phantom-11", "en/../ko/phantom-1"):
        assert client.get(f"/replay/art/{wrong}.jpg").status_code == 404


@pytest.mark.parametrize(("game", "seats"), [("deathnote", 4), ("phantom", 2), ("phantom", 4)])
def test_hostile_names_stay_text(client, owner, game, seats):
    options = {"target": 1, "max_turns": 2}
    match = store(game, HOSTILE[:seats], at_random(game, seats, options), options)
    Room.objects.update(title=HOSTILE[0])
    seat = match.seats.first()
    DiaryLine.objects.create(seat=seat, phase=1, text=HOSTILE[1])
    said = {"speaker": 0, "topic": "accuse", "value": 1}
    TimelineEntry.objects.create(match=match, seat=seat, phase=1, kind="claim", data=said)
    TimelineEntry.objects.create(match=match, phase=1, kind=HOSTILE[0], data={"a": HOSTILE[1]})
    steps = client.get(address(match)).context["replay"].steps
    for browser, page in ((client, address(match)), (owner, f"/admin/matches/{match.code}/")):
        for step, viewer in ((2, "all"), (3, 1), (steps - 1, 2), (steps, "all")):
            response = browser.get(page, {"step": step, "as": viewer, "log": "all"})
            for markup in ("<script>alert", "<img src=x", "</svg><b>", "&amp;lt;", "&amp;gt;"):
                assert markup not in response.text
            assert all(name in text(response) for name in HOSTILE[:seats])


def test_queries_do_not_grow_with_the_match(client, owner):
    def queries(match):
        last = {"step": client.get(address(match)).context["replay"].steps, "log": "all"}
        for seat in match.seats.all():
            data = {"by": seat.player_id}
            TimelineEntry.objects.create(match=match, seat=seat, phase=1, kind="kicked", data=data)
        with CaptureQueriesContext(connection) as made:
            client.get(address(match), last)
            owner.get(f"/admin/matches/{match.code}/", last)
        return len(made)

    crowd = [f"Player {number}" for number in range(20)]
    short = queries(store("deathnote", NAMES, SHORT_STORY))
    assert queries(stored.longest_deathnote(crowd)) == short
    brief, long = (
        queries(store("phantom", NAMES[:4], at_random("phantom", 4, options), options))
        for options in ({"target": 1}, {"target": 50})
    )
    assert brief == long


def test_a_closed_or_mistyped_link_gets_a_page_for_players(client):
    match = store("deathnote", NAMES, SHORT_STORY)
    Room.objects.update(public_replays=False, language="ko")
    closed = client.get(f"/replay/{match.replay_key}/")
    assert closed.status_code == 404 and "다시 보기가 꺼져 있어요" in closed.text
    assert "is turned off" in client.get(f"/replay/{match.replay_key}/?lang=en").text
    mistyped = client.get(f"/replay/{match.replay_key[:-1]}/")
    assert mistyped.status_code == 404 and "No replay has this link" in mistyped.text
    assert all(map(finders.find, re.findall(r'"/static/([^"]+)"', closed.text)))
    for page in (closed.text, mistyped.text):
        assert not any(word in page for word in ("/admin/", "Club", match.code, *NAMES))
