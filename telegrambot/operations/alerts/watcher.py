"""Looks for faults, tells the operators, and pings.

It needs none of the parts that it watches. Any process can be the watcher, it uses no Celery task,
and it calls Telegram itself, because the outbox needs a sender and a disk with room.
"""

import asyncio
import logging
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.conf import settings
from django.db import Error
from django.utils import translation
from telegram import Bot
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError

from gamecore.models import Player
from gamecore.site.languages import listed_language
from telegrambot.database.leadership import lead
from telegrambot.database.threads import in_database
from telegrambot.operations.alerts import faults, ping, symptoms
from telegrambot.operations.alerts.faults import Fault
from telegrambot.operations.alerts.ledger import Ledger
from telegrambot.operations.alerts.verdicts import Verdict
from telegrambot.outbound.failures import flood_wait
from telegrambot.racing import race
from telegrambot.steady_clock import SteadyClock
from telegrambot.text.catalogue import own_wording

logger = logging.getLogger(__name__)

LOOK_SECONDS = 10
# Also before the first, so that a Sasin which keeps crashing never pings.
LOOKS_A_PING = 6
DATABASE_PATIENCE_SECONDS = 10
# Telegram allows a burst of about this many in one chat.
MESSAGES_A_LOOK = 3
# Its own, so that it and the taps do not wait for each other.
THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="watcher")

Result = TypeVar("Result")


class Watcher:
    def __init__(self, bot: Bot, own_parts: Collection[str]) -> None:
        self._bot, self._own_parts = bot, own_parts
        self._ledger = Ledger()
        self._verdicts: dict[Fault, Verdict] = {}
        self._unpinged_looks = 0
        self._leading = False
        self._clock = SteadyClock()
        self._silent_until = 0.0
        self._ping_problem = ""

    async def run(self) -> None:
        await race(lead("watcher", self._term), self._keep_looking())

    async def _term(self) -> None:
        self._leading = True
        try:
            # At once, so that it knows the operators should the database fail in a moment.
            with suppress(Error, TimeoutError):
                await _in_database(self._ledger.load)
            await asyncio.Event().wait()
        finally:
            self._leading = False

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                if self._leading or await self._has_no_successor():
                    await self.look()
            except Exception:
                logger.exception("The look for faults failed")  # It must not stop the matches.

    async def _has_no_successor(self) -> bool:
        """Nobody leads while PostgreSQL is down, so the last watcher stays until it is back."""
        if not self._ledger.operators and not self._verdicts:
            return False
        try:
            await _in_database(self._ledger.load)
            await _in_database(self._ledger.save)
        except (Error, TimeoutError):
            return True
        if not self._leading and not self._ledger.unsaved:
            self._ledger, self._verdicts, self._unpinged_looks = Ledger(), {}, 0
        return False

    async def look(self) -> None:
        try:
            await _in_database(self._ledger.load)
            found = await _in_database(lambda: symptoms.look(self._own_parts))
        except (Error, TimeoutError) as error:
            found = symptoms.of_error(error)
        for fault in faults.ALL:
            verdict = self._verdicts.setdefault(fault, Verdict(fault.looks))
            if verdict.add(found.get(fault)):
                _log(fault, bool(verdict.stands))
        for operator in self._ledger.operators:
            await self._tell(operator)
        if self._ledger.unsaved:
            with suppress(TimeoutError):
                await _in_database(self._ledger.save)
        self._unpinged_looks += 1
        healthy = not any(fault.stops_play and is_there for fault, is_there in found.items())
        if settings.SASIN_PING_URL and healthy and self._unpinged_looks >= LOOKS_A_PING:
            self._unpinged_looks = 0
            await self._ping()

    async def _tell(self, operator: Player) -> None:
        news = [
            (fault, verdict.stands)
            for fault, verdict in self._verdicts.items()
            if verdict.stands is not None
            and verdict.stands != self._ledger.knows_of(operator, fault.name)
        ]
        for fault, stands in news[:MESSAGES_A_LOOK]:
            texts = _wordings(fault.raised if stands else fault.cleared, operator.language)
            if not await self._send(operator, texts, silent=not stands):
                return
            self._ledger.note(operator, fault.name, stands)

    async def _send(self, operator: Player, texts: list[str], *, silent: bool) -> bool:
        """Returns False if the next look should try again."""
        assert operator.telegram_id is not None
        if self._clock.now() < self._silent_until:
            return False
        try:
            await self._bot.initialize()  # A worker or beat has not needed Telegram before.
            await self._bot.send_message(
                operator.telegram_id, texts[0], parse_mode="HTML", disable_notification=silent
            )
        except (BadRequest, Forbidden) as error:
            if isinstance(error, BadRequest) and texts[1:]:
                return await self._send(operator, texts[1:], silent=silent)
            logger.warning("Telegram refused an operator's alert (%s)", error.message)
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                self._silent_until = self._clock.now() + flood_wait(error)
            return False
        return True

    async def _ping(self) -> None:
        before, self._ping_problem = self._ping_problem, await ping.call(settings.SASIN_PING_URL)
        if self._ping_problem and self._ping_problem != before:
            logger.warning("SASIN_PING_URL could not be pinged (%s)", self._ping_problem)


def _wordings(draw: Callable[[], object], language: str) -> list[str]:
    """The operator's own wording if there is one, and ours in case Telegram refuses that."""
    with translation.override(listed_language(language)):
        theirs = str(draw())
        with own_wording():
            return list(dict.fromkeys([theirs, str(draw())]))


def _log(fault: Fault, stands: bool) -> None:
    if stands:
        logger.warning("Alert: %s", fault.headline.format(part=fault.part))
    else:
        logger.info("Cleared: %s", fault.all_clear.format(part=fault.part))


async def _in_database(work: Callable[[], Result]) -> Result:
    return await asyncio.wait_for(in_database(work, on=THREAD), DATABASE_PATIENCE_SECONDS)
