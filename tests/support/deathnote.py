"""Plays Death Note through its buttons, in any language."""

from gamecore.rules.deathnote import cast_for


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


def offered(user):
    """The actions or targets on the note, as the ends of their buttons' data."""
    data = [button.callback_data or "" for button in note_of(user).buttons]
    return [item.split(":", 3)[3] for item in data if item.startswith("g:")]


def press(world, user, ending):
    note = note_of(user)
    found = [b for b in note.buttons if (b.callback_data or "").endswith(f":{ending}")]
    assert found, f"{ending} is not among {note.labels}"
    return world.tap(user, note, found[0])


def write(world, user, action="blank", target=None):
    tap = press(world, user, action)
    return tap if target is None else press(world, user, f"{action}:{target}")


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
