"""Questioning, between people and with computer players."""

from unittest import mock

import pytest

from gamecore import games
from gamecore.actions.hosting import absences
from gamecore.actions.turns import speaking_times
from gamecore.ai.base import Claim, Topic
from gamecore.models import Seat
from gamecore.queries.claims import claims_of
from gamecore.table import locked_table
from tests.support import deathnote as dn
from tests.support.marks import thorough
from tests.support.secrecy import observe


def open_menu(world, group, user):
    world.say(user, "/ask", group)
    return group.last


def say(world, menu, user, topic, target):
    code = world.match().code
    user.tap(menu, data=f"topic:{code}:{topic}")
    return world.tap(user, menu, data=f"whom:{code}:{target}")


@pytest.mark.parametrize(
    ("language", "button", "question", "lie"),
    [("en", "Question", "Who are you?", "Near"), ("ko", "심문", "정체가 뭐야?", "니아")],
)
def test_a_person_is_asked_and_lies(world, language, button, question, lie):
    group, users = world.friends(4, language)
    dn.begin(world, group, users)
    world.tap(users[1], group, button)
    menu = group.last
    world.tap(users[1], menu, question)
    world.tap(users[1], menu, users[0].name)
    asked = group.last
    assert asked.covered("text_mention") == [users[0].name]

    assert world.tap(users[2], asked, lie).alert
    world.tap(users[0], asked, lie)
    assert world.tap(users[0], asked, "L").alert
    assert lie in group.last.text and not group.last.buttons
    assert claims_of(world.match()) == [Claim(1, 0, Topic.CHARACTER, "near")]


def test_computer_players_answer_and_weigh_what_was_said(world):
    group, users = world.friends(1)
    dn.begin(world, group, users, computers=4)
    menu = open_menu(world, group, users[0])
    say(world, menu, users[0], "held", 2)
    say(world, menu, users[0], "accuse", 3)
    with mock.patch.object(games, "choose_move", wraps=games.choose_move) as choose:
        world.advance(5)

    assert "💬" in group.find("Did you hold").text
    assert Claim(1, 0, Topic.ACCUSE, 3) in choose.call_args.args[-1]
    assert (2, Topic.HELD) in [(claim.speaker, claim.topic) for claim in claims_of(world.match())]


@pytest.mark.parametrize("turns_later", [thorough(0), 1])
def test_an_open_question_follows_its_seat_between_person_and_computer(world, turns_later):
    group, users = world.friends(4)
    dn.begin(world, group, users)
    menu = open_menu(world, group, users[0])
    say(world, menu, users[0], "held", 1)
    for _turn in range(turns_later):
        dn.play_turn(world, users, {})

    def hand_over(step, *arguments):
        with locked_table(pk=world.match().pk) as table:
            step(table, table.seats[1].player, *arguments)
        world.advance(0)
        return group.find("Did you hold")

    assert not hand_over(absences.withdraw, Seat.Absence.LEFT).buttons
    assert hand_over(absences.take_up_seat).buttons
    hand_over(absences.withdraw, Seat.Absence.LEFT)
    world.advance(5)
    answers = [claim.speaker for claim in claims_of(world.match()) if claim.topic is Topic.HELD]
    assert answers == [1]


@pytest.mark.secrecy
def test_whether_and_when_computers_speak_does_not_depend_on_their_characters(world):
    def scenario(world, cast):
        group, users = world.friends(1)
        dn.begin(world, group, users, cast=cast, second=0, computers=4)
        menu = open_menu(world, group, users[0])
        for target in (1, 2):
            say(world, menu, users[0], "suspect", target)
        world.advance(100)
        spoken = world.match().timeline.filter(kind="claim")
        timings.append([(entry.created_at, entry.data["speaker"]) for entry in spoken])
        return []

    timings = []
    with mock.patch.object(speaking_times, "REMARK_CHANCE", 1):
        observe(world, scenario, ["mello", "kira", "l", "near", "misa"])
        observe(world, scenario, ["mello", "l", "misa", "kira", "near"])
    assert {speaker for _time, speaker in timings[0]} >= {1, 2}
    assert timings[0] == timings[1]


def test_players_who_are_out_take_no_part(world):
    group, users = world.friends(5)
    dn.begin(world, group, users)
    dn.play_turn(world, users, {0: ("kill", 4)})
    assert "You are out" in world.tap(users[4], group, "Question").text
    menu = open_menu(world, group, users[1])
    assert "still in play" in say(world, menu, users[1], "accuse", 4).text
    world.say(users[1], "/ask")
    assert "Send /ask in your match's group" in users[1].last.text


def test_a_player_cannot_say_the_same_twice_or_too_much(world):
    group, users = world.friends(4)
    dn.begin(world, group, users)
    menu = open_menu(world, group, users[0])
    assert not say(world, menu, users[0], "accuse", 1).alert
    assert "first" in world.tap(users[0], menu, users[1].name).text  # A double tap.
    assert world.tap(users[0], menu, "Vouch").text == "Now tap a name."
    assert "said already" in say(world, menu, users[0], "accuse", 1).text
    for target in (1, 2, 3):
        say(world, menu, users[0], "vouch", target)
    assert "4 times a turn" in say(world, menu, users[0], "held", 1).text
    assert len(claims_of(world.match())) == 4


def test_talk_never_crowds_out_the_match(world):
    group, users = world.friends(6)
    dn.begin(world, group, users, "/new 20s")
    menu = open_menu(world, group, users[0])
    world.enforce_limits()
    taps = []
    for second in range(19):
        speaker, topic = second % 6, ("accuse", "vouch", "held", "suspect")[second // 6]
        taps.append(say(world, menu, users[speaker], topic, (speaker + 1) % 6))
        world.advance(1)
    world.advance(2)

    assert any("talking at once" in tap.text for tap in taps)
    assert group.find("turn 1 are in") and group.find("Turn 2 of 20")
    assert {call.status for call in world.telegram.calls()} == {200}


@pytest.mark.secrecy
def test_a_persons_words_do_not_tell_how_often_others_have_tapped_ready(world):
    def scenario(world, ready):
        group, users = world.friends(4)
        dn.begin(world, group, users)
        for user in users[:ready]:
            dn.write(world, user)
            dn.ready(world, user)
        say(world, open_menu(world, group, users[2]), users[2], "vouch", 3)
        heard.append(group.find("💬").text)
        return []

    heard = []
    for ready in (0, 1):
        observe(world, scenario, ready)
    assert heard[0] == heard[1]
