"""A rematch and a series' next sheet follow the settings that changed, and keep all else."""

import pytest

from gamecore.actions.community import room_settings
from gamecore.models import Room
from tests.support import schedules as sc


def set_length(world, admin, group, seconds):
    world.say(admin, "/settings", group)
    world.tap(admin, group.last, data=f"set_length:deathnote:{seconds}")


def rematch(world, host, group):
    previous = world.match()
    world.say(host, f"/abort {previous.code}", group)
    assert not world.match().live
    world.tap(host, group.last, data=f"rematch:{previous.code}")
    assert world.match() != previous
    return world.match()


@pytest.mark.parametrize(
    ("typed", "setting", "seconds"),
    [("", 600, 600), ("", 43200, 43200), ("2m", 600, 600), ("6h", 600, 21600), ("2m", 43200, 120)],
)
def test_a_rematch_follows_a_new_length_unless_its_kind_was_chosen(world, typed, setting, seconds):
    group, (admin,) = world.friends(1)
    world.lobby(group, [admin], f"/new deathnote {typed}")
    set_length(world, admin, group, setting)
    assert rematch(world, admin, group).turn_seconds == seconds


def test_a_rematch_follows_a_rule_that_is_turned_on_and_off_and_keeps_its_own_length(world):
    group, (admin,) = world.friends(1)
    set_length(world, admin, group, 600)
    world.lobby(group, [admin], "/new deathnote 2m")
    for value in (True, False):
        room_settings.set_option(Room.objects.get(), "deathnote", "two_proofs", value)
        match = rematch(world, admin, group)
        assert (match.options["two_proofs"], match.turn_seconds) == (value, 120)


@pytest.mark.parametrize(("pace", "seconds"), [("", 600), ("daily 21:00", 86400)])
def test_a_series_next_sheet_follows_the_settings(world, pace, seconds):
    group, (admin,) = sc.friends(world, 1)
    match = sc.sign_up(world, group, [admin], f"every fri 9pm {pace}")
    set_length(world, admin, group, 600)
    world.tap(admin, group.last, "5 turns")
    sc.wait_until(world, match.starts_at)
    following = world.match()
    assert (following.turn_seconds, following.options["max_turns"]) == (seconds, 5)
    assert following.options.items() >= match.options.items()


def test_a_pace_that_the_host_chose_after_the_change_stays(world):
    group, (admin,) = sc.friends(world, 1)
    match = sc.sign_up(world, group, [admin], "every fri 9pm")
    set_length(world, admin, group, 600)
    sc.choose(world, admin, group, match, "pace", 120)
    sc.wait_until(world, match.starts_at)
    assert (world.match() != match, world.match().turn_seconds) == (True, 120)
