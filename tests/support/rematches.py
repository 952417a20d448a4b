"""A match that is played to its end, and a look at the lobby that follows it."""

from tests.support import deathnote, hosting, phantom
from tests.support.fingers import READING_SECONDS


def finish(party):
    """In Death Note the first seat is Kira, who writes their own name."""
    world = party.world
    if party.match.game == "deathnote":
        deathnote.play_turn(world, party.players, {0: ("kill", 0)})
    else:
        phantom.play_out(world, party.players, code=party.code)
    assert party.match.status == "ended"
    world.advance(READING_SECONDS)
    return party


def begin(world, game="deathnote", language="en", *, people=4, computers=0, turn="2m"):
    party = hosting.gather(world, language, people)
    start, more = (deathnote.begin, {}) if game == "deathnote" else (phantom.begin, {"target": 5})
    command = f"/new {game} {turn}"
    party.code = start(world, party.group, party.players, command, computers=computers, **more).code
    return party


def played(*arguments, **options):
    return finish(begin(*arguments, **options))


def rematch(party, user=None, label="🔁"):
    party.tap(user or party.host, label)
    party.code = party.world.match().code
    party.world.advance(READING_SECONDS)
    return party.match


def newcomer(party, name, **options):
    user = party.world.person(name, party.language, **options)
    user.join(party.group)
    party.world.settle()
    return user


def seated(party):
    """The people's names in seat order, and how many computer players there are."""
    seats = party.world.table(party.code).seats
    return [seat.label for seat in seats if seat.player], sum(not seat.player for seat in seats)


def names(*users):
    return [user.name for user in users]
