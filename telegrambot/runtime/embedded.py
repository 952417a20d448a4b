"""Every part of Sasin in one process."""

import asyncio
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from starlette.applications import Starlette
from starlette.responses import RedirectResponse
from starlette.routing import Mount, Route
from starlette.types import ASGIApp
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from gamecore.actions import hearing
from gamecore.site.asgi import application
from telegrambot.database import in_database, insisting
from telegrambot.emulator import Telegram, playground_app
from telegrambot.inbound.poller import Poller
from telegrambot.outbound.sender import Sender
from telegrambot.runtime import celery_threads, startup, web
from telegrambot.runtime.bot import make_bot


async def run(listener: socket.socket, on_ready: Callable[[Bot], None]) -> None:
    """Returns after Ctrl-C or SIGTERM. If any part dies, everything stops."""
    stop = asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    app, bot = _playground(listener) if settings.SASIN_PLAYGROUND else (application, make_bot())
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(web.serving(app, listener))
        stack.push_async_callback(bot.shutdown)
        await startup.greet_telegram(bot)
        with suppress(TelegramError):
            await bot.delete_webhook()
        # No timer may fire until the taps made while we were away have been read.
        await insisting(hearing.interrupt)

        worker, beat = celery_threads.Worker(), celery_threads.beat()
        for thread in (worker, beat):
            thread.start()
            stack.push_async_callback(asyncio.to_thread, thread.stop)
        parts = [
            asyncio.create_task(Sender(bot).run(), name="sender"),
            asyncio.create_task(Poller(bot).run(), name="poller"),
            asyncio.create_task(_watch(worker, beat), name="clock"),
            asyncio.create_task(stop.wait()),
        ]
        stack.push_async_callback(_cancel, parts)
        await in_database(on_ready, bot)
        done, _running = await asyncio.wait([server, *parts], return_when=asyncio.FIRST_COMPLETED)
        if not stop.is_set():
            _explain_death(done.pop())


def _playground(listener: socket.socket) -> tuple[ASGIApp, Bot]:
    telegram = Telegram(limits=settings.SASIN_RATE_LIMITS, call_log=100)
    app = Starlette(
        routes=[
            Route("/", RedirectResponse("/play/")),
            Route("/play", RedirectResponse("/play/")),
            Mount("/play", playground_app(telegram, settings.SASIN_DATA_DIR / "playground.json")),
            Mount("", application),
        ]
    )
    port = listener.getsockname()[1]
    # Known only now. The panel needs them too, for its links and to ask who is a group's admin.
    settings.SASIN_PUBLIC_URL = f"http://127.0.0.1:{port}"
    settings.TELEGRAM_API_URL = f"{settings.SASIN_PUBLIC_URL}/play/telegram"
    settings.TELEGRAM_BOT_TOKEN = telegram.token
    return app, make_bot()


async def _watch(*threads: threading.Thread) -> None:
    while all(thread.is_alive() for thread in threads):
        await asyncio.sleep(1)


async def _cancel(tasks: list[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _explain_death(part: asyncio.Task[Any]) -> None:
    try:
        part.result()
    except InvalidToken:
        raise CommandError(startup.WRONG_TOKEN) from None
    raise CommandError(f"The {part.get_name()} has stopped. Start Sasin again; no match is lost.")
