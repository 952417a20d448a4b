"""Handles and commits an update from either source, and then answers it if it is a tap."""

import logging
import time
from typing import Any

from telegram import Bot, CallbackQuery, Update
from telegram.error import TelegramError

from telegrambot.clock_steps import with_clock_check
from telegrambot.database.threads import in_database
from telegrambot.handling import Answer
from telegrambot.handling.lookups import LookupNeeded, LookupResults
from telegrambot.inbound.flood import RateLimit, TapRateLimits, refuse_tap
from telegrambot.inbound.lanes import Lanes, PlaceInLane, sender_of
from telegrambot.inbound.routing import is_private_content
from telegrambot.inbound.update_handler import UpdateHandler
from telegrambot.text import plain
from telegrambot.text.markup import ANSWER_LENGTH
from telegrambot.ui import start_url

logger = logging.getLogger(__name__)

ALLOWED_UPDATES = ("message", "callback_query", "my_chat_member", "chat_member")


class Dispatcher:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._handler = UpdateHandler(bot.username)
        self._lanes = Lanes()
        self._commands = RateLimit(burst=10, interval=3)
        self.taps = TapRateLimits()
        # An update that comes again after a database outage does not count against the limits.
        self._unfinished: set[int] = set()

    async def commit(self, update: Update) -> Answer:
        """Once this returns, the update may be confirmed. A database outage raises.

        Call it as soon as an update arrives: it waits only for its sender's earlier ones.
        """
        counts, arrived_at = update.update_id not in self._unfinished, time.time()
        if counts and self._is_excess_command(update):
            return Answer()
        self._unfinished.add(update.update_id)
        async with self._lanes.enter(sender_of(update)) as place:
            tap = update.callback_query if counts else None
            answer = await self._handle(update, arrived_at, place, tap)
        self._unfinished.discard(update.update_id)
        return answer

    async def _handle(
        self, update: Update, arrived_at: float, place: PlaceInLane, tap: CallbackQuery | None
    ) -> Answer:
        """`tap` is given if it counts against the rate limits."""
        looked_up: LookupResults = {}
        if tap and not self.taps.admits(tap) and (refusal := await _refuse(tap)):
            return refusal
        while True:
            try:
                return await in_database(
                    with_clock_check(self._handler.handle), update, looked_up, arrived_at
                )
            except LookupNeeded as needed:
                lookup = needed.lookup
            if tap and not self.taps.admits_look_up(tap) and (refusal := await _refuse(tap)):
                return refusal
            looked_up[lookup] = await place.look_up(self._bot, lookup)

    def answer_call(self, update: Update, answer: Answer) -> dict[str, Any] | None:
        """The arguments of answerCallbackQuery, if the update is a tap."""
        if update.callback_query is None:
            return None
        text = plain(answer.text)
        return {
            "callback_query_id": update.callback_query.id,
            "text": text if len(text) <= ANSWER_LENGTH else text[: ANSWER_LENGTH - 1] + "…",
            "show_alert": answer.alert,
            "url": start_url(self._bot.username, answer.start) if answer.start else None,
        }

    async def answer(self, update: Update, answer: Answer) -> None:
        if call := self.answer_call(update, answer):
            try:
                await self._bot.answer_callback_query(**call)
            except TelegramError as error:
                logger.debug("A tap could not be answered (%s)", type(error).__name__)

    def _is_excess_command(self, update: Update) -> bool:
        message = update.message
        if message is None or message.from_user is None:
            return False
        for_us = is_private_content(message) or (message.text or "").startswith("/")
        return for_us and not self._commands.admits(sender_of(update))


async def _refuse(tap: CallbackQuery) -> Answer | None:
    return await in_database(refuse_tap, tap.from_user)
