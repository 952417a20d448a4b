"""Plays Death Note under the Task Force rules, in any language."""

from gamecore.rules.deathnote import cast_for


def begin(world, group, users, command="/new 5m", *, cast=None, computers=0):
    """Seats get their characters as in `deathnote.begin`."""
    match = world.lobby(group, users, command, computers=computers)
    lobby = group.last
    world.tap(users[0], lobby, data=f"preset:{match.code}:taskforce")
    world.dice.rigged = [cast or cast_for(len(users) + computers)[:7]]
    world.tap(users[0], lobby, data=f"begin:{match.code}")
    return world.match(match.code)


def board(group):
    return group.find(button="↩️")


def accuse(world, group, accusers, accused):
    """Each taps the name on the board. Returns the last one's answer."""
    return [world.tap(user, board(group), f"👉 {accused.name}") for user in accusers][-1]


def say(world, group, user, topic, seat):
    """A question or a remark, without opening the menu."""
    code = world.match().code
    for data in (f"topic:{code}:{topic}", f"whom:{code}:{seat}"):
        world.tap(user, group.last, data=data)
