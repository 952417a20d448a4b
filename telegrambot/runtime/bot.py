"""The python-telegram-bot client."""

import asyncio
from typing import Any

from django.conf import settings
from telegram import Bot
from telegram.error import TimedOut
from telegram.request import HTTPXRequest

from telegrambot.emulator.loopback import is_loopback_url

# A larger pool is slower, and this one is enough for Telegram's rates at 300 ms a call.
CONNECTIONS = 16
POOL_SECONDS = 10
_DONE = b'{"ok": true, "result": true}'


class _Connections(HTTPXRequest):
    """Calls wait here for their turn, because the pool walks its whole queue at every step."""

    def __init__(self, count: int, **options: Any) -> None:
        super().__init__(count, **options)
        self._free = asyncio.Semaphore(count)

    async def do_request(self, url: str, *arguments: Any, **options: Any) -> tuple[int, bytes]:
        try:
            async with asyncio.timeout(POOL_SECONDS):
                await self._free.acquire()
        except TimeoutError:
            raise TimedOut("No connection came free") from None
        try:
            status, body = await super().do_request(url, *arguments, **options)
        finally:
            self._free.release()
        # Nothing reads an edited message back, and parsing it is slow. An edit may return True.
        return status, _DONE if status == 200 and "/editMessage" in url else body


def make_bot(token: str = "", api_url: str = "", *, read_timeout: float = 10) -> Bot:
    """For the configured bot, unless another is named."""
    api_url = api_url or settings.TELEGRAM_API_URL
    # A proxy could not reach this machine's own emulator, and plain HTTP needs no certificates.
    local = is_loopback_url(api_url) and api_url.startswith("http:")
    options = {"trust_env": False, "verify": False} if local else {}

    def connections(count: int) -> HTTPXRequest:
        return _Connections(count, read_timeout=read_timeout, httpx_kwargs=options)

    return Bot(
        token or settings.TELEGRAM_BOT_TOKEN,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=connections(CONNECTIONS),
        get_updates_request=connections(1),
    )
