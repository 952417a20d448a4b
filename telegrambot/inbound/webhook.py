"""The address that Telegram posts updates to. A 2xx confirms one, so it follows the commit."""

import asyncio
import hmac

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from telegram import Bot

from gamecore.db.transaction import DATABASE_OUTAGE
from telegrambot.client.wire import read_json
from telegrambot.inbound.dispatcher import Dispatcher
from telegrambot.inbound.parsing import read_update
from telegrambot.inbound.source import webhook_secret

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
START_SECONDS = 3


class Webhook:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._secret = webhook_secret(bot.token).encode()
        self._opened = asyncio.Event()

    def open(self) -> None:
        """Call it once the bot knows its own name."""
        self._dispatcher = Dispatcher(self.bot)
        self._opened.set()

    async def receive(self, request: Request) -> Response:
        if not hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(), self._secret):
            return PlainTextResponse("Wrong secret token.", 403)
        try:
            payload = read_json(await request.body())
        except (ValueError, ClientDisconnect):
            payload = None
        if not isinstance(payload, dict):
            return PlainTextResponse("The body is not an update.", 400)
        try:
            async with asyncio.timeout(START_SECONDS):
                await self._opened.wait()
            update = await read_update(payload, self.bot)
            if update is None:
                return Response()  # Refused, it would come again for a day and hold up its chat.
            answer = await self._dispatcher.commit(update)
        except (TimeoutError, *DATABASE_OUTAGE):
            return PlainTextResponse("Not stored. Send it again.", 503)
        if call := self._dispatcher.answer_call(update, answer):
            given = {name: value for name, value in call.items() if value}
            return JSONResponse({"method": "answerCallbackQuery", **given})
        return Response()
