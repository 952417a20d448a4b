"""Guests, and matches with no chat or no clock."""

import pytest

from adminpanel.models import AuditEntry
from gamecore.actions.community import guests
from gamecore.actions.gathering import lobby
from gamecore.table import locked_table
from tests.support.panel import operator, submit, text


@pytest.fixture
def gina(db):
    guest, token = guests.create("Gina", "en")
    match = guests.open_lobby(guests.open_room("Kitchen", "en"), guest, "phantom").match
    with locked_table(pk=match.pk) as table:
        lobby.set_computers(table, guest, 2)
        lobby.set_no_clock(table, guest)
        lobby.begin(table, guest)
    return guest, token, match


def test_the_pages_show_a_guest_and_a_match_with_no_clock(owner, gina):
    guest, _token, match = gina
    for page in ("players/", f"players/{guest.pk}/"):
        shown = text(owner.get(f"/admin/{page}"))
        assert "Guest" in shown and "Unreachable" not in shown and guest.token_hash not in shown
    for page in ("matches/", "rooms/", f"rooms/{match.room_id}/"):
        assert "Kitchen" in text(owner.get(f"/admin/{page}"))
    shown = text(owner.get(f"/admin/matches/{match.code}/"))
    assert "No clock" in shown and "Deadline" not in shown and "Extend by" not in shown


@pytest.mark.django_db(transaction=True)  # A refusal has to roll its log entry back.
def test_an_operator_who_may_ban_can_forget_a_guest_and_nobody_else(owner, club, gina):
    guest, token, _match = gina
    address = f"/admin/players/{guest.pk}/forget/"
    assert operator("rem").post(address, {"reason": "No"}).status_code == 403
    assert "not a guest" in submit(owner, f"/admin/players/{club.people[0].pk}/forget/", reason="x")
    assert guests.by_token(token) and not AuditEntry.objects.filter(action="forget_guest")

    assert "Gina" not in submit(owner, address, reason="Gina asked for it")
    assert guests.by_token(token) is None
    assert AuditEntry.objects.get(action="forget_guest").reason == "👤 asked for it"
