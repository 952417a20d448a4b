"""Matches move to a new bot. An emptied emulator with the same ids is that bot's Telegram."""

import pytest

from gamecore.actions.community import admission
from gamecore.actions.hosting.bot_switch import FIRST_WAIT_SECONDS, QUICK_WAIT_SECONDS
from gamecore.models import Room
from telegrambot.models import UploadedPicture
from telegrambot.operations import bot_switch
from tests.support import deathnote as dn
from tests.support import phantom
from tests.support.marks import thorough


def switch(world, group, users, *, joined=False):
    ids = [chat.id for chat in (group, *users)]
    names = [user.name for user in users]
    world.telegram.reset()
    world.telegram.restart_update_ids(world.first_update_id)
    users = [world.telegram.add_user(name) for name in names]
    group = world.telegram.add_group("Friends", users, bot=joined)
    assert [chat.id for chat in (group, *users)] == ids
    bot_switch.switch(2, [group.id] if joined else [])
    world.restart(down_for=60)
    return group, users


@pytest.fixture
def friends(world):
    world.first_update_id = world.telegram.state.next_update_id
    return world.friends(4)


def arrive(world, users):
    for user in users:
        user.start()
    world.advance(61)


def refused_calls(world):
    refused = [call for call in world.telegram.calls() if call.status != 200]
    return [(call.method, call.error) for call in refused if call.method != "pinChatMessage"]


@pytest.mark.parametrize("command", ["/new deathnote 3m", thorough("/new deathnote 12h")])
def test_death_note_waits_for_the_group_and_everybody_and_keeps_its_notes(world, friends, command):
    group, users = friends
    dn.begin(world, group, users, command)
    with world.faults.error(502, method=("sendMessage", "editMessageText")):
        users[0].tap(dn.note_of(users[0]), data=f"g:{world.match().code}:1:kill:3")
        world.say(users[1], "/me")
    moves = world.match().move_count
    assert UploadedPicture.objects.exists()

    group, users = switch(world, group, users)
    arrive(world, users[:2])
    assert world.telegram.calls(chat=group) == []
    group.add_bot(by=users[0])
    world.advance(61)
    assert group.find("press Start") and world.match().status == "paused"
    arrive(world, users[2:])

    match = world.match()
    assert (match.status, match.phase, match.move_count) == ("running", 1, moves)
    assert match.deadline and group.find(button="My note"), world.transcript(group)
    assert all(any(message.photo for message in user.bot_messages) for user in users)
    for user in users[1:]:
        dn.write(world, user)
    world.finish_phase()
    assert not world.table().in_play(world.table().seats[3])
    assert refused_calls(world) == []


def test_the_phantom_goes_on_without_one_who_never_comes_and_they_can_return(world, friends):
    group, users = friends
    phantom.begin(world, group, users, "/new phantom 5m")
    group, users = switch(world, group, users, joined=True)
    arrive(world, users[:3])
    assert world.match().status == "paused"
    world.jump(QUICK_WAIT_SECONDS)
    world.advance(11)

    assert [seat.absence for seat in world.table().seats] == ["", "", "", "unreachable"]
    users[3].start()
    world.say(users[3], "/me")
    phantom.play_crime(world, users, group)
    assert len(world.table().people) == 4
    assert refused_calls(world) == []


def test_a_human_shinigami_is_waited_for_and_gets_the_console_again(world, friends):
    group, users = friends
    match = world.lobby(group, users, "/new deathnote 5m", computers=1)
    world.tap(users[0], group, "🍎")
    world.tap(users[0], group.find(button="▶️"), "▶️")
    group, users = switch(world, group, users, joined=True)
    arrive(world, users[1:])
    assert world.match().status == "paused"
    arrive(world, users[:1])
    assert world.match(match.code).status == "running" and users[0].find(button="💬")
    assert refused_calls(world) == []


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_practice_goes_on_at_start(world, friends, game):
    group, users = friends
    world.tap(users[0], users[0].last, data=f"practice:{game}:")
    group, users = switch(world, group, users)
    arrive(world, users[:1])
    assert world.match().status == "running" and dn.note_of(users[0])
    assert refused_calls(world) == []


def test_a_lobby_is_posted_again_with_its_seats(world, friends):
    group, users = friends
    match = world.lobby(group, users)
    group, users = switch(world, group, users, joined=True)
    arrive(world, users)
    world.tap(users[0], group, "Begin")
    assert len(world.table(match.code).people) == 4 and all(map(dn.note_of, users))
    assert refused_calls(world) == []


def test_a_match_to_which_nobody_comes_ends_after_a_week(world, friends):
    group, users = friends
    dn.begin(world, group, users)
    switch(world, group, users)
    world.jump(FIRST_WAIT_SECONDS - 60)
    world.advance(11)
    assert world.match().status == "paused"
    world.advance(60)
    assert world.match().status == "abandoned"


def test_a_group_that_is_lost_and_regained_meanwhile_does_not_end_the_wait(world, friends):
    group, users = friends
    dn.begin(world, group, users)
    group, users = switch(world, group, users, joined=True)
    for change in (group.remove_bot, group.add_bot):
        change()
        world.advance(11)
    assert world.match().status == "paused"
    arrive(world, users)
    assert (world.match().status, len(world.table().people)) == ("running", 4)


def test_the_new_bot_tells_a_blocked_group_why_it_will_not_play(world, friends):
    group, users = friends
    world.say(users[0], "/status", group)
    admission.block(Room.objects.get(chat_id=group.id))
    world.say(users[0], "/new", group)
    group, users = switch(world, group, users)
    group.add_bot(by=users[0])
    world.settle()
    assert group.find("has blocked this group")
