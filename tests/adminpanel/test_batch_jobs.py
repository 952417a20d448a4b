"""The panel's share of erasing a person, and a void in a room with a long history."""

import pytest

from adminpanel.demo.circles import Circle
from adminpanel.models import AuditEntry
from gamecore.actions import batch_jobs, standings
from gamecore.actions.community import bans, forgetting
from gamecore.models import Ban
from tests.support.panel import circle, played, submit, text
from tests.support.standings import books, ended, people, room

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("name", "reason", "left"),
    [
        ("Al", "Al told Alice. Always.", "👤 told Alice. Always."),
        ("Mina", "Mina told Mina 2", "👤 told Mina 2"),
        ("민준", "민준이 민준호에게 말함", "👤이 민준호에게 말함"),
        ("L", "L was given away", "L was given away"),
        ("키라", "키라가 노출됨", "키라가 노출됨"),
        ("1", "A bug in turn 1", "A bug in turn 1"),
    ],
)
def test_a_note_on_their_match_loses_only_what_is_clearly_their_name(name, reason, left):
    club = circle("Club", [name, "Alice", "Mina 2", "민준호"])
    entry = AuditEntry.objects.create(match=ended(club.room, club.people), reason=reason)
    forgetting.forget(club.people[0])
    entry.refresh_from_db()
    assert entry.reason == left


@pytest.mark.parametrize("name", ["Al", "e", "L", "키라", "민", "1"])
def test_a_ban_on_them_loses_any_name_and_their_id(owner, name):
    (player,) = circle("Club", [name]).people
    rest = "teased Alice 12 times, 민준도"
    submit(owner, f"/admin/players/{player.pk}/ban/", reason=f"{name} {player.telegram_id} {rest}")
    assert bans.ban_on(player)
    forgetting.forget(player)
    assert Ban.objects.get().reason == AuditEntry.objects.get().reason == f"👤 👤 {rest}"


def test_the_pages_say_that_ratings_are_recomputed_only_once_they_are(owner, monkeypatch):
    monkeypatch.setattr(standings, "BATCH", 5)
    club, players = room(), people(4)
    first = played(Circle(club, players))
    for _match in range(12):
        ended(club, players)
    old = books(club)[:2]
    page = submit(owner, f"/admin/matches/{first.code}/void/", reason="A test")
    assert "The result is void" in page and "have been recomputed" not in page
    assert "11 of 13 matches" in page and books(club)[:2] == old
    batch_jobs.do_one_batch()
    assert "12 of 13 matches" in text(owner.get(f"/admin/rooms/{club.pk}/"))
    batch_jobs.do_one_batch()
    assert "being recomputed" not in text(owner.get(f"/admin/rooms/{club.pk}/"))
    assert books(club)[:2] != old

    monkeypatch.setattr(standings, "BATCH", 20)
    page = submit(owner, f"/admin/matches/{first.code}/restore/", reason="A test")
    assert "have been recomputed" in page and books(club)[:2] == old
