"""Players, rooms, results and operators."""

from datetime import time, timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from adminpanel.models import AuditEntry
from gamecore.actions.community import forgetting
from gamecore.models import Match, Seat
from gamecore.models.standings import Rating
from tests.support.panel import PASSWORD, account, operator, played, submit, text

SETTINGS = {"language": "en", "turn__deathnote": "3 min", "turn__phantom": "45s"}


def ratings():
    return set(Rating.objects.values_list("player", "mu", "matches"))


def test_voiding_recomputes_the_ratings_and_can_be_undone(owner, club):
    played(club)
    after_one = ratings()
    page = f"/admin/matches/{played(club, seed=1).code}/"
    after_two = ratings()
    assert "Give a reason" in submit(owner, f"{page}void/", reason="x" * 201)
    assert ratings() == after_two != after_one
    assert "They shared a screen" in submit(owner, f"{page}void/", reason="They shared a screen")
    assert ratings() == after_one
    submit(owner, f"{page}restore/", reason="They did not")
    assert ratings() == after_two


def test_a_players_page_and_the_list_of_those_who_walk_out(owner, club):
    played(club), played(club, seed=1)
    mina, joon, *_ = club.people
    Seat.objects.update(missed=0)
    mina.seats.update(missed=2)
    joon.seats.update(absence=Seat.Absence.LEFT)
    listed = text(owner.get("/admin/players/?order=lapses"))
    assert listed.index("Joon") < listed.index("Mina") and "Theo" not in listed
    response = owner.get(f"/admin/players/{mina.pk}/")
    ((game, record),) = response.context["records"]
    wins = mina.seats.filter(won=True).count()
    assert (game, record.played, record.wins, record.missed_turns) == ("deathnote", 2, wins, 4)
    assert str(mina.ratings.get().points) in text(response)


def test_a_rooms_page_shows_what_is_coming(owner, club):
    coming = Match.objects.create(
        room=club.room, game="phantom", turn_seconds=60, starts_at=timezone.now() + timedelta(2)
    )
    assert f"Upcoming matches {coming.code}" in text(owner.get(f"/admin/rooms/{club.room.pk}/"))
    assert "Scheduled" in text(owner.get(f"/admin/matches/{coming.code}/"))


def test_room_settings_are_saved_and_logged(owner, club):
    room = club.room
    fields = SETTINGS | {"time_zone": "서울", "quiet_from": "23:00", "quiet_until": "07:30"}
    assert "saved" in submit(owner, f"/admin/rooms/{room.pk}/settings/", **fields)
    room.refresh_from_db()
    assert (room.time_zone, room.quiet_until) == ("Asia/Seoul", time(7, 30))
    assert room.turn_seconds == {"phantom": 45} and not room.public_replays
    assert "link to each replay: Yes → No" in text(owner.get("/admin/log/"))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_saving_the_settings_as_they_are_shown_changes_nothing(owner, club, language):
    club.room.turn_seconds = {"deathnote": 2 * 86400 + 3600, "phantom": 3605}
    club.room.save()
    owner.cookies["django_language"] = language
    form = owner.get(f"/admin/rooms/{club.room.pk}/").context["form"]
    response = owner.post(
        f"/admin/rooms/{club.room.pk}/settings/", {field.name: field.value() for field in form}
    )
    assert response.status_code == 302 and not AuditEntry.objects.exists()


def test_house_rules_are_switched_and_the_other_options_stay(owner, club):
    room = club.room
    room.options = {"deathnote": {"max_turns": 10, "quiet_first_turn": True}}
    room.save()
    submit(owner, f"/admin/rooms/{room.pk}/settings/", **SETTINGS, rule__two_proofs="on")
    room.refresh_from_db()
    assert room.options == {
        "deathnote": {"max_turns": 10, "quiet_first_turn": False, "two_proofs": True}
    }
    assert "evidence from two turns: No → Yes" in text(owner.get("/admin/log/"))
    owner.cookies["django_language"] = "ko"
    assert "evidence" not in text(owner.get(f"/admin/rooms/{room.pk}/"))


def test_bad_room_settings_are_explained(owner, club):
    for fields, reason in (
        ({"time_zone": "../Mars"}, "no single time zone"),
        ({"turn__phantom": "5s"}, "from 15 seconds"),
        ({"turn__phantom": "9" * 39}, "from 15 seconds"),
        ({"quiet_from": "23:00"}, "a start and an end"),
        ({"quiet_from": "01:00", "quiet_until": "23:00"}, "at most 16 hours"),
        ({"quiet_from": "25:00"}, "valid time"),
    ):
        path = f"/admin/rooms/{club.room.pk}/settings/"
        assert reason in submit(owner, path, **SETTINGS | fields)
    assert not AuditEntry.objects.exists()


def test_a_forgotten_players_name_leaves_the_log_and_their_ban_can_still_be_lifted(owner, club):
    match, mina = played(club), club.people[0]
    submit(owner, f"/admin/matches/{match.code}/void/", reason="Mina peeked")
    submit(owner, f"/admin/players/{mina.pk}/ban/", reason="Mina again")
    ban = mina.ban
    forgetting.forget(mina)
    for path in ("log/", "bans/", f"matches/{match.code}/"):
        assert "Mina" not in text(owner.get(f"/admin/{path}"))
    assert "no account to ban" in submit(owner, f"/admin/players/{mina.pk}/ban/", reason="x")
    assert "Nobody is banned" in submit(owner, f"/admin/bans/{ban.pk}/lift/")


def test_an_owner_adds_an_operator_and_deactivates_them(owner):
    fields = {"username": "rem", "is_active": "on", "ban_players": "on", "telegram_id": "42"}
    assert "too short" in submit(owner, "/admin/operators/new/", new_password="short", **fields)
    assert "rem" in submit(owner, "/admin/operators/new/", new_password=PASSWORD, **fields)
    rem, browser = User.objects.get(username="rem"), Client()
    assert rem.get_all_permissions() == {"adminpanel.ban_players"}
    assert rem.operator.telegram_id == 42
    assert "Dashboard" in submit(browser, "/admin/login/", username="rem", password=PASSWORD)
    submit(owner, f"/admin/operators/{rem.pk}/", ban_players="on", telegram_id="42")
    assert browser.get("/admin/").status_code == 302
    assert "Active: Yes → No" in text(owner.get("/admin/log/"))


def test_nobody_gains_a_permission_by_managing_operators(db):
    browser = operator("clerk", "manage_operators")
    clerk, seer = User.objects.get(), account("seer", "see_secrets")
    wish = {"see_secrets": "on", "is_superuser": "on", "is_active": "on"}
    submit(browser, f"/admin/operators/{clerk.pk}/", **wish)
    submit(browser, "/admin/operators/new/", username="twin", new_password=PASSWORD, **wish)
    held = {user.username: user.get_all_permissions() for user in User.objects.exclude(pk=seer.pk)}
    assert held == {"clerk": {"adminpanel.manage_operators"}, "twin": set()}
    for other in (seer, account("boss", owner=True)):
        assert browser.post(f"/admin/operators/{other.pk}/").status_code == 403


def test_an_operator_changes_their_own_password(db):
    browser, new = operator(), "more apples, please"
    fields = {"new_password1": new, "new_password2": new}
    assert "incorrectly" in submit(browser, "/admin/password/", old_password="no", **fields)
    assert "is changed" in submit(browser, "/admin/password/", old_password=PASSWORD, **fields)
    assert User.objects.get().check_password(new)
