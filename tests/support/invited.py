"""Tables with no group, driven through their messages in any language."""

import re

from gamecore.rules.deathnote import cast_for
from tests.support.world import NAMES


def people(world, count, language="en"):
    return [world.person(name, language) for name in NAMES[language][:count]]


def invitation(host):
    return next(message for message in reversed(host.bot_messages) if "?start=in_" in message.text)


def link_of(host):
    return re.search(r"https://\S+", invitation(host).text)[0]


def come(world, user, link):
    user.open(link)
    world.settle()


def press(world, user, start):
    """Tap the newest button in their chat whose data starts like this."""
    for message in reversed(user.bot_messages):
        for button in message.buttons:
            if (button.callback_data or "").startswith(start):
                return world.tap(user, message, button)
    raise AssertionError(f"No button {start!r} in:\n{world.transcript(user)}")


def gather(world, users, command="/new"):
    """The first opens a table, and the others follow its link. Returns the match."""
    world.say(users[0], command)
    for user in users[1:]:
        come(world, user, link_of(users[0]))
    return world.match()


def begin_deathnote(world, users, command="/new", *, cast=None, second=3):
    """The seats get their characters as in `deathnote.begin`."""
    match = gather(world, users, command)
    world.dice.rigged = [cast or cast_for(len(users)), [second]]
    press(world, users[0], "begin:")
    return world.match(match.code)


def heard(user, words):
    return any(words in message.text for message in user.bot_messages)
