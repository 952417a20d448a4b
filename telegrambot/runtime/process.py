"""Runs any set of Sasin's parts in this process: all of them, or one."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable, Collection
from contextlib import AsyncExitStack, suppress
from threading import Thread

from django.conf import settings
from django.core.management import CommandError
from telegram import Bot

from gamecore.actions import receiving
from telegrambot.client.bot import make_bot
from telegrambot.database import postgres
from telegrambot.database.threads import in_database, in_database_with_retries
from telegrambot.inbound.webhook import Webhook
from telegrambot.operations import identity, maintenance, pulses, startup
from telegrambot.operations.alerts.watcher import Watcher
from telegrambot.racing import race
from telegrambot.runtime import celery_threads, leader_jobs, wakeups, web
from telegrambot.runtime.clean_stop import CleanStop
from telegrambot.web.streams import STREAMS

logger = logging.getLogger(__name__)

USE_TELEGRAM = {"web", "poller", "sender"}


async def run(
    parts: Collection[str],
    listener: socket.socket | None,
    on_ready: Callable[[Bot], None],
    party_listener: socket.socket | None = None,
) -> None:
    """Returns after Ctrl-C or SIGTERM. If any part dies, everything stops."""
    stop = CleanStop()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.asked.set)
    webhook = None
    if listener and settings.SASIN_PLAYGROUND:
        app, bot = web.playground(listener.getsockname()[1], stop.asked.is_set)
    else:
        bot = make_bot()
        if listener:
            webhook = Webhook(bot)
            app = web.site(webhook)

    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.shutdown)
        jobs = [stop.wait(), _work(parts, bot, webhook, on_ready, stop)]
        if listener:
            server = await stack.enter_async_context(web.serving(app, listener))
            jobs.append(_watch("web server", lambda: not server.done()))
        if party_listener:
            serving = web.serving(web.party_site(bot), party_listener, behind_proxy=False)
            party_server = await stack.enter_async_context(serving)
            jobs.append(_watch("party's web server", lambda: not party_server.done()))
        if postgres.in_use():
            jobs.append(wakeups.announce())
            if listener:
                jobs.append(wakeups.listen_for_changes(STREAMS.wake, STREAMS.wake_all))
        await race(*jobs)


async def _work(
    parts: Collection[str],
    bot: Bot,
    webhook: Webhook | None,
    on_ready: Callable[[Bot], None],
    stop: CleanStop,
) -> None:
    bot_in_doubt = await in_database_with_retries(identity.chats_to_ask)
    if USE_TELEGRAM.intersection(parts) or bot_in_doubt:
        await startup.until_telegram_answers(lambda: identity.confirm(bot))
        if webhook:
            webhook.open()
    # The watcher does not wait for the parts, which cannot start while the disk is full.
    await race(Watcher(bot, parts).run(), _run_parts(parts, bot, on_ready, stop))


async def _run_parts(
    parts: Collection[str], bot: Bot, on_ready: Callable[[Bot], None], stop: CleanStop
) -> None:
    if "poller" in parts and "worker" in parts:
        # No timer may fire until the taps made while we were away have been read.
        await in_database_with_retries(receiving.interrupt)
    await in_database_with_retries(pulses.record, parts)
    if reminder := await in_database_with_retries(maintenance.reminder):
        logger.warning("%s", reminder)

    async with AsyncExitStack() as stack:
        threads: dict[str, Thread] = {}
        for part, make in (("worker", celery_threads.Worker), ("beat", celery_threads.Beat)):
            if part in parts:
                threads[part] = thread = make()
                thread.start()
                stack.push_async_callback(asyncio.to_thread, thread.stop)
        await in_database(on_ready, bot)
        jobs = [_watch(part, thread.is_alive) for part, thread in threads.items()]
        if "sender" in parts:
            jobs.append(leader_jobs.send(bot))
        if "web" in parts or "poller" in parts:
            jobs.append(stop.receive_until_asked(bot, parts))
        elif "worker" in parts:
            jobs.append(leader_jobs.stop_clocks_without_receiver())
        await race(pulses.keep_recording(parts), *jobs)


async def _watch(name: str, is_alive: Callable[[], bool]) -> None:
    while is_alive():
        await asyncio.sleep(1)
    raise CommandError(f"The {name} has stopped. Start Sasin again; no match is lost.")
