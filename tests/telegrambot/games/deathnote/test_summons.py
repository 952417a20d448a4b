"""The accused is called to answer; and what all the accusing costs, and could give away."""

import pytest

from gamecore.actions.talk.summons import MOST_IN_A_TURN
from gamecore.rules.deathnote import cast_for
from tests.support import confinement as cf
from tests.support import deathnote as dn
from tests.support.secrecy import observe

CALL = "you stand accused"


def calls(group):
    return [message for message in group.bot_messages if CALL in message.text]


def test_the_accused_is_asked_once_a_turn_and_something_new_the_next(world):
    group, users = world.friends(7)
    cf.begin(world, group, users)
    for accusers, expected in ((users[1:2], 0), (users[2:3], 1), (users[3:4], 1)):
        cf.accuse(world, group, accusers, users[0])
        world.advance(5)
        assert len(calls(group)) == expected
    assert "Mina, you stand accused by Joon, " in group.last.text
    assert group.last.covered("text_mention") == ["Mina"]
    world.tap(users[0], group.last, "Near")
    assert "Who are you?" in group.last.text and "Near" in group.last.text
    world.tap(users[3], group, "Withdraw")
    dn.play_turn(world, users)
    cf.accuse(world, group, users[1:3], users[0])
    world.advance(5)
    assert "Did you hold" in calls(group)[-1].text


def test_a_crowd_of_accusers_is_counted_and_not_listed(world):
    group, users = world.friends(7)
    cf.begin(world, group, users)
    cf.accuse(world, group, users[1:], users[0])
    world.advance(5)
    assert "Mina, you stand accused by 6 players." in group.last.text


def test_a_pause_puts_the_call_off_until_play_goes_on(world):
    group, users = world.friends(5)
    cf.begin(world, group, users)
    cf.accuse(world, group, users[1:3], users[0])
    world.say(users[0], "/pause", group)
    world.advance(30)
    assert world.match().status == "paused" and not calls(group)
    world.say(users[0], "/resume", group)
    world.advance(10)
    assert len(calls(group)) == 1


def test_a_slip_that_is_taken_back_calls_nobody(world):
    group, users = world.friends(5)
    cf.begin(world, group, users)
    cf.accuse(world, group, users[1:3], users[0])
    world.tap(users[2], group, "Withdraw")
    world.advance(10)
    assert not calls(group)


def test_a_crowd_that_keeps_changing_its_mind_does_not_flood_the_group(world):
    group, users = world.friends(7)
    cf.begin(world, group, users)
    for accused in users[2:] * 2:
        cf.accuse(world, group, users[:2], accused)
        world.advance(5)
    assert len(calls(group)) == MOST_IN_A_TURN


def test_a_computer_player_answers(world):
    group, users = world.friends(5)
    cf.begin(world, group, users, computers=1)
    for user in users:
        world.tap(user, cf.board(group), "👉 🤖")
    world.advance(10)
    assert "💬 🤖" in calls(group)[0].text


def test_twenty_players_accusing_at_once_keep_to_telegrams_rates(world):
    group, users = world.friends(20)
    cf.begin(world, group, users, "/new 2m")
    world.enforce_limits()
    for lap in range(3):
        for user in users[3:]:
            cf.accuse(world, group, [user], users[lap])
            world.advance(1)
    world.advance(30)
    assert f"⚠️ {users[2].name} 👈 17/" in cf.board(group).text and len(calls(group)) == 3
    world.advance_until(lambda: group.find("is confined, and"), 45)
    assert all(call.status == 200 for call in world.telegram.calls())


def test_a_burst_of_accusations_leaves_room_for_questions(world):
    group, users = world.friends(7)
    cf.begin(world, group, users)
    world.advance(60)
    world.enforce_limits()
    for accused in users[:2]:
        for user in users[2:]:
            cf.accuse(world, group, [user], accused)
            world.advance(2)
    cf.say(world, group, users[0], "held", 2)
    world.advance(6)
    assert group.find("Mina asks Sora") and "⚠️ Joon 👈 5/3" in cf.board(group).text


@pytest.mark.thorough
def test_a_whole_match_in_which_twenty_players_accuse_keeps_to_telegrams_rates(world):
    def wait_to_read(*texts):
        world.advance_until(lambda: all(map(group.find, texts)), 20)

    group, users = world.friends(20)
    world.keep_pauses()
    world.enforce_limits()
    code = world.lobby(group, users, "/new 1m").code
    world.advance(10)
    world.dice.rigged = [cast_for(7)]
    for data in (f"preset:{code}:taskforce", f"begin:{code}"):
        world.tap(users[0], group.find(button="Begin"), data=data)
        world.advance(2)
    for turn, victim in enumerate((None, 1, 2, 3), 1):
        world.advance_until(lambda: world.match().deadline and cf.board(group), 60)
        board, in_play = cf.board(group), world.table().phase.actors
        for accused in (19 - turn, 10 - turn):  # Everybody changes their mind once.
            for seat in in_play:
                users[seat].tap(board, data=f"g:{code}:{turn}:accuse:{accused}")
                if seat % 4 == 0:
                    world.advance(2)
            world.advance(5)
        assert len(world.table().view(0).accusations[-1]) >= len(in_play) - 1
        wait_to_read(f"⚠️ {users[accused].name} 👈", f"{users[accused].name}, {CALL}")
        assert world.match().phase == turn
        dn.play_turn(world, users, {0: ("kill", victim)} if victim else {})
        wait_to_read(f"turn {turn} are in")
    world.advance_until(lambda: all(user.find("🏁") for user in users), 120)
    assert world.match().ending == "kira_wins"
    assert {call.status for call in world.telegram.calls()} == {200}


@pytest.mark.secrecy
def test_accusing_and_confinement_look_the_same_whoever_is_kira(world):
    def scenario(world, cast):
        group, users = world.friends(5)
        cf.begin(world, group, users, "/new 1d", cast=cast)
        world.tap(users[1], users[1], "Accuse somebody")
        answers = [world.tap(users[1], users[1], "👉 Mina").text]
        world.say(users[2], "/accuse Mina", group)
        world.advance(5)
        world.tap(users[0], users[0].last, "No comment")
        dn.play_turn(world, users, second=3)
        world.tap(users[0], users[0], "Accuse somebody")
        answers.append(world.tap(users[0], users[0], "👉 Joon").text)
        note = dn.note_of(users[0])
        (hidden,) = note.covered("spoiler")
        times = [(call.time, call.method) for call in world.telegram.calls(chat=users[0])]
        assert "You are confined" in note.text.replace(hidden, "")
        open_to_a_neighbour.append(
            (answers, note.text.replace(hidden, "\n" * hidden.count("\n")), note.keyboard, times)
        )
        return [group, users[1]]

    open_to_a_neighbour, (kira, lawliet, near, mello, misa) = [], cast_for(5)
    one = observe(world, scenario, [kira, lawliet, near, mello, misa])
    other = observe(world, scenario, [near, lawliet, kira, mello, misa])
    assert one == other and open_to_a_neighbour[0] == open_to_a_neighbour[1]


@pytest.mark.secrecy
def test_a_forged_note_follows_an_accusation_and_a_confinement_as_the_real_one_does(world):
    group, users = world.friends(5)
    cf.begin(world, group, users)
    cf.accuse(world, group, users[2:], users[1])
    dn.play_turn(world, users)
    joon = users[1]
    for label in ("Forge", "Kira"):
        world.tap(joon, joon, label)
    cf.accuse(world, group, [joon], users[0])
    real, forged = (message for message in joon.bot_messages if "Your note" in message.text)
    assert real.labels == forged.labels and "👉 You accuse Mina · change" in forged.labels
    assert "You are confined" in forged.text and "keeps this Death Note" in forged.text
