from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from telegram.error import BadRequest

from gamecore.site.logs import redact
from telegrambot.client.bot import make_bot
from telegrambot.inbound import source
from telegrambot.operations import identity, startup
from telegrambot.runtime.commands import run_async


class Command(BaseCommand):
    help = "Switch between the webhook (on) and polling (off). Running processes follow at once."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("state", nargs="?", choices=["on", "off"], help="Omit it to ask.")

    def handle(self, *args: Any, state: str | None, **options: Any) -> None:
        if settings.SASIN_PLAYGROUND:
            raise CommandError("The playground has no webhook. Set TELEGRAM_BOT_TOKEN.")
        startup.prepare_database()
        if state == "on" and not source.webhook_url():
            raise CommandError(source.NO_PUBLIC_URL)
        if state == "on" or (state and identity.chats_to_ask()):
            with startup.explaining_telegram_errors():
                run_async(_ask_telegram(register=state == "on"))
        if state:
            # The poller deletes the webhook when its turn begins.
            source.choose(webhook=state == "on")
        if source.uses_webhook():
            self.stdout.write(f"The webhook is on. Telegram posts to {source.webhook_url()}")
        else:
            self.stdout.write(
                "The webhook is off. `sasin poller` or `sasin run` takes the updates."
            )


async def _ask_telegram(*, register: bool) -> None:
    """Runs before the switch, so that an address which Telegram refuses changes nothing."""
    try:
        async with make_bot() as bot:
            await identity.confirm(bot)
            if register:
                await source.set_webhook(bot)
    except BadRequest as error:
        raise CommandError(
            f"Telegram refuses {source.webhook_url()} ({redact(error.message)}). "
            "SASIN_PUBLIC_URL must be a public HTTPS address on port 443, 80, 88 or 8443."
        ) from None
