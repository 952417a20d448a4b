"""In a slow match, a question also reaches its target in private."""

import pytest

from gamecore.rules.deathnote import cast_for
from tests.support import deathnote as dn
from tests.support.confinement import say
from tests.support.secrecy import observe

TITLE = "A question for you"


@pytest.mark.parametrize("in_private", [True, False])
def test_it_is_answered_in_either_chat_and_then_goes(world, in_private):
    group, (mina, joon, *others) = world.friends(4)
    dn.begin(world, group, [mina, joon, *others], "/new 1d")
    say(world, group, mina, "character", 1)
    assert "Mina asks Joon" in joon.find(TITLE).text
    assert not any(user.find(TITLE) for user in (mina, *others))
    world.tap(joon, joon.last if in_private else group.last, "Near")
    assert "Near" in group.find("Mina asks Joon").text and not group.last.buttons
    assert not joon.find(TITLE)


def test_it_goes_with_the_one_in_the_group_and_nobody_else_can_answer(world):
    group, users = world.friends(4)
    dn.begin(world, group, users, "/new 1d")
    say(world, group, users[0], "held", 1)
    data = users[1].last.buttons[0].callback_data
    assert "somebody else" in world.tap(users[2], users[2].last, data=data).text
    dn.play_turn(world, users)
    assert users[1].find(TITLE)
    dn.play_turn(world, users)
    assert not users[1].find(TITLE) and not group.find("Mina asks")


def test_a_quick_match_keeps_its_questions_in_the_group(world):
    group, users = world.friends(4)
    dn.begin(world, group, users, "/new 5m")
    say(world, group, users[0], "held", 1)
    assert not users[1].find(TITLE)


@pytest.mark.secrecy
def test_every_character_is_asked_alike(world):
    def scenario(world, cast):
        group, users = world.friends(4)
        dn.begin(world, group, users, "/new 1d", cast=cast)
        world.advance(60)
        for topic in ("character", "held", "suspect"):
            say(world, group, users[1], topic, 0)
        asked.append([(each.date, each.text, each.keyboard) for each in users[0].bot_messages[-3:]])
        world.tap(users[0], users[0], "No comment")
        return [group]

    asked, cast = [], cast_for(4)
    assert observe(world, scenario, cast) == observe(world, scenario, cast[::-1])
    assert asked[0] == asked[1] and all(TITLE in text for _date, text, _keyboard in asked[0])
