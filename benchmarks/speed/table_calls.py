"""How many calls to Telegram a turn of Death Note costs when seven play it at the live table."""

import asyncio
from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.speed.open_tables import opened
from benchmarks.speed.plan import Row
from benchmarks.speed.rig import Rig
from benchmarks.speed.table_moves import QUESTIONS_A_TURN, next_move
from benchmarks.speed.table_seatings import Seating, new_match
from gamecore.models import Match
from gamecore.table import Table

PEOPLE = 7
MOST_CALLS = 18


def rows(rig: Rig, dice: Random) -> Iterator[Row]:
    calls, story = _first_turn(rig, dice, begun=False)
    yield Row("calls for a turn of 7", story, f"at most {MOST_CALLS}", calls <= MOST_CALLS)
    _calls, story = _first_turn(rig, dice, begun=True)
    yield Row("calls for a turn of 7 whose notes came to the chat first", story)


def count(rig: Rig, seatings: Sequence[Seating]) -> int:
    """Of every kind, deletions too. Only the polling and other matches' calls are left out."""
    chats = {None, *(chat for seating in seatings for chat in seating.chats)}
    calls = [call for call in rig.telegram.calls() if call.method != "getUpdates"]
    return sum(call.chat_id in chats for call in calls)


def _first_turn(rig: Rig, dice: Random, *, begun: bool) -> tuple[int, str]:
    """Of a match that outlasts it, since an ending has messages of its own."""
    while True:
        seating = new_match(rig, "deathnote", PEOPLE, begun=begun)
        rig.wait_for_outbox()
        asyncio.run(_play_turn(rig, seating, dice, begun=begun))
        table = Table(Match.objects.get(code=seating.code))
        if table.match.live:
            calls = count(rig, [seating])
            out = sum(not table.in_play(seat) for seat in table.seats)
            return calls, f"{calls}, with {QUESTIONS_A_TURN} questions answered and {out} going out"


async def _play_turn(rig: Rig, seating: Seating, dice: Random, *, begun: bool) -> None:
    """Each move waits for the last one's messages, so that no two edits are merged."""
    async with opened(rig.port, [seating]) as (match,):
        if not begun:
            await match.pages[0].post(f"begin:{match.code}")
        await asyncio.to_thread(rig.wait_for_outbox)
        rig.telegram.clear_calls()
        while move := await asyncio.to_thread(next_move, match.code, dice):
            await match.make(move)
            await asyncio.to_thread(rig.wait_for_outbox)
            if move.collects:
                break
