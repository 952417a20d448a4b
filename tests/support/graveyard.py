"""A Death Note match in which some people are out already."""

from tests.support import deathnote

KIRA, L, NEAR, MELLO, MISA, MIKAMI = range(6)


def with_two_out(world, language="en", command="/new", **options):
    """Near and Mello are out, and turn 3 has begun. Returns the group and its seven players."""
    group, users = world.friends(7, language)
    kill_two(world, group, users, command, **options)
    return group, users


def kill_two(world, group, users, command="/new", **options):
    deathnote.begin(world, group, users, command, **options)
    for victim in (NEAR, MELLO):
        deathnote.play_turn(world, users, {KIRA: ("kill", victim)})
    assert set(range(len(users))) - set(world.table().phase.actors) == {NEAR, MELLO}


def heard(world, chat, words):
    """Whether any call for this chat has ever carried them."""
    return any(words in str(call.params) for call in world.telegram.calls(chat=chat))
