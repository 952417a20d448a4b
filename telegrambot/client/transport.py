"""Carries python-telegram-bot's calls over aiohttp, which is faster than its default client.

docs/developers/performance.md has the figures.
"""

from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from telegrambot.client import responses
from telegrambot.client.wire import read_json
from telegrambot.loopback import is_loopback_url

CONNECT_SECONDS = 5
# For all of a call but its answer: the wait for a free connection, and an upload.
SEND_SECONDS = 30


class Transport(BaseRequest):
    def __init__(self, api_url: str, connections: int, read_timeout: float) -> None:
        self._api_url, self._connections, self._read_timeout = api_url, connections, read_timeout
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._read_timeout

    async def initialize(self) -> None:
        if self._session is None:
            # The default client's certificates, which need no set-up on any system.
            trusted = httpx.create_ssl_context() if self._api_url.startswith("https:") else True
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=self._connections, ssl=trusted),
                proxy=proxy_for(self._api_url),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers={"User-Agent": self.USER_AGENT},
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        return dict(read_json(payload))

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("The connections are closed")
        patience = read_timeout if isinstance(read_timeout, int | float) else self._read_timeout
        timeout = aiohttp.ClientTimeout(
            total=SEND_SECONDS + patience, sock_connect=CONNECT_SECONDS, sock_read=patience
        )
        # The errors' own texts are left out, because they can hold the address with its token.
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout, allow_redirects=False
            ) as response:
                status, body = response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None
        chat_id = request_data.parameters.get("chat_id") if request_data else None
        return status, responses.readable(url.rpartition("/")[2], chat_id, status, body)


def _body(data: RequestData | None) -> aiohttp.JsonPayload | aiohttp.FormData:
    if data is None or not data.contains_files:
        return aiohttp.JsonPayload(data.parameters if data else {})
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form


def proxy_for(url: str) -> str | None:
    """From `HTTPS_PROXY` and its kin. A proxy could not reach this machine's own emulator."""
    address = urlsplit(url)
    if is_loopback_url(url) or proxy_bypass(address.netloc):
        return None
    proxies = getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy
