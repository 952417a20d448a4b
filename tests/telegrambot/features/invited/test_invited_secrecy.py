"""With no group, all goes through private chats. No secret may cross between them."""

import pytest

from gamecore.models import LobbyWatch
from gamecore.rules.deathnote import Character, cast_for
from tests.support import deathnote, phantom
from tests.support.invited import begin_deathnote, come, gather, heard, link_of, people, press
from tests.support.secrecy import observe

pytestmark = pytest.mark.secrecy


def test_a_players_chat_is_the_same_whoever_the_others_are(world, monkeypatch):
    monkeypatch.setattr("gamecore.actions.community.invited_rooms.new_key", lambda: "key")
    monkeypatch.setattr("gamecore.actions.community.rooms.clean_title", lambda title: "Table")

    def scenario(world, cast):
        users = people(world, 5)
        begin_deathnote(world, users, cast=cast)
        world.say(users[0], "I am not Kira")
        deathnote.play_turn(world, users, second=3)
        return [users[2]]

    cast = list(cast_for(5))
    assert cast[0] is Character.KIRA
    swapped = [cast[1], cast[0], *cast[2:]]
    assert observe(world, scenario, cast) == observe(world, scenario, swapped)


def test_a_watcher_and_the_dead_are_sent_the_same_whoever_kira_is(world, monkeypatch):
    monkeypatch.setattr("gamecore.actions.community.invited_rooms.new_key", lambda: "key")
    monkeypatch.setattr("gamecore.actions.community.rooms.clean_title", lambda title: "Table")

    def scenario(world, cast):
        *users, late = people(world, 7)
        gather(world, users)
        link, world.dice.rigged = link_of(users[0]), [cast, [3]]
        press(world, users[0], "begin:")
        come(world, late, link)
        deathnote.play_turn(world, users, {cast.index(Character.KIRA): ("kill", 2)}, second=3)
        press(world, late, "haunt:")
        world.advance(1)
        world.tap(late, late, "take no seat")
        world.say(users[2], "boo", reply_to=users[2].find("Whatever you type"))
        assert heard(late, "boo")
        return [late, users[2]]

    cast = list(cast_for(6))
    swapped = [cast[5], *cast[1:5], cast[0]]
    assert observe(world, scenario, cast) == observe(world, scenario, swapped)


def test_the_shinigamis_board_shows_no_more_than_anybody_elses(world):
    *users, shinigami = people(world, 5)
    gather(world, [*users, shinigami])
    press(world, shinigami, "chair:")
    press(world, users[0], "begin:")
    assert shinigami.find("Turn 1 of").text == users[0].find("Turn 1 of").text


def test_the_living_are_heard_by_all_and_the_dead_by_none_of_them(world):
    *users, late = people(world, 7)
    gather(world, users)
    link = link_of(users[0])
    world.say(users[4], "<b>hello</b>")
    assert all(heard(user, "Hana: <b>hello</b>") for user in users[:4])
    world.dice.rigged = [cast_for(6), [3]]
    press(world, users[0], "begin:")
    come(world, late, link)
    deathnote.play_turn(world, users, {0: ("kill", 2)})
    dead = users[2]

    world.say(users[1], "Who did that?")
    assert heard(dead, "Who did that?")
    assert heard(late, "Who did that?")
    code = world.match().code
    for outsider in (dead, late):
        world.say(outsider, "It was Mina", reply_to=outsider.find("Who did that?"))
        asked = world.say(outsider, "It was Mina")
        world.tap(outsider, outsider.last, data=f"relay:{asked.id}:{code}:table")
    assert not any(heard(user, "It was Mina") for user in users if user is not dead)


@pytest.mark.parametrize("begun", [False, True])
def test_a_matchs_code_lets_nobody_in(world, begun):
    host, stranger = people(world, 2)
    code = gather(world, [host]).code
    if begun:
        world.say(host, "/addbot 3")
        world.say(host, "/begin")
    menu = stranger.last
    for parameter in (
        f"join_{code}",
        f"table_{code}",
        f"watch_{code}",
        f"queue_{code}",
        f"in_{code}",
    ):
        stranger.start(parameter)
        world.settle()
    for data in ("join:{}", "status:{}", "invite:{}:link", "queue:{}:1", "watch:{}:1", "chair:{}"):
        world.tap(stranger, menu, data=data.format(code))
    world.say(host, "between us")

    assert len(world.table().people) == 1
    assert not LobbyWatch.objects.exists()
    assert not any(heard(stranger, words) for words in ("Mina", "between us", "?start=in_"))


def test_somebody_who_was_removed_neither_hears_nor_is_heard(world):
    host, friend, pest = people(world, 3)
    gather(world, [host, friend, pest])
    world.say(host, "before")
    world.say(host, "/kick Sora")
    world.say(host, "afterwards")
    world.say(pest, "let me in", reply_to=pest.find("before"))

    assert heard(friend, "afterwards")
    assert not heard(pest, "afterwards")
    assert not heard(friend, "let me in")


def test_a_phantom_players_chat_is_the_same_whatever_the_others_hold(world, monkeypatch):
    monkeypatch.setattr("gamecore.actions.community.rooms.clean_title", lambda title: "Table")

    def scenario(world, deal):
        users = people(world, 3)
        gather(world, users, "/new phantom")
        world.dice.rigged = [[0], deal]
        press(world, users[0], "begin:")
        for user in users:
            phantom.discard(world, user)
        return [users[2]]

    deal = [2, 3, 4, 5, 6, 7, 8, 9, 10]
    swapped = [*deal[3:6], *deal[:3], *deal[6:]]
    assert observe(world, scenario, deal) == observe(world, scenario, swapped)
