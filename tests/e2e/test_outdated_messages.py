"""A message that is no longer true is changed or taken away."""

import time

import pytest

from tests.support import deathnote as dn
from tests.support import hosting, phantom
from tests.support import schedules as sc
from tests.support.chats import deadlines_in, offering
from tests.support.hosting import either_way


def shown_deadlines(party):
    chats = (party.group, *party.players)
    return {at for chat in chats for message in chat.bot_messages for at in deadlines_in(message)}


def test_me_leaves_one_note(world):
    party = hosting.begin(world)
    dn.write(world, party.host, "kill", 1)
    world.say(party.host, "/me")
    dn.write(world, party.host)
    (note,) = offering(party.host, "g")
    assert "Written: pass" in note.text and not party.host.find("kill Sora")


@either_way
def test_every_countdown_follows_the_deadline(world, game, language):
    party = hosting.begin(world, game, language, people=4)
    assert deadlines_in(party.host.last) == [party.match.deadline.timestamp()]
    for command in ("/extend", "/extend", "/collect", "/pause", "/resume"):
        world.advance(10)
        party.say(party.admin, command)
        deadline = party.match.deadline
        assert shown_deadlines(party) == ({deadline.timestamp()} if deadline else set())
    assert not offering(party.group, "resume")


def test_the_others_countdowns_stop_while_one_note_is_held_back(world):
    party = hosting.gather(world, people=4)
    world.faults.flood(100, chat=party.players[3], times=1)
    party.code = dn.begin(world, party.group, party.players).code
    world.advance(31)
    assert "clock stands" in dn.note_of(party.host).text and not shown_deadlines(party)
    world.advance(70)
    assert shown_deadlines(party) == {party.match.deadline.timestamp()}
    assert party.match.deadline.timestamp() >= time.time() + 179


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_a_reminder_goes_with_the_move(world, game):
    party = hosting.begin(world, game, people=4)
    world.advance_until(lambda: party.host.find("⏰"))
    if game == "deathnote":
        dn.write(world, party.host)
    else:
        phantom.move(world, party.players)
    assert not party.host.find("⏰")


@either_way
def test_a_lost_seat_takes_its_buttons_along_and_so_does_the_way_back(world, game, language):
    party = hosting.begin(world, game, language, people=4)
    party.walk_out(party.host)
    assert not offering(party.host, "g") and offering(party.host, "me")
    world.say(party.host, "/me")
    assert offering(party.host, "g") and not offering(party.host, "me")


@either_way
def test_no_move_and_no_countdown_outlives_its_match(world, game, language):
    party = hosting.begin(world, game, language, people=4)
    party.walk_out(party.players[3])
    party.say(party.players[1], "/leave")
    party.say(party.admin, "/pause")
    party.say(party.admin, "/abort")
    for chat in (party.group, *party.players):
        assert not [verb for verb in ("g", "ready", "me", "resume", "gone") if offering(chat, verb)]
    assert not shown_deadlines(party)


def test_a_question_that_can_no_longer_be_answered_goes(world):
    party = hosting.begin(world, people=6)
    party.say(party.host, "/ask")
    for name in (party.players[4].name, party.players[5].name, party.players[1].name):
        party.tap(party.host, "Who are you?")
        party.tap(party.host, name)
    world.tap(party.players[1], party.group.last, "No comment")
    assert len(offering(party.group, "answer")) == 2
    dn.play_turn(world, party.players, {0: ("kill", 4)})
    assert len(offering(party.group, "answer")) == 1
    dn.play_turn(world, party.players)
    assert not offering(party.group, "answer") and party.group.find("💬")


def test_a_request_to_confirm_goes_when_the_match_is_moved_or_begins(world):
    group, users = sc.friends(world, 4)
    match = sc.sign_up(world, group, users, "deathnote today 21:00")
    sc.confirm(world, users[:1], match)
    assert "You are in" in users[0].last.text and offering(users[1], "confirm")

    world.say(users[0], f"/schedule {match.code} today 23:00", group)
    assert not any(offering(chat, "confirm") for chat in (group, *users))
    sc.confirm(world, users, match)
    sc.wait_until(world, sc.at("01-04 23:00"))
    assert world.match().began_at
    assert not any(offering(c, verb) for c in (group, *users) for verb in ("confirm", "decline"))


def test_a_note_that_is_too_old_to_delete_says_that_it_is_out_of_date(world):
    party = hosting.begin(world, people=4, turn="3d")
    note = dn.note_of(party.host)
    world.finish_phase()
    old = party.host.message(note)
    assert (old.text, old.buttons) == ("This message is out of date.", [])


def test_open_questions_and_resume_move_to_the_supergroup(world):
    group, users = world.friends(4, supergroup=False)
    dn.begin(world, group, users)
    world.say(users[0], "/ask", group)
    for label in ("Who are you?", users[1].name):
        world.tap(users[0], group, label)
    world.say(users[0], "/pause", group)
    group.migrate()
    world.advance(1)
    world.tap(users[0], group, "Resume")
    world.tap(users[1], group, "No comment")
    assert group.find("💬 Joon") and world.match().status == "running"
