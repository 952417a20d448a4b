"""The jobs that only one process may do at a time: sending, and receiving."""

import asyncio
from collections.abc import Collection

from django.core.management import CommandError
from telegram import Bot

from gamecore.actions import receiving
from telegrambot.database import postgres
from telegrambot.database.leadership import lead, watch_for_vacancy
from telegrambot.database.threads import in_database_with_retries
from telegrambot.inbound import source
from telegrambot.inbound.poller import Poller
from telegrambot.inbound.webhook_watch import WebhookWatch
from telegrambot.operations import startup
from telegrambot.outbound import stop_notices
from telegrambot.outbound.sender import Sender
from telegrambot.racing import race
from telegrambot.runtime import command_menus, wakeups
from telegrambot.wiring import SCREENS

SWITCH_CHECK_SECONDS = 2


async def send(bot: Bot, *, menus: bool = True) -> None:
    async def term() -> None:
        sender = Sender(bot, SCREENS)
        listening = [wakeups.listen(sender.wake)] if postgres.in_use() else []
        publishing = [_publish_menus(bot)] if menus else []
        await race(sender.run(), *publishing, *listening)

    await lead("sender", term)


async def _publish_menus(bot: Bot) -> None:
    await command_menus.publish(bot)
    await asyncio.Event().wait()  # Returning would end the sender's term.


async def receive(bot: Bot, parts: Collection[str]) -> None:
    """Polls or watches the webhook, whichever is chosen and is among this process's parts."""

    async def poll() -> None:
        await in_database_with_retries(stop_notices.withdraw)
        await startup.until_telegram_answers(bot.delete_webhook)
        await Poller(bot).run()

    async def watch() -> None:
        if not source.webhook_url():
            raise CommandError(source.NO_PUBLIC_URL)
        await in_database_with_retries(stop_notices.withdraw)
        await WebhookWatch(bot).run()

    while True:
        webhook = await in_database_with_retries(source.uses_webhook)
        part, job = ("web", watch) if webhook else ("poller", poll)
        # One lock for both, so that the old way has ended before the new one begins.
        await race(_switched_from(webhook), *([lead("receiver", job)] if part in parts else []))


async def stop_clocks_without_receiver() -> None:
    """Lets a worker notice a dead receiver at once. Missing reports would take seconds to show."""
    await watch_for_vacancy("receiver", lambda: in_database_with_retries(receiving.interrupt))


async def _switched_from(webhook: bool) -> None:
    while await in_database_with_retries(source.uses_webhook) == webhook:
        await asyncio.sleep(SWITCH_CHECK_SECONDS)
