"""The python-telegram-bot client."""

from django.conf import settings
from telegram import Bot
from telegram.request import HTTPXRequest

from telegrambot.emulator.loopback import is_loopback_url

# A larger pool is slower, and this one is enough for Telegram's rates at 300 ms a call.
CONNECTIONS = 16


def make_bot(token: str = "", api_url: str = "", *, read_timeout: float = 10) -> Bot:
    """For the configured bot, unless another is named."""
    api_url = api_url or settings.TELEGRAM_API_URL
    # A proxy could not reach this machine's own emulator, and plain HTTP needs no certificates.
    local = is_loopback_url(api_url) and api_url.startswith("http:")
    options = {"trust_env": False, "verify": False} if local else {}

    def connections(count: int) -> HTTPXRequest:
        return HTTPXRequest(count, read_timeout=read_timeout, pool_timeout=10, httpx_kwargs=options)

    return Bot(
        token or settings.TELEGRAM_BOT_TOKEN,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=connections(CONNECTIONS),
        get_updates_request=connections(1),
    )
