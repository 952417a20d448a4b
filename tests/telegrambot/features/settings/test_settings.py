import pytest

from gamecore.models import Room
from tests.support import deathnote as dn


@pytest.fixture
def menu(world):
    group, users = world.friends(2)
    world.say(users[0], "/settings", group)
    return group, *users


def test_the_rooms_choices_shape_its_next_match(world, menu):
    group, admin, _member = menu
    for label in ("Death Note", "Walk-through", "Misa", "5 turns", "Two proofs", "10 min"):
        world.tap(admin, group.last, label)
    assert "✓ Mikami" in group.last.labels and len(group.bot_messages) == 1

    match = world.begin(group, [admin], computers=6)
    assert (match.turn_seconds, match.options["max_turns"]) == (600, 5)
    assert "Kira, L, Near, Mello, Mikami, X ×2" in group.find("At this table").text
    assert "⚖️" in group.find("At this table").text


def test_a_double_tap_sets_a_choice_once(world, menu):
    group, admin, _member = menu
    world.tap(admin, group.last, "Death Note")
    shown = group.last
    for label in ("Quiet first turn", "Quiet first turn", "Misa", "Misa"):
        world.tap(admin, shown, label)
    assert "✓ Quiet first turn" in group.last.labels and "Misa" in group.last.labels


def test_the_language_is_the_rooms_and_a_players_own_is_separate(world, menu):
    group, admin, member = menu
    world.tap(admin, group.last, "한국어")
    assert "설정" in group.last.text
    world.say(member, "/language")
    world.tap(member, member.last, "한국어")
    assert "나는 사신" in member.last.text

    dn.begin(world, group, [admin, member], computers=2)
    assert admin.find("Your note") and member.find("1턴 노트")


def test_only_admins_open_lobbies_if_the_room_says_so(world, menu):
    group, admin, member = menu
    world.tap(admin, group.last, "Who opens")
    world.say(member, "/new", group)
    assert "only admins open" in group.last.text
    world.say(admin, "/new", group)
    assert group.find(button="Join")


def test_rights_are_checked_at_every_tap(world, menu):
    group, _admin, member = menu
    Room.objects.update(time_zone="UTC")  # Anybody may answer the first question about it.
    group.promote(member)
    world.tap(member, group.last, "Replay links")
    shown = group.last
    group.demote(member)

    taps = [member.tap(shown, button) for button in shown.buttons]
    taps += [member.tap(shown, data=data) for data in ("set_length:phantom:60", "language:ko")]
    taps += [member.tap(shown, data="set_option:phantom:target:5")]
    world.settle()
    assert all("admins" in tap.text for tap in taps)
    room = Room.objects.get(private=False)
    assert (room.public_replays, room.language, room.options) == (False, "en", {})
