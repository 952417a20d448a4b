"""Plays Tricks and the Phantom through its buttons, in any language.

A move is made in private, or on the group's board if `group` is given.
"""

from gamecore.rules.base import Onlooker
from gamecore.rules.phantom import CARDS, Stage


def begin(world, group, users, command="/new phantom", *, deal=(), lead=0, target=None, **options):
    """`deal` is the top of the deck: each investigator's hand in turn, then the fourth persons."""
    match = world.lobby(group, users, command, **options)
    if target:
        world.tap(users[0], group.last, data=f"option:{match.code}:target:{target}")
    world.dice.rigged = [[lead], list(deal)]
    world.tap(users[0], group.last, data=f"begin:{match.code}")
    return world.match(match.code)


def view(world, viewer=Onlooker.ALL_SEEING, code=None):
    return world.table(code).view(viewer)


def table_in(chat):
    """The newest message with the game's buttons: a group's board, or a person's hand."""
    return next(
        message
        for message in reversed(chat.bot_messages)
        if any((button.callback_data or "").startswith("g:") for button in message.buttons)
    )


def press(world, user, ending, group=None):
    message = table_in(group or user)
    found = [b for b in message.buttons if (b.callback_data or "").endswith(f":{ending}")]
    assert found, f"{ending} is not among {message.labels}"
    return world.tap(user, message, found[0])


def discard(world, user, position=2, group=None):
    return press(world, user, f"discard:{position}", group)


def play(world, user, position, colour, group=None):
    return press(world, user, f"play:{position}:{colour}", group)


def guess(world, user, place, group=None):
    """A place is an investigator's number; the fourth person's is 3."""
    return press(world, user, f"guess:{place}", group)


def move(world, users, group=None, *, guesses=None, bluff="blue", code=None):
    """Whoever is due discards their last card, plays their first, or guesses `guesses[seat]`.

    `users` are in seat order. A computer player's move is waited for.
    """
    table = world.table(code)
    now = table.view(Onlooker.ALL_SEEING)
    owing = [seat.number for seat in table.owing]
    if not owing:
        return world.finish_phase(code)
    user = users[owing[0]]
    if now.stage is Stage.DISCARD:
        return discard(world, user, 2, group)
    if now.stage is Stage.PLAY:
        return play(world, user, 0, CARDS[now.hands[now.to_play].cards[0]].colour or bluff, group)
    return guess(world, user, guesses[owing[0]] if guesses else 0, group)


def play_crime(world, users, group=None, *, code=None, **choices):
    """Moves, as `move` makes them, up to and including the next reveal."""
    solved = len(view(world, code=code).crimes)
    while len(view(world, code=code).crimes) == solved:
        move(world, users, group, code=code, **choices)


def play_out(world, users, group=None, *, code=None, **choices):
    """To the end of the match. Begin it with `target=5` to keep that short."""
    while world.match(code).live:
        play_crime(world, users, group, code=code, **choices)
