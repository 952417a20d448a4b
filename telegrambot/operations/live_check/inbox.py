"""Reads the bot's updates without taking any from real players.

Telegram forgets an update only once a later offset confirms it. The offset stops at the first
update that is not the check's, so that one and all after it stay for Sasin.
"""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from telegrambot.client.bot import unparsed_updates
from telegrambot.inbound.dispatcher import ALLOWED_UPDATES
from telegrambot.operations.live_check.terminal import Stopped
from telegrambot.outbound.failures import flood_wait

# The most that Telegram shows beyond the offset.
WINDOW = 100
POLL_SECONDS = 2
# A poll returns at once while an unconfirmed update waits.
PAUSE_SECONDS = 0.5


class Inbox:
    def __init__(self, bot: Bot) -> None:
        self.mark = f"check{secrets.token_hex(4)}"
        """In each link and button, so that only the operator can become the check's partner."""
        self.operator_id: int | None = None
        self.group_ids: set[int] = set()
        self.updates: list[Update] = []
        self._bot = bot
        self._offset: int | None = None
        self._seen: set[int] = set()
        self._unconfirmed: dict[int, Update | None] = {}

    @property
    def left_for_sasin(self) -> int:
        return sum(not self._is_ours(update) for update in self._unconfirmed.values())

    def from_now(self, wanted: Callable[[Update], object]) -> Callable[[], Update | None]:
        """A function that gives the first such update to come after this moment, if any has."""
        start = len(self.updates)
        return lambda: next(filter(wanted, self.updates[start:]), None)

    async def keep_reading(self) -> None:
        while True:
            try:
                await self._read(POLL_SECONDS)
            except Conflict:
                raise Stopped("another program began to take this bot's updates") from None
            except InvalidToken:
                raise Stopped("Telegram no longer accepts the token") from None
            except RetryAfter as error:
                await asyncio.sleep(flood_wait(error))
            except TelegramError:
                pass  # The step that waits for an update has its own time limit.
            if len(self._unconfirmed) >= WINDOW:
                raise Stopped(f"{WINDOW} updates are waiting for Sasin")
            await asyncio.sleep(PAUSE_SECONDS)

    async def close(self) -> None:
        """Fetches the check's last updates, and then confirms them."""
        await self._read(0)
        await self._read(0)

    async def _read(self, seconds: int) -> None:
        for update_id, update in list(self._unconfirmed.items()):
            if not self._is_ours(update):
                break
            self._offset = update_id + 1
        batch = await unparsed_updates(
            self._bot, seconds, offset=self._offset, allowed_updates=ALLOWED_UPDATES
        )
        self._offset = None  # It is used once, because Telegram's next id may be lower.
        self._unconfirmed = {raw["update_id"]: self._parse(raw) for raw in batch}
        for update_id, update in self._unconfirmed.items():
            if update and update_id not in self._seen:
                self._seen.add(update_id)
                self.updates.append(update)

    def _parse(self, raw: dict[str, Any]) -> Update | None:
        with suppress(Exception):  # The library's errors for a missing field are of any kind.
            return Update.de_json(raw, self._bot)
        return None

    def _is_ours(self, update: Update | None) -> bool:
        if update is None:
            return False
        if update.callback_query:
            return self.mark in (update.callback_query.data or "")
        message, chat, user = update.message, update.effective_chat, update.effective_user
        if message and self.mark in (message.text or ""):
            return True
        # An anonymous admin's messages come from a bot's account.
        by_operator = user is not None and (user.id == self.operator_id or user.is_bot)
        return by_operator and chat is not None and chat.id in self.group_ids
