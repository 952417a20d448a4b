"""Plays Death Note through its buttons, in any language."""

from gamecore.rules.deathnote import cast_for
from telegrambot.games.deathnote.words import VERBS
from tests.support.chats import data_of


def begin(world, group, users, command="/new", *, cast=None, second=None, computers=0, **options):
    """Seats get Kira, L, Near, Mello, Misa, Mikami and Burned Mello in that order by default.

    `second` gets the second Death Note in turn 1.
    """
    world.dice.rigged = [cast or cast_for(len(users) + computers)]
    if second is not None:
        world.dice.rigged.append([second])
    return world.begin(group, users, command, computers=computers, **options)


def note_of(user):
    """The newest message with a note's buttons."""
    return next(
        message
        for message in reversed(user.bot_messages)
        if any((button.callback_data or "").startswith("g:") for button in message.buttons)
    )


def press(world, user, ending):
    note = note_of(user)
    found = [b for b in note.buttons if (b.callback_data or "").endswith(f":{ending}")]
    assert found, f"{ending} is not among {note.labels}"
    return world.tap(user, note, found[0])


def write(world, user, action="blank", target=None):
    """On the keypad, with the switch turned if the note says that a name means something else."""
    if target is None:
        return press(world, user, action)
    if any(data.endswith(f":{action}") for data in data_of(note_of(user))):
        press(world, user, action)  # On a note from 1.0.0, which then gets the keypad.
    second = any(data.endswith("switch:0") for data in data_of(note_of(user)))
    if meaning(user) != action:
        second = not second
        press(world, user, f"switch:{second:d}")
    assert meaning(user) == action, note_of(user).text
    return press(world, user, f"name:{target}:{second:d}")


def meaning(user):
    """The action that a name stands for, as the hidden text says it in any language."""
    bold = " ".join(note_of(user).covered("bold"))
    return next(action for action, verb in VERBS.items() if verb.name.split()[0] in bold)


def ready(world, user):
    note = note_of(user)
    button = next(b for b in note.buttons if (b.callback_data or "").startswith("ready:"))
    return world.tap(user, note, button)


def play_turn(world, users, notes=None, *, second=None):
    """`notes` maps a seat to (action, target); everyone else in play passes. Then the deadline.

    `second` gets the second Death Note of the turn after.
    """
    table = world.table()
    button = f"g:{table.match.code}:{table.match.phase}"
    for seat, user in enumerate(users):
        if seat in table.phase.actors and table.seats[seat].by_person:
            note = (notes or {}).get(seat, ("blank",))
            user.tap(note_of(user), data=":".join(map(str, (button, *note))))
    world.settle()
    if second is not None:
        world.dice.rigged.append([second])
    world.finish_phase()
