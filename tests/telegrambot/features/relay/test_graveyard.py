"""Those who are out talk to each other, and nobody else can tell."""

import pytest

from gamecore.models import RelayLine
from tests.support import deathnote
from tests.support.chats import data_of
from tests.support.graveyard import KIRA, MELLO, MIKAMI, NEAR, L, heard, with_two_out
from tests.support.secrecy import observe


@pytest.mark.parametrize(("language", "title"), [("en", "Graveyard"), ("ko", "저승")])
def test_each_is_told_once_on_going_out_and_catches_up(world, language, title):
    _group, users = with_two_out(world, language)
    world.say(users[NEAR], "first!")
    deathnote.play_turn(world, users, {KIRA: ("kill", MIKAMI)})
    for seat, user in enumerate(users):
        told = [m for m in user.bot_messages if title in m.text and "300" in m.text]
        assert len(told) == (seat in (NEAR, MELLO, MIKAMI))
    assert users[MIKAMI].find("first!")


def chatter(world, talking):
    group, users = with_two_out(world)
    for user in (users[NEAR], users[MELLO]) if talking else ():
        world.say(user, "Mina is Kira")
    deathnote.play_turn(world, users)
    return [group, *(user for seat, user in enumerate(users) if seat not in (NEAR, MELLO))]


@pytest.mark.secrecy
def test_the_group_and_those_in_play_are_sent_the_same_whether_or_not_the_dead_talk(world):
    def in_words(talking):
        observe(world, lambda world: chats.extend(chatter(world, talking)) or [])
        seen = [(world.transcript(chat), len(world.telegram.calls(chat=chat))) for chat in chats]
        chats.clear()
        return seen

    chats = []
    assert in_words(talking=True) == in_words(talking=False)


@pytest.mark.secrecy
def test_somebody_in_play_or_away_from_their_seat_can_neither_write_nor_listen(world):
    group, users = with_two_out(world)
    code, away = world.match().code, users[MIKAMI]
    world.say(away, "/leave", group)
    world.tap(away, group.last, data=next(d for d in data_of(group.last) if d.endswith(":1")))
    assert world.table().seats[MIKAMI].absence
    for user in (users[L], away):
        world.say(user, "let me in")
        for data in (f"mute:{code}:graveyard:0", f"haunt:{code}:sure", f"watch:{code}:1"):
            world.advance(1)
            assert world.tap(user, user.last, data=data).alert
    world.say(users[NEAR], "psst")
    world.say(away, "/me")
    assert world.table().seats[MIKAMI].by_person
    assert [line.text for line in RelayLine.objects.all()] == ["psst"]
    assert not any(heard(world, user, "psst") for user in (users[L], away))


@pytest.mark.secrecy
def test_a_person_in_the_chair_hears_nothing(world):
    group, (ryuk, *users) = world.friends(8)
    match = world.lobby(group, [*users])
    world.tap(ryuk, group.last, data=f"chair:{match.code}")
    world.dice.rigged = [deathnote.cast_for(7)]
    world.tap(users[0], group.last, data=f"begin:{match.code}")
    for victim in (NEAR, MELLO):
        world.tap(ryuk, ryuk, "random")
        deathnote.write(world, users[KIRA], "kill", victim)
        world.tap(ryuk, ryuk.last, data=f"gather:{match.code}:{world.match().phase}:sure")
    assert users[MELLO].find("Graveyard")
    assert world.tap(ryuk, ryuk.last, data=f"haunt:{match.code}:sure").alert
    world.say(users[NEAR], "psst")
    assert heard(world, users[MELLO], "psst")
    assert not heard(world, ryuk, "psst")


def test_a_room_turns_it_off_at_once_and_on_again(world):
    group, users = with_two_out(world)
    world.say(users[0], "/settings", group)
    world.tap(users[0], group, "Graveyard chat: on")
    world.say(users[NEAR], "anybody?", reply_to=users[NEAR].find("Whatever you type"))
    assert "closed" in users[NEAR].last.text
    deathnote.play_turn(world, users, {KIRA: ("kill", MIKAMI)})
    assert not users[MIKAMI].find("Graveyard")
    world.tap(users[0], group, "Graveyard chat: off")
    deathnote.play_turn(world, users)
    assert users[MIKAMI].find("Graveyard")
    assert not RelayLine.objects.exists()


def test_the_only_person_among_computer_players_is_not_told_of_it(world):
    group, users = world.friends(1)
    deathnote.begin(world, group, users, computers=6, cast=deathnote.cast_for(7)[::-1])
    world.say(users[0], "hello?")
    assert "only read buttons" in users[0].last.text
