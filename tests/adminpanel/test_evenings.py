"""Evenings and tournaments in the panel."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamecore.actions import standings
from gamecore.actions.community import forgetting
from gamecore.models import FINAL_TABLE, Evening, Tournament
from tests.support import evenings
from tests.support.panel import circle, evening_with_a_tournament, group_admin, text

NAMES = ["Mina", "Joon", "서연", "Theo", "Ada", "Noor", "Eli"]


@pytest.fixture
def friends(db):
    return circle("Apple Club", NAMES)


def test_a_group_admin_sees_tonight_and_no_other_rooms(site, friends):
    other, tournament = evening_with_a_tournament(friends)
    group, users, room, (mina, joon, *rest) = evenings.club(site)
    matches = [evenings.win(room, joon, [mina, *rest]), evenings.win(room, joon, [mina], "phantom")]
    site.settle()
    browser, tonight = group_admin(site, group, users[0]), room.evenings.get()

    listed = text(browser.get("/admin/evenings/"))
    assert "★ Joon, Mina" in listed and "2 matches Going on" in listed and "Apple" not in listed
    page = text(browser.get(f"/admin/evenings/{tonight.pk}/"))
    assert "In the leadJoon" in page and "1 Joon 2 2 4" in page
    assert page.index(matches[0].code) < page.index(matches[1].code)
    for source in (f"rooms/{room.pk}", f"matches/{matches[0].code}"):
        assert f"/admin/evenings/{tonight.pk}/" in browser.get(f"/admin/{source}/").text
    assert "No tournaments here" in text(browser.get("/admin/tournaments/"))
    for path in (
        f"evenings/{other.pk}/",
        f"tournaments/{tournament.pk}/",
        f"evenings/?room={other.room_id}",
        "tournaments/?room=x",
        f"evenings/{10**30}/",
    ):
        assert browser.get(f"/admin/{path}").status_code == 404, path


def test_a_tournament_shows_its_tables_and_champion_until_the_final_is_voided(owner, friends):
    evening, tournament = evening_with_a_tournament(friends)
    final = tournament.matches.get(table_number=FINAL_TABLE)
    champion, address = (
        tournament.entrants.get(place=1).player,
        f"/admin/tournaments/{tournament.pk}/",
    )
    page = text(owner.get(address))
    assert f"Champion{champion.name}" in page and f"1 {champion.name}" in page
    assert page.index(final.code) < page.index("Heats")
    assert all(match.code in page for match in tournament.matches.all())
    assert f"★ {champion.name}" in text(owner.get("/admin/tournaments/"))
    for source in (f"evenings/{evening.pk}", f"matches/{final.code}"):
        assert address in owner.get(f"/admin/{source}/").text
    assert "4 matches" in text(owner.get("/admin/evenings/"))

    standings.set_voided(final, True)
    assert "has no champion" in text(owner.get(address))
    assert "★" not in text(owner.get("/admin/tournaments/"))
    assert "3 matches" in text(owner.get("/admin/evenings/"))


def test_a_forgotten_player_keeps_their_place_without_a_name(owner, friends):
    evening, tournament = evening_with_a_tournament(friends)
    champion = tournament.entrants.get(place=1).player
    forgetting.forget(champion)
    for path in (
        "evenings",
        "tournaments",
        f"evenings/{evening.pk}",
        f"tournaments/{tournament.pk}",
    ):
        page = text(owner.get(f"/admin/{path}/"))
        assert champion.name not in page and "👤" in page, path


@pytest.mark.parametrize("stage", Tournament.Stage.values)
def test_a_tournament_with_no_tables_has_a_page_at_every_stage(owner, friends, stage):
    held = Tournament.objects.create(
        room=friends.room, game="phantom", turn_seconds=60, stage=stage
    )
    assert "Nobody has signed up" in text(owner.get(f"/admin/tournaments/{held.pk}/"))


def test_a_longer_list_takes_no_more_queries(owner, friends):
    counts = []
    for seed in range(2):
        evening_with_a_tournament(friends, seed)
        with CaptureQueriesContext(connection) as queries:
            owner.get("/admin/evenings/")
            owner.get("/admin/tournaments/")
        counts.append(len(queries))
    assert counts[0] == counts[1] and Evening.objects.count() == 2
