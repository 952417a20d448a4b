"""What the steps share: the bot, the operator's two chats, and the ways to try something."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from telegram import Bot, CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from telegrambot.operations.live_check.inbox import Inbox
from telegrambot.operations.live_check.report import Report
from telegrambot.operations.live_check.terminal import Skipped, Terminal
from telegrambot.outbound.failures import flood_wait

MAX_FLOOD_WAIT_SECONDS = 15
TIDY_SECONDS = 10
# For updates that Telegram sends together with one that has come.
STRAGGLER_SECONDS = 2.0

T = TypeVar("T")


class Session:
    def __init__(self, bot: Bot, terminal: Terminal, report: Report) -> None:
        self.bot, self.terminal, self.report = bot, terminal, report
        self.inbox = Inbox(bot)
        self.private_id: int | None = None
        self.group_id: int | None = None
        self.is_supergroup = False
        self.unanswered: tuple[CallbackQuery, float] | None = None
        """A tap that is to be answered too late, and when it came."""
        self.undeleted = 0
        self._sent: list[Message] = []

    @property
    def private(self) -> int:
        if self.private_id is None:
            raise Skipped("it needs the private chat")
        return self.private_id

    @property
    def group(self) -> int:
        if self.group_id is None:
            raise Skipped("it needs the group")
        return self.group_id

    @property
    def supergroup(self) -> int:
        if not self.is_supergroup:
            raise Skipped("it needs a supergroup")
        return self.group

    def link(self, parameter: str = "start") -> str:
        return f"https://t.me/{self.bot.username}?{parameter}={self.inbox.mark}"

    def button(self, label: str, style: str | None = None) -> InlineKeyboardButton:
        return InlineKeyboardButton(label, callback_data=f"{self.inbox.mark}:{label}", style=style)

    async def send(
        self, chat_id: int, text: str, *buttons: InlineKeyboardButton, **options: Any
    ) -> Message:
        markup = InlineKeyboardMarkup([buttons]) if buttons else None
        return await self.post(
            lambda: self.bot.send_message(chat_id, text, "HTML", reply_markup=markup, **options)
        )

    async def post(self, send: Callable[[], Awaitable[Message]]) -> Message:
        """The message is deleted when its step ends."""
        self._sent.append(message := await patiently(send))
        return message

    async def edit(self, message: Message, text: str) -> None:
        await patiently(lambda: message.edit_text(text, "HTML", message.reply_markup))

    async def delete(self, message: Message) -> None:
        await patiently(message.delete)
        self._sent.remove(message)

    async def tidy(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(TIDY_SECONDS):
                for message in list(self._sent):
                    with suppress(TelegramError):
                        await self.delete(message)
        self.undeleted += len(self._sent)
        self._sent.clear()

    async def tap(self, instruction: str, button: InlineKeyboardButton) -> CallbackQuery:
        tapped = self.inbox.from_now(
            lambda update: (
                update.callback_query and update.callback_query.data == button.callback_data
            )
        )
        query = (await self.terminal.wait_for(instruction, tapped)).callback_query
        assert query is not None
        return query

    async def have_done(self, instruction: str) -> None:
        if not await self.terminal.ask(f"{instruction}\nHave you done that?"):
            raise Skipped("by the operator")

    async def let_updates_arrive(self) -> None:
        await asyncio.sleep(STRAGGLER_SECONDS)

    async def ask(self, question: str, subject: str, *, expected: bool | None) -> None:
        """Skipping the question skips only this finding. With None, either answer will do."""
        try:
            answer = await self.terminal.ask(question)
        except Skipped as reason:
            self.report.add("skipped", subject, str(reason))
            return
        if expected is None:
            self.report.note(subject, answer)
        else:
            self.report.expect(subject, answer == expected)

    async def expect_error(
        self, subject: str, call: Awaitable[object], understood: Callable[[TelegramError], bool]
    ) -> None:
        try:
            await call
        except (BadRequest, ChatMigrated, Forbidden) as error:
            self.report.expect(subject, understood(error), self.report.describe(error))
        else:
            self.report.add("DIFFERS", subject, "Telegram accepted it")


async def patiently(call: Callable[[], Awaitable[T]]) -> T:
    """Repeats the call once if Telegram asks for a short wait."""
    try:
        return await call()
    except RetryAfter as error:
        if flood_wait(error) > MAX_FLOOD_WAIT_SECONDS:
            raise
        await asyncio.sleep(flood_wait(error))
    return await call()
