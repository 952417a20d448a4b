"""Anonymous admins and channels: a message that names nobody, and a tap that names anybody."""

import pytest

from gamecore.models import Match, Player, Room


@pytest.fixture
def club(world):
    group, users = world.friends(2)
    return group, *users


def room():
    return Room.objects.get(private=False)


def reply_as_group(world, admin, group, text):
    menu = group.find(button="")
    world.say(admin, text, group, reply_to=menu, anonymous=True)


@pytest.mark.parametrize("disguise", ["anonymous", "as_channel"])
def test_commands_that_need_no_person_do_not_ask_who(world, club, disguise):
    group, admin, _member = club
    world.lobby(group, [admin])
    for command in ("/help", "/rules", "/history", "/status", "/schedule", "/start", "/me"):
        before = group.last
        world.say(admin, command, group, **{disguise: True})
        assert group.last.id > before.id and not group.find(button="It's me"), command
    assert Player.objects.count() == 2


def test_an_anonymous_admin_changes_settings_by_replying_with_a_buttons_words(world, club):
    group, admin, _member = club
    world.say(admin, "/settings", group, anonymous=True)
    assert group.find("reply to the menu") and "Settings" in group.last.text
    for words in ("who opens", "death note", "10 min", "back", "time zone", "Paris"):
        reply_as_group(world, admin, group, words)
    assert (room().anyone_may_open, room().turn_seconds) == (False, {"deathnote": 600})
    assert room().time_zone == "Europe/Paris"

    world.say(admin, "/language ko", group, anonymous=True)
    assert room().language == "ko"


def test_words_that_fit_several_buttons_change_nothing(world, club):
    group, admin, _member = club
    world.say(admin, "/settings", group, anonymous=True)
    reply_as_group(world, admin, group, "Death Note")
    reply_as_group(world, admin, group, "min")
    assert "several buttons" in group.last.text and room().turn_seconds == {}


def test_the_right_does_not_pass_to_whoever_taps_or_replies(world, club, settings):
    settings.SASIN_PUBLIC_URL = "https://sasin.example"
    group, admin, member = club
    world.say(admin, "/settings", group, anonymous=True)
    assert "admins" in world.tap(member, group.last, "Who opens").text
    for disguise in ({}, {"as_channel": True}):
        world.say(member, "Who opens", group, reply_to=group.last, **disguise)
    assert room().anyone_may_open

    world.say(admin, "/panel", group, anonymous=True)
    assert "make me an admin" in world.tap(member, group, "It's me").text
    assert not member.find("panel")


def test_a_channel_is_no_admin(world, club):
    group, _admin, member = club
    world.say(member, "/language ko", group, as_channel=True)
    assert "admins" in world.tap(member, group, "It's me").text
    assert room().language == "en"


def test_a_bot_that_is_an_admin_knows_an_anonymous_admins_tap(world, club):
    group, admin, _member = club
    group.promote_bot()
    world.say(admin, "/settings", group, anonymous=True)
    world.tap(admin, group.last, "Who opens")
    assert not room().anyone_may_open


def test_where_only_admins_open_lobbies_an_anonymous_one_can(world, club):
    group, admin, member = club
    world.say(admin, "/settings", group)
    world.tap(admin, group.last, "Who opens")
    world.say(admin, "/new", group, anonymous=True)
    world.tap(member, group, "Join")
    assert world.table().labels == [member.name]

    world.say(admin, "/schedule phantom in 3h", group, anonymous=True)
    assert "Somebody else" in world.tap(member, group.last, data="plan:zone:Asia/Seoul").text
    reply_as_group(world, admin, group, "Seoul")
    sheet = Match.objects.get(game="phantom")
    assert sheet.starts_at and not sheet.seats.exists()


def test_an_anonymous_admin_runs_a_table(world, game):
    group, (admin, *players) = world.friends(4)
    game.begin(group, players)
    for command, status in (("/pause", "paused"), ("/resume", "running"), ("/extend", "running")):
        world.say(admin, command, group, anonymous=True)
        assert world.match().status == status and "An anonymous admin" in group.last.text
    world.say(admin, f"/kick {players[2].name}", group, anonymous=True)
    assert len(world.table().people) == 2
    world.say(admin, "/abort", group, anonymous=True)
    assert world.match().status == "abandoned" and not group.find(button="It's me")


def test_an_anonymous_admin_cancels_a_planned_match(world, club):
    group, admin, member = club
    world.say(member, "/schedule in 3h", group)
    world.tap(member, group.last, data="plan:zone:Asia/Seoul")
    world.say(admin, f"/schedule {world.match().code} cancel", group, anonymous=True)
    assert not world.match().live
