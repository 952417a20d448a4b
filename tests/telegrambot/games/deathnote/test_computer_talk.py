"""When computer players speak, and when they keep quiet."""

from collections import Counter
from datetime import time
from itertools import pairwise
from unittest import mock

import pytest
from django.utils import timezone

from gamecore import games
from gamecore.actions.hosting import absences
from gamecore.actions.talk import computer_talk
from gamecore.actions.turns import speaking_times
from gamecore.ai.base import Speech, Topic
from gamecore.ai.deathnote import talk
from gamecore.ai.deathnote.reasons import Ground
from gamecore.models import Room, Seat
from gamecore.names import Manner
from gamecore.queries.claims import claims_of, talk_of, voice_of
from gamecore.rules.deathnote import accusation
from gamecore.table import locked_table
from tests.support import confinement
from tests.support import deathnote as dn
from tests.support.marks import thorough
from tests.support.secrecy import observe
from tests.telegrambot.games.deathnote.test_talk import open_menu, say

CAST = ["kira", "l", "near", "mello", "misa"]


def spoken(world, speech=None):
    """Each line of a computer player, as its entry and its voice."""
    lines = [(entry, voice_of(entry)) for entry in talk_of(world.match())]
    return [(entry, voice) for entry, voice in lines if voice and speech in (None, voice.speech)]


def alone(world, command="/new 5m", language="en", begin=dn.begin):
    group, users = world.friends(1, language)
    begin(world, group, users, command, computers=4, cast=CAST)
    return group, users[0]


def all_accuse(target):
    """Stands in for the computer players' choice. The target accuses nobody."""

    def choose(game, level, view, *more):
        return None if view.me.seat == target else accusation(view.me.seat, target)

    return mock.patch.object(games, "choose_side_move", choose)


@pytest.mark.parametrize("command", ["/new 30s", thorough("/new 10m"), "/new 1d"])
def test_with_few_people_somebody_speaks_in_the_first_twenty_seconds_of_a_turn(world, command):
    group, user = alone(world, command)
    world.advance(20)
    assert spoken(world)[0][1].greets and group.find("💬")
    dn.play_turn(world, [user])
    world.advance(20)
    entry, voice = spoken(world)[-1]
    assert entry.phase == 2 and not voice.greets


@pytest.mark.parametrize(("topic", "speech"), [("accuse", Speech.DENY), ("vouch", Speech.THANK)])
def test_it_replies_to_a_person_and_the_reply_is_no_claim(world, topic, speech):
    with mock.patch.object(speaking_times, "plan_remark"):
        group, user = alone(world)
    say(world, open_menu(world, group, user), user, topic, 2)
    world.advance(10)
    [(entry, voice)] = spoken(world)
    assert (entry.data["speaker"], voice.speech, voice.manner) == (2, speech, Manner.BLUNT)
    assert group.last.text.startswith(f"💬 🤖 Peach → {user.name}: “")
    assert len(claims_of(world.match())) == 1


def test_it_replies_once_to_an_accusation_on_the_board(world):
    with mock.patch.object(games, "choose_side_move", return_value=None):
        group, user = alone(world, begin=confinement.begin)
        for name in ("Peach", "Cookie", "Peach"):
            world.tap(user, confinement.board(group), name)
            world.advance(15)
    replies = [entry.data["speaker"] for entry, v in spoken(world, Speech.DENY) if v.about == 0]
    assert replies == [2, 3]


def test_its_accusation_is_put_into_words_and_its_talk_agrees_with_the_tally(world):
    with all_accuse(0), mock.patch.object(talk, "remark", return_value=(Topic.VOUCH, 0)):
        _group, user = alone(world, begin=confinement.begin)
        world.advance(150)
    assert [(voice.speech, voice.about) for _entry, voice in spoken(world)] == [(Speech.CONFINE, 0)]

    with (
        mock.patch.object(games, "choose_side_move", return_value=None),
        mock.patch.object(talk, "remark", return_value=(Topic.ACCUSE, 0)),
    ):
        dn.play_turn(world, [user])
        world.advance(20)
    assert {claim.topic for claim in claims_of(world.match())} == {Topic.SUSPECT}


@pytest.mark.parametrize(
    ("language", "fact"),
    [
        ("en", "Mina admitted to holding"),
        ("ko", "데스노트를 받았다고"),
        ("ja", "デスノートを持ったと"),
    ],
)
def test_it_gives_a_reason_from_what_was_said(world, language, fact):
    with mock.patch.object(talk, "remark", return_value=(Topic.ACCUSE, 0)):
        group, users = world.friends(2, language)
        dn.begin(world, group, users, "/new 5m", computers=3)
        say(world, open_menu(world, group, users[1]), users[1], "held", 0)
        world.tap(users[0], group.last, group.last.buttons[0])
        world.advance(20)
    assert spoken(world)[0][1].reason.ground == Ground.ADMITTED_A_NOTE
    assert group.find(fact)


def test_a_stand_in_is_polite_and_marked(world):
    group, users = world.friends(4)
    dn.begin(world, group, users, "/new 5m")
    with locked_table(pk=world.match().pk) as table:
        absences.withdraw(table, table.seats[1].player, Seat.Absence.LEFT)
    say(world, open_menu(world, group, users[0]), users[0], "accuse", 1)
    world.advance(10)
    assert spoken(world)[0][1].manner == Manner.POLITE
    assert group.last.text.startswith(f"💬 {users[1].name} 🤖 → ")


def test_they_are_silent_during_a_pause_and_talk_again_after_it(world):
    group, user = alone(world)
    menu = open_menu(world, group, user)
    say(world, menu, user, "held", 1)
    say(world, menu, user, "accuse", 2)
    world.say(user, "/pause", group)
    world.advance(90)
    assert world.match().status == "paused" and not spoken(world)

    world.say(user, "/resume", group)
    world.advance(20)
    assert "💬" in group.find("Did you hold").text
    assert any("question" not in entry.data for entry, _voice in spoken(world))


def test_they_are_silent_during_an_outage_and_do_not_all_speak_at_once_after_it(world):
    group, user = alone(world)
    menu = open_menu(world, group, user)
    for target in (1, 2):
        say(world, menu, user, "accuse", target)
    world.restart(down_for=60)
    back = timezone.now()
    world.advance(30)
    times = [entry.created_at for entry, _voice in spoken(world)]
    assert len(times) >= 2 and times[0] >= back
    assert all(b - a >= computer_talk.READING_TIME for a, b in pairwise(times))


def test_they_keep_the_quiet_hours(world):
    group, user = alone(world, "/new 1d")
    Room.objects.update(quiet_from=time(3), quiet_until=time(3, 5))
    say(world, open_menu(world, group, user), user, "held", 1)
    world.advance(295)
    assert not spoken(world)
    world.advance(620)
    assert "💬" in group.find("Did you hold").text
    assert any("question" not in entry.data for entry, _voice in spoken(world))


@pytest.mark.parametrize("people", [1, thorough(5)])
def test_twenty_players_neither_bury_the_board_nor_break_a_rate(world, people):
    group, users = world.friends(people)
    confinement.begin(world, group, users, "/new 60s", computers=20 - people)
    world.enforce_limits()
    for _turn in range(2):
        dn.play_turn(world, users)
        world.advance(2)  # Or the next turn would be tapped on a note that is about to go.

    unasked = Counter(
        entry.phase for entry, _voice in spoken(world) if "question" not in entry.data
    )
    assert 0 < max(unasked.values()) <= (4 if people == 1 else 3)
    assert group.find("💬") and group.find("turn 2 are in")
    assert [call for call in world.telegram.calls() if call.status != 200] == []


@pytest.mark.secrecy
def test_words_and_times_do_not_depend_on_characters_beyond_what_is_claimed(world):
    def scenario(world, cast):
        group, users = world.friends(1)
        confinement.begin(world, group, users, "/new 60s", cast=cast, computers=4)
        menu = open_menu(world, group, users[0])
        for topic, target in (("character", 1), ("accuse", 2), ("vouch", 3)):
            say(world, menu, users[0], topic, target)
        dn.play_turn(world, users)  # Nobody can be killed in the first turn.
        world.advance(50)
        heard.update(voice.speech for _entry, voice in spoken(world))
        heard.update("reason" for _entry, voice in spoken(world) if voice.reason)
        return [group]

    def remark(view, *more):
        return Topic.ACCUSE, view.me.seat - 1

    heard = set()
    with (
        all_accuse(0),
        mock.patch.object(talk, "answer", return_value="near"),
        mock.patch.object(talk, "remark", remark),
    ):
        first = observe(world, scenario, ["mello", "kira", "l", "near", "misa"])
        second = observe(world, scenario, ["mello", "l", "misa", "kira", "near"])
    assert first == second
    assert heard >= {Speech.CHARACTER, Speech.DENY, Speech.THANK, Speech.CONFINE, "reason"}
