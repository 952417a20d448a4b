"""The guard that every test runs under, in tests/support/write_guard.py, sees a stray write."""

from types import FunctionType

import pytest

from gamecore.actions.community import room_settings
from gamecore.db import prepared
from gamecore.models import Room


def call_from(module, function, room):
    FunctionType(function.__code__, globals() | {"__name__": module})(room)


@pytest.mark.parametrize("module", ["adminpanel.views.rooms", "telegrambot.outbound.sender"])
@pytest.mark.parametrize(
    "write",
    [
        lambda room: room.save(),
        lambda room: room.delete(),
        lambda room: Room.objects.bulk_create([Room(chat_id=-2)]),
        lambda room: prepared.save(room, title="Apples"),
    ],
    ids=["save", "delete", "insert", "prepared"],
)
def test_a_write_that_goes_round_the_actions_is_seen(db, stray_writes, module, write):
    call_from(module, write, Room.objects.create(chat_id=-1))
    assert stray_writes[-1].startswith(module) and stray_writes[-1].endswith("gamecore_room")
    stray_writes.clear()


def test_a_write_through_an_action_is_let_be(db, stray_writes):
    room = Room.objects.create(chat_id=-1)
    call_from("adminpanel.views.rooms", lambda room: room_settings.change(room, title="A"), room)
    assert Room.objects.get().title == "A" and not stray_writes
