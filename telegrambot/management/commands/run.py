from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from telegram import Bot

from telegrambot.operations import pulses, startup
from telegrambot.runtime import full_disk
from telegrambot.runtime.commands import add_address_arguments, run_parts


class Command(BaseCommand):
    help = "Migrate, then run the web server, bot, sender, worker and beat in one process."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # The playground has no sign-in.
        host = "127.0.0.1" if settings.SASIN_PLAYGROUND else host
        with startup.lock_data_dir(), startup.listen(host, port) as listener:
            full_disk.prepare_database(listener)
            startup.check_webhook_address()
            address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
            run_parts(pulses.PARTS, listener, lambda bot: self._introduce(bot, address))
        self.stdout.write("Sasin has stopped. Running matches go on at the next start.")

    def _introduce(self, bot: Bot, address: str) -> None:
        if settings.SASIN_PLAYGROUND:
            place = f"Playground  {address}/play/  (set TELEGRAM_BOT_TOKEN to run on Telegram)"
        else:
            place = f"Bot         https://t.me/{bot.username}  (add it to a group)"
        lines = (
            place,
            f"Admin       {settings.SASIN_PUBLIC_URL or address}/admin/",
            f"            {startup.sign_in_advice()}",
            f"Data        {settings.SASIN_DATA_DIR}",
        )
        self.stdout.write("\n  ".join(("Sasin is running. Ctrl-C stops it.", *lines)))
        self.stdout.flush()
