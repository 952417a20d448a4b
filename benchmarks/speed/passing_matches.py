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
from telegrambot.emulator import Tap
from telegrambot.models import Outgoing
from tools.cluster import READING_SECONDS
from tools.drill.people import newest

AT_ONCE = 100
PHANTOM_EVERY = 10
OPTIONS = {"deathnote": {"max_turns": 1}, "phantom": {"target": 1}}
# Nothing is timed here, and the run is long, so it may share the machine with other work.
STUCK_SECONDS = 1800
ANSWER_SECONDS = 60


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
        give_up_at = time.monotonic() + ANSWER_SECONDS
        for tap in filter(None, taps):
            tap.done.wait(max(give_up_at - time.monotonic(), 0))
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
    while (table := Table(Match.objects.get(room=room))).match.live:
        # From what is stored, so that a tap which expired on a busy machine is made again.
        in_lobby = table.match.status == Match.Status.LOBBY
        message = party.group.last if in_lobby else newest(user.bot_messages, "g")
        data = _next_tap(table, dice)
        yield user.tap(message, data=data) if message and data else None
    if table.match.began_at is None:  # The lobby has expired meanwhile.
        yield from _match(rig, game, dice)
    elif table.match.status != Match.Status.ENDED:
        raise Invalid(f"A match is {table.match.status}")


def _next_tap(table: Table, dice: Random) -> str | None:
    match = table.match
    if match.status == Match.Status.LOBBY:
        return f"begin:{match.code}" if len(table.seats) > 1 else f"bots:{match.code}:3"
    if match.game == "phantom":
        move = next_move(match.code, dice) if table.owing else None
        return move.tap if move else None
    if table.owing:
        return f"g:{match.code}:1:blank"
    return None if table.people[0].ready_phase else f"ready:{match.code}:1:1"
