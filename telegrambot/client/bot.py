"""The python-telegram-bot client."""

import logging
from typing import Any

from django.conf import settings
from telegram import Bot

from telegrambot.client.transport import Transport

# Enough for Telegram's rates at 300 ms a call, with the answers to taps beside them.
CONNECTIONS = 32

# Its debug lines hold every message, whoever turns them on.
logging.getLogger("telegram").setLevel(logging.INFO)


def make_bot(token: str = "", api_url: str = "", *, read_timeout: float = 10) -> Bot:
    """For the configured bot, unless another is named."""
    api_url = api_url or settings.TELEGRAM_API_URL
    return Bot(
        token or settings.TELEGRAM_BOT_TOKEN,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=Transport(api_url, CONNECTIONS, read_timeout),
        get_updates_request=Transport(api_url, 1, read_timeout),
    )


async def unparsed_updates(bot: Bot, seconds: int, **parameters: object) -> list[Any]:
    """`Bot.get_updates` fails for the whole batch if it cannot parse one, and logs them all."""
    asked, patience = {"timeout": seconds, **parameters}, seconds + (bot.request.read_timeout or 0)
    return list(await bot._post("getUpdates", asked, read_timeout=patience))
