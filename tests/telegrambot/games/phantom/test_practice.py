"""A match in the private chat, where the hand is the only table."""

import pytest

from gamecore.actions.turns import pauses
from gamecore.table import locked_table
from tests.support import phantom as ph
from tests.support.marks import thorough


def practise(world, language):
    user = world.person("Mina", language)
    world.dice.rigged = [[0], [1, 7]]
    world.say(user, "/practice phantom")
    return user


@pytest.mark.parametrize("language", ["en", thorough("ko"), thorough("ja")])
def test_there_is_one_table_at_the_bottom_with_a_hint_for_each_move(world, language):
    user, hints = practise(world, language), set()
    while not ph.view(world).crimes:
        assert [message.id for message in user.bot_messages if "🏅" in message.text] == [
            user.last.id
        ]
        assert ("💡" in user.last.text) == bool(world.table().owing)
        hints |= {line for line in user.last.text.splitlines() if "💡" in line}
        ph.move(world, [user])
    assert len(hints) == 2
    reveal, table = user.bot_messages[-2:]
    assert reveal.photo and reveal.text.startswith("🚨")
    assert table == ph.table_in(user)


def test_the_table_shows_a_pause(world):
    user = practise(world, "en")
    with locked_table(pk=world.match().pk) as table:
        pauses.take_break(table, 60)
    world.settle()
    assert "Paused" in ph.table_in(user).text
    assert "paused" in ph.play(world, user, 0, "red").text
