"""One rendered message, and the Bot API call that carries it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.utils import translation
from telegram import Bot, ForceReply, LinkPreviewOptions, Message
from telegram.error import BadRequest, TelegramError

from telegrambot.art import picture_language, picture_path
from telegrambot.models import Outgoing, Priority
from telegrambot.outbound import link_fallbacks
from telegrambot.text import plain
from telegrambot.ui import Button, Screen

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True)
class Delivery:
    row: Outgoing
    screen: Screen
    language: str
    digest: str
    last_page: bool
    file_id: str | None

    @property
    def thread_id(self) -> int:
        row = self.row
        if row.private:
            return 0
        if row.match and row.priority != Priority.REPLY:
            return row.match.thread_id
        return row.thread_id

    async def perform(self, bot: Bot) -> Message | None:
        """Returns the message if it is a new one."""
        if self.row.leaves:
            await bot.leave_chat(self.row.chat_id)
            return None
        with translation.override(self.language):
            for screen in link_fallbacks.versions(self.row.screen, self.screen):
                try:
                    return await self._perform(bot, screen)
                except BadRequest as error:
                    if not link_fallbacks.is_about_a_link(error):
                        raise
                    refusal = error
        raise refusal

    async def _perform(self, bot: Bot, screen: Screen) -> Message | None:
        row = self.row
        if row.message_id is None:
            return await self._send(bot, screen)
        target: dict[str, Any] = {"chat_id": row.chat_id, "message_id": row.message_id}
        if row.remove:
            with suppress(BadRequest):
                await bot.delete_message(**target)
                return None
            # An old message cannot be deleted, but its words and buttons can go.
            with suppress(BadRequest):
                await self._edit(bot, screen, target)
        else:
            await self._edit(bot, screen, target)
        return None

    async def _edit(self, bot: Bot, screen: Screen, target: dict[str, Any]) -> None:
        """`Bot.edit_message_text` would parse the edited message, which nothing reads."""
        target |= {"parse_mode": "HTML", **_keyboard(screen.buttons)}
        if self.row.has_picture:
            await bot._post("editMessageCaption", target | {"caption": str(screen.text)})
        else:
            text = {"text": str(screen.text), "link_preview_options": NO_PREVIEW}
            await bot._post("editMessageText", target | text)

    async def _send(self, bot: Bot, screen: Screen) -> Message:
        asking = ForceReply(selective=not self.row.private) if screen.asks_reply else None
        common: dict[str, Any] = {
            "chat_id": self.row.chat_id,
            "message_thread_id": self.thread_id or None,
            "parse_mode": "HTML",
            "reply_markup": asking,
            "api_kwargs": _keyboard(screen.buttons),
            "protect_content": screen.secret or None,
            "disable_notification": screen.silent or None,
        }
        if screen.picture:
            file = picture_path(screen.picture, picture_language(self.language))
            message = await bot.send_photo(
                photo=self.file_id or file.read_bytes(),
                caption=str(screen.text),
                has_spoiler=screen.secret or None,
                **common,
            )
        else:
            message = await bot.send_message(
                text=str(screen.text), link_preview_options=NO_PREVIEW, **common
            )
        if screen.pin and not self.row.private:
            with suppress(TelegramError):
                await message.pin(disable_notification=True)
        return message


def _keyboard(rows: Sequence[Sequence[Button | None]]) -> dict[str, Any]:
    """As plain data: the library's objects for a note's buttons cost a tenth of a whole tap."""
    keyboard = [[_key(button) for button in row if button] for row in rows if any(row)]
    return {"reply_markup": {"inline_keyboard": keyboard}} if keyboard else {}


def _key(button: Button) -> dict[str, Any]:
    link = {"web_app": {"url": button.url}} if button.web_app else {"url": button.url}
    fields = {"callback_data": button.data, **link, "style": button.style}
    return {"text": plain(button.text)} | {name: value for name, value in fields.items() if value}
