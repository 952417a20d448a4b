"""Calls `SASIN_PING_URL`, so that a monitor elsewhere can raise the alarm when the calls stop."""

import aiohttp
import httpx

from telegrambot.client.transport import proxy_for

PATIENCE_SECONDS = 5


async def call(url: str) -> str:
    """Returns what went wrong, if anything, without the address: it is the monitor's secret."""
    trusted = httpx.create_ssl_context() if url.lower().startswith("https:") else True
    timeout = aiohttp.ClientTimeout(total=PATIENCE_SECONDS)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout, proxy=proxy_for(url)) as session,
            session.get(url, ssl=trusted, allow_redirects=False) as response,
        ):
            return "" if 200 <= response.status < 300 else f"status {response.status}"
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        return type(error).__name__
