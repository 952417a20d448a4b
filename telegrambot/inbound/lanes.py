"""Keeps each sender's updates in order, so that a slow one holds up only its own sender."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from telegram import Bot, Update

from gamecore.db.transaction import DATABASE_OUTAGE
from telegrambot.handling.lookups import Lookup, look_up


def sender_of(update: Update) -> int:
    # All groups' anonymous admins share one account, so theirs is the chat that they write as.
    sender = (update.message and update.message.sender_chat) or update.effective_user
    return sender.id if sender else 0


@dataclass
class _Lane:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    arrived: int = 0
    left: int = 0
    outage: Exception | None = None
    # Each answer, with how many updates had arrived when Telegram was asked.
    found: dict[Lookup, tuple[int, bool | None]] = field(default_factory=dict)


@dataclass(frozen=True)
class PlaceInLane:
    _lane: _Lane
    _number: int

    async def look_up(self, bot: Bot, lookup: Lookup) -> bool | None:
        """An answer that was asked for after this update arrived is as fresh as a new one."""
        lane = self._lane
        if lookup not in lane.found or lane.found[lookup][0] < self._number:
            lane.found[lookup] = lane.arrived, await look_up(bot, lookup)
        return lane.found[lookup][1]


class Lanes:
    def __init__(self) -> None:
        self._lanes: dict[int, _Lane] = {}

    @asynccontextmanager
    async def enter(self, sender: int) -> AsyncIterator[PlaceInLane]:
        """A database outage also fails those that wait, which must not overtake this one."""
        lane = self._lanes.setdefault(sender, _Lane())
        lane.arrived += 1
        place = PlaceInLane(lane, lane.arrived)
        try:
            async with lane.lock:
                if lane.outage:
                    raise lane.outage
                yield place
        except DATABASE_OUTAGE as error:
            lane.outage = error
            raise
        finally:
            lane.left += 1
            if lane.left == lane.arrived:
                del self._lanes[sender]
