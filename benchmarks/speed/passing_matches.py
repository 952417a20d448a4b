"""Short matches from /new to the result, many at once, each with a new group and a new person."""

import time
from collections.abc import Iterator
from random import Random

from benchmarks.speed.plan import Invalid
from benchmarks.speed.rig import Rig, has_backlog, introduce
from benchmarks.speed.table_moves import next_move
from gamecore.db.transaction import writing
from gamecore.models import Match
from gamecore.table import Table
from telegrambot.emulator import Tap, User
from telegrambot.models import Outgoing
from tools.cluster import READING_SECONDS
from tools.drill.people import newest

AT_ONCE = 100
PHANTOM_EVERY = 10
OPTIONS = {"deathnote": {"max_turns": 1}, "phantom": {"target": 1}}
# Nothing is timed here, and the run is long, so it may share the machine with other work.
STUCK_SECONDS = 1800


def play(rig: Rig, count: int) -> None:
    """In rounds, in each of which every person taps once. Returns once all has been sent."""
    games = ["deathnote" if n % PHANTOM_EVERY else "phantom" for n in range(1, count + 1)]
    waiting = sorted(games)  # The long ones are taken first.
    playing: list[Iterator[Tap | None]] = []
    dice, ended_at = Random(count), time.monotonic()
    while waiting or playing or has_backlog():
        while waiting and len(playing) < AT_ONCE:
            playing.append(_match(rig, waiting.pop(), dice))
        taps = []
        for match in list(playing):
            try:
                taps.append(next(match))
            except StopIteration:
                playing.remove(match)
                ended_at = time.monotonic()
        for tap in filter(None, taps):
            tap.wait(STUCK_SECONDS)
        with writing():  # Nobody is watching, so an ending need not be paced.
            Outgoing.objects.filter(status="pending", pause__gt=0).update(pause=0)
        time.sleep(READING_SECONDS)
        if time.monotonic() - ended_at > STUCK_SECONDS:
            raise Invalid(f"{len(playing)} matches are stuck")
    rig.telegram.clear_calls()


def _match(rig: Rig, game: str, dice: Random) -> Iterator[Tap | None]:
    party = rig.party(1)
    (user,) = party.users
    with writing():
        room, _players = introduce(party, options=OPTIONS)
    user.say(f"/new@{rig.telegram.bot_username} {game} 55m", party.group)
    while not party.group.bot_messages:
        yield None
    code = Match.objects.get(room=room).code
    yield user.tap(party.group.last, data=f"bots:{code}:3")
    yield user.tap(party.group.last, data=f"begin:{code}")
    while not newest(user.bot_messages, "g"):
        yield None
    if game == "deathnote":
        yield _tap_in_private(user, f"g:{code}:1:blank")
        yield _tap_in_private(user, f"ready:{code}:1:1")
    while (table := Table(Match.objects.get(code=code))).match.live:
        yield _phantom_tap(user, table, dice) if game == "phantom" else None
    if table.match.status != Match.Status.ENDED:
        raise Invalid(f"A match is {table.match.status}")


def _phantom_tap(user: User, table: Table, dice: Random) -> Tap | None:
    move = next_move(table.match.code, dice) if table.owing else None
    return _tap_in_private(user, move.tap) if move else None


def _tap_in_private(user: User, data: str) -> Tap | None:
    prompt = newest(user.bot_messages, "g")
    return user.tap(prompt, data=data) if prompt else None
