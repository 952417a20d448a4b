"""A table with no group: its link, its host, its limits, and whole matches at it."""

import pytest

from gamecore.actions.community import invited_rooms
from gamecore.models import Invitee, Match, Result, Room
from telegrambot.operations import bot_switch
from tests.support import deathnote, phantom
from tests.support.invited import (
    begin_deathnote,
    come,
    gather,
    heard,
    invitation,
    link_of,
    people,
    press,
)


def seated(world):
    return [seat.label for seat in world.table().people]


def test_a_newcomer_comes_by_the_link_and_reads_the_lobby_in_their_language(world):
    host = world.person("Mina")
    world.tap(host, host, "no group needed")
    press(world, host, "host:phantom:0")
    friend = world.person("서연", "ko", started=False)
    come(world, friend, link_of(host))

    assert seated(world) == ["Mina", "서연"]
    assert heard(host, "Players: 2/4")
    assert "2/4" in friend.last.text
    assert "테이블의 모두" in friend.last.text
    assert not heard(friend, "?start=in_")


def test_practice_and_groups_are_one_tap_from_the_invitation(world):
    (host,) = people(world, 1)
    world.say(host, "/new")
    assert "Add me to a group" in invitation(host).labels
    world.tap(host, invitation(host), "Practise alone")
    press(world, host, "practice:phantom")
    assert world.match().room.private


def test_the_phantom_to_its_end_and_a_rematch_by_the_same_link(world):
    *users, late = people(world, 3)
    match = gather(world, users, "/new phantom")
    link = link_of(users[0])
    world.tap(users[1], users[1].last, data=f"option:{match.code}:target:5")
    world.say(users[1], "/begin")
    phantom.play_out(world, users)
    assert all("🏆" in user.last.text for user in users)
    assert Result.objects.count() == 2

    press(world, users[1], "rematch:")
    come(world, late, link)
    assert world.match().room == match.room
    assert sorted(seated(world)) == ["Joon", "Mina", "Sora"]
    assert link_of(users[1]) == link


@pytest.mark.parametrize("command", ["/new", "/new 24h"])
def test_death_note_to_its_end_with_a_restart(world, command):
    users = people(world, 4)
    match = begin_deathnote(world, users, command)
    assert match.slow == ("24h" in command)
    assert not heard(users[0], "?start=in_")
    world.restart(down_for=5)
    deathnote.play_turn(world, users, {3: ("kill", 0)})
    assert all(heard(user, "Kira was Mina") for user in users)


def test_questions_and_accusations_reach_everybody(world):
    users = people(world, 4)
    match = gather(world, users)
    world.tap(users[0], users[0].find(button="Begin"), data=f"preset:{match.code}:taskforce")
    world.say(users[0], "/addbot 2")
    press(world, users[0], "begin:")

    world.say(users[1], "/ask")
    assert not users[2].find(button="Vouch")
    press(world, users[1], "topic:")
    press(world, users[1], f"whom:{match.code}:2")
    press(world, users[2], "answer:")
    assert world.match().timeline.filter(kind="claim").exists()
    assert users[3].last.text == users[0].last.text

    world.say(users[1], "/accuse Theo")
    assert world.table().view(0).tally == {3: (1,)}


def test_in_play_a_removal_is_voted_on_in_every_chat(world):
    users = people(world, 4)
    begin_deathnote(world, users)
    world.say(users[0], "/kick Theo")
    for user in users[1:3]:
        if world.match().votes.filter(status="open").exists():
            press(world, user, "vote:")
    assert seated(world) == ["Mina", "Joon", "Sora"]

    before = len(users[3].bot_messages)
    deathnote.play_turn(world, users)
    assert len(users[3].bot_messages) <= before


def test_somebody_whom_the_host_removes_is_out_for_good(world):
    host, friend, pest = people(world, 3)
    match = gather(world, [host, friend, pest])
    world.say(friend, "/kick Sora")
    assert len(seated(world)) == 3

    world.tap(host, invitation(host), "Remove a player")
    world.tap(host, host.last, "Sora")
    world.tap(host, host.last, "Remove Sora")
    assert not heard(pest, "Players:")
    press(world, host, "link:")
    world.advance(10)
    come(world, pest, link_of(host))
    assert "removed from that table" in pest.last.text
    pest.start(f"join_{match.code}")
    world.settle()
    assert seated(world) == ["Mina", "Joon"]


def test_a_new_link_ends_the_old_one_and_shuts_out_who_has_no_seat(world):
    host, leaver, late = people(world, 3)
    match = gather(world, [host, leaver])
    old, button = link_of(host), invitation(host).button("New link").callback_data
    press(world, leaver, "leave:")
    for _twice in range(2):
        tap = world.tap(host, invitation(host), data=button)
    assert "from earlier" in tap.text

    come(world, late, old)
    assert "no longer works" in late.last.text
    leaver.start(f"join_{match.code}")
    world.settle()
    assert "by invitation" in leaver.last.text
    come(world, late, link_of(host))
    assert seated(world) == ["Mina", "Sora"]


@pytest.mark.parametrize("how", ["leave", "block", "forgetme"])
def test_a_host_who_goes_passes_the_table_and_its_link_on(world, how):
    host, friend = people(world, 2)
    gather(world, [host, friend])
    link = link_of(host)
    if how == "block":
        host.block()
        world.settle()
    else:
        world.say(host, f"/{how}")
    if how == "forgetme":
        world.tap(host, host.last, next(b for b in host.last.buttons if b.style == "danger"))
        assert Invitee.objects.count() == 1

    assert world.match().host.name == "Joon"
    assert link_of(friend) == link


def test_whoever_comes_late_watches_and_is_seated_next_time(world):
    *users, late = people(world, 5)
    gather(world, users)
    link = link_of(users[0])
    world.dice.rigged = [deathnote.cast_for(4), [3]]
    press(world, users[0], "begin:")
    come(world, late, link)
    assert heard(late, "Turn 1")
    assert heard(late, "in the queue")

    deathnote.play_turn(world, users, {3: ("kill", 0)})
    press(world, users[0], "rematch:")
    assert "Hana" in seated(world)


def test_a_fifth_friend_gets_the_first_seat_that_is_given_up(world):
    users = people(world, 5)
    gather(world, users, "/new phantom")
    assert heard(users[4], "table is full")
    press(world, users[1], "leave:")
    assert seated(world) == ["Mina", "Sora", "Theo", "Hana"]


def test_new_again_changes_the_open_lobby_and_keeps_its_people(world):
    users = people(world, 2)
    match = gather(world, users)
    world.say(users[0], "/new")
    world.say(users[0], "/new phantom")
    press(world, users[0], f"invite:{match.code}:games")
    press(world, users[0], "host:phantom:86400")

    (only,) = Match.objects.all()
    assert (only.game, only.slow) == ("phantom", True)
    assert seated(world) == ["Mina", "Joon"]
    assert sum("Players:" in message.text for message in users[0].bot_messages) == 1
    assert heard(users[1], "Players: 2/4")


def test_settings_are_the_hosts_and_reach_the_lobby_and_their_next_table(world):
    host, friend = people(world, 2)
    gather(world, [host, friend])
    world.tap(host, invitation(host), "Settings")
    menu = host.last
    world.tap(host, menu, data="settings:deathnote")
    world.tap(host, host.last, data="set_length:deathnote:300")
    world.tap(host, host.last, data="zone")
    world.say(host, "Paris", reply_to=host.last)
    assert world.match().turn_seconds == 300

    world.tap(friend, friend.last, data="set_length:deathnote:30")
    assert world.match().turn_seconds == 300
    world.say(host, "/new 24h")
    assert [room.time_zone for room in Room.objects.filter(private=False)] == ["Europe/Paris"] * 2


def test_the_limits_on_tables_are_told(world, monkeypatch):
    (host,) = people(world, 1)
    for _each in range(invited_rooms.MAX_OPEN + 1):
        world.advance(60)
        world.say(host, "/new 24h")
    assert "3 tables at a time" in host.last.text
    assert Room.objects.filter(private=False).count() == invited_rooms.MAX_OPEN

    monkeypatch.setattr(invited_rooms, "MAX_A_DAY", invited_rooms.MAX_OPEN)
    world.say(host, f"/abort {world.match().code}")
    world.say(host, "/new")
    assert "3 tables a day" in host.last.text


def test_a_link_outlasts_its_lobby_by_a_day(world):
    host, early, late = people(world, 3)
    gather(world, [host])
    link = link_of(host)
    world.advance(3 * 3600)
    come(world, early, link)
    assert "No lobby is open" in early.last.text

    world.advance(24 * 3600)
    come(world, late, link)
    assert "no longer works" in late.last.text


def test_status_brings_the_table_down_in_one_chat_only(world):
    users = people(world, 4)
    begin_deathnote(world, users)
    others = world.telegram.calls(chat=users[0])
    world.say(users[1], "/status")
    assert "Turn 1" in users[1].bot_messages[-2].text
    assert users[1].last == deathnote.note_of(users[1])
    assert world.telegram.calls(chat=users[0]) == others
    assert "Written" in (deathnote.write(world, users[1]) and users[1].last.text)


def test_a_reply_to_the_lobby_is_talk_and_the_talk_outlasts_the_match(world):
    users = people(world, 4)
    gather(world, users)
    world.say(users[1], "ready when you are", reply_to=users[1].last)
    assert heard(users[0], "Joon: ready when you are")

    world.dice.rigged = [deathnote.cast_for(4), [3]]
    press(world, users[0], "begin:")
    deathnote.play_turn(world, users, {3: ("kill", 0)})
    world.say(users[0], "one more")
    assert heard(users[3], "Mina: one more")


def test_the_match_waits_for_its_people_after_a_change_of_bot(world):
    first_update_id = world.telegram.state.next_update_id
    begin_deathnote(world, people(world, 4))
    world.telegram.reset()
    world.telegram.restart_update_ids(first_update_id)
    bot_switch.switch(2, [])
    world.restart(down_for=60)
    assert world.match().status == "paused"

    users = people(world, 4)
    world.advance(61)
    assert world.match().status == "running"
    assert all(heard(user, "Turn 1 of") and deathnote.note_of(user) for user in users)
