"""Wherever a time is typed, what is unclear or unreadable leads to buttons."""

from datetime import time, timedelta

import pytest

from gamecore.models import Room
from gamecore.timing.pace import QuietHours
from tests.support import hosting
from tests.support import schedules as sc


def labels(message):
    return [button.text for button in message.buttons]


def type_quiet_hours(world, text):
    group, (admin,) = sc.friends(world, 1)
    world.tap(admin, group.last, data="quiet")
    world.say(admin, text, group, reply_to=group.find("Quiet hours"))
    return group, admin


def quiet_hours(group):
    return Room.objects.get(chat_id=group.id).quiet_hours


def test_quiet_hours_with_two_readings_offer_both(world):
    group, admin = type_quiet_hours(world, "half past eleven to 7")
    assert labels(group.last) == ["11:30–19:00", "23:30–07:00", "‹ Back"]
    assert quiet_hours(group) is None
    world.tap(admin, group, "23:30–07:00")
    assert quiet_hours(group) == QuietHours(time(23, 30), time(7))
    assert "23:30–07:00" in group.last.text


def test_unreadable_quiet_hours_lead_to_the_usual_ones(world):
    group, admin = type_quiet_hours(world, "when we sleep")
    assert "could not read those hours" in group.last.text
    world.tap(admin, group, "23:00–08:00")
    assert quiet_hours(group) == QuietHours(time(23), time(8))
    assert "could not read" not in group.last.text


@pytest.mark.parametrize("data", ["set_quiet:24:8", "set_quiet:23.60:8", "set_quiet:8:7"])
def test_a_made_up_button_sets_no_quiet_hours(world, data):
    group, admin = type_quiet_hours(world, "?")
    assert world.tap(admin, group.last, data=data).text
    assert quiet_hours(group) is None


def test_an_extension_is_read_with_its_fillers_or_else_offered_as_buttons(world):
    party = hosting.begin(world, "deathnote", "en")
    match = world.match()
    party.say(party.host, "/extend 이십 초만 더")
    assert world.match().deadline == match.deadline + timedelta(seconds=20)

    assert "did not understand" in party.say(party.host, "/extend a bit")
    question = party.group.last
    longest = question.buttons[-1].callback_data
    for _ in range(2):
        world.tap(party.host, question, data=longest)
    assert world.match().deadline == match.deadline + timedelta(seconds=20 + match.turn_seconds)
