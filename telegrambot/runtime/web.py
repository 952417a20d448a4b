"""The web server, inside this process's event loop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import uvicorn
from django.conf import settings
from starlette.responses import RedirectResponse
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.types import ASGIApp
from telegram import Bot

from telegrambot.client.bot import make_bot
from telegrambot.inbound.source import WEBHOOK_PATH
from telegrambot.inbound.webhook import Webhook
from telegrambot.operations.health import healthz
from telegrambot.operations.metrics import metrics
from telegrambot.runtime.request_limits import HeaderLimit, with_body_limit
from telegrambot.web.app import TableApp
from telegrambot.web.streams import STREAMS

OPEN_FILES = 10_000


def site(webhook: Webhook) -> ASGIApp:
    return _before_django(
        Route(WEBHOOK_PATH, webhook.receive, methods=["POST"]),
        Mount("/table", TableApp(webhook.bot)),
    )


def playground(port: int, is_stopping: Callable[[], bool]) -> tuple[ASGIApp, Bot]:
    # Imported here, so that a bot with a token never loads the emulator.
    from telegrambot.emulator import Telegram, playground_app

    telegram = Telegram(limits=settings.SASIN_RATE_LIMITS, call_log=100)
    # Known only now. The panel needs them too, for its links and to ask who is a group's admin.
    settings.SASIN_PUBLIC_URL = f"http://127.0.0.1:{port}"
    settings.TELEGRAM_API_URL = f"{settings.SASIN_PUBLIC_URL}/play/telegram"
    settings.TELEGRAM_BOT_TOKEN = telegram.token
    bot, state_file = make_bot(), settings.SASIN_DATA_DIR / "playground.json"
    app = _before_django(
        Route("/", RedirectResponse("/play/")),
        Route("/play", RedirectResponse("/play/")),
        Mount("/play", playground_app(telegram, state_file, is_stopping)),
        Mount("/table", TableApp(bot)),
    )
    return app, bot


def party_site(bot: Bot) -> ASGIApp:
    """For a whole Wi-Fi. It takes no `initData`, since anybody could sign the playground's."""
    table = Mount("/table", TableApp(bot, schemes=("guest", "screen")))
    return with_body_limit(Router([table], redirect_slashes=False))


def _before_django(*routes: BaseRoute) -> ASGIApp:
    """These routes must answer to any host name and over plain HTTP, which Django would refuse."""
    from gamecore.site.asgi import application

    probes = Route("/healthz", healthz), Route("/metrics", metrics)
    return with_body_limit(Router([*routes, *probes], redirect_slashes=False, default=application))


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The server is the last part to stop, so the signals are not its own."""
        yield


def _allow_many_connections() -> None:
    """Each open table takes one, and a process often starts with room for only 1,024."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            wanted = OPEN_FILES if hard < 0 else min(hard, OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


@asynccontextmanager
async def serving(
    app: ASGIApp, listener: socket.socket, *, behind_proxy: bool = True
) -> AsyncIterator[asyncio.Task[None]]:
    _allow_many_connections()
    server = _Server(
        uvicorn.Config(
            app,
            http=HeaderLimit,
            lifespan="off",
            ws="none",
            proxy_headers=behind_proxy,
            forwarded_allow_ips=settings.SASIN_TRUSTED_PROXIES,
            server_header=False,
            timeout_keep_alive=130,
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=2,
        )
    )
    task = asyncio.create_task(server.serve([listener]), name="web")
    while not server.started and not task.done():
        await asyncio.sleep(0.01)
    try:
        yield task
    finally:
        server.should_exit = True
        STREAMS.end_all()
        await task
