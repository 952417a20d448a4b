import asyncio
import logging
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from telegram import Bot

from telegrambot.runtime import embedded, startup

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Migrate, then run the web server, bot, sender, worker and beat in one process."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--host", default="127.0.0.1", help="The playground always listens on 127.0.0.1."
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        host = "127.0.0.1" if settings.SASIN_PLAYGROUND else host
        with startup.lock_data_dir(), startup.listen(host, port) as listener:
            startup.prepare_database()
            connection.close()
            address = f"http://{host}:{listener.getsockname()[1]}"

            def on_ready(bot: Bot) -> None:
                self._introduce(bot, address)

            try:
                asyncio.run(embedded.run(listener, on_ready))
            except KeyboardInterrupt:
                pass
            except CommandError:
                raise
            except Exception:
                # Through the log, which hides the token.
                logger.exception("A part of Sasin failed")
                raise CommandError("Stopped by the error above. No match is lost.") from None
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
