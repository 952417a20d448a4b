"""What the management commands that start or inspect Sasin have in common."""

import asyncio
import logging
import socket
from argparse import ArgumentParser
from collections.abc import Callable, Collection, Coroutine
from typing import Any, TypeVar

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.db.backends.signals import connection_created
from telegram import Bot
from telegram.error import InvalidToken

from gamecore.db.transaction import limit_stalls
from telegrambot.database import postgres
from telegrambot.operations import startup
from telegrambot.runtime import process
from telegrambot.text import drop_ins

logger = logging.getLogger(__name__)

Result = TypeVar("Result")


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--host", default="127.0.0.1", help="The address to listen on.")


def run_async(work: Coroutine[Any, Any, Result]) -> Result:
    # psycopg refuses Windows's default loop. SQLite keeps it: the other holds only 512 sockets.
    make_loop = asyncio.SelectorEventLoop if postgres.in_use() else None
    with asyncio.Runner(loop_factory=make_loop) as runner:
        return runner.run(work)


def run_parts(
    parts: Collection[str],
    listener: socket.socket | None,
    on_ready: Callable[[Bot], None],
    party_listener: socket.socket | None = None,
) -> None:
    connection.close()
    drop_ins.loaded()  # Now, so that no message waits for it, and the log begins with its errors.
    connection_created.connect(limit_stalls)
    try:
        run_async(process.run(parts, listener, on_ready, party_listener))
    except KeyboardInterrupt:
        pass
    except InvalidToken:
        raise CommandError(startup.WRONG_TOKEN) from None
    except CommandError:
        raise
    except Exception:
        logger.exception("A part of Sasin failed")  # Through the log, which hides the token.
        raise CommandError("Stopped by the error above. No match is lost.") from None


class PartCommand(BaseCommand):
    """Runs one part as a process of its own."""

    part: str
    requires_system_checks = []

    def open_listener(self, options: dict[str, Any]) -> socket.socket | None:
        return None

    def handle(self, *args: Any, **options: Any) -> None:
        needs = {
            "TELEGRAM_BOT_TOKEN": not settings.SASIN_PLAYGROUND,
            "a PostgreSQL DATABASE_URL": postgres.in_use(),
            "a Redis CELERY_BROKER_URL": not settings.CELERY_BROKER_URL.startswith("memory:"),
        }
        if missing := [name for name, present in needs.items() if not present]:
            raise CommandError(
                f"A separate {self.part} process needs {' and '.join(missing)}. "
                "For everything in one process: sasin run"
            )
        startup.wait_for_database()
        run_parts(
            [self.part],
            self.open_listener(options),
            lambda _bot: logger.info("The %s process is ready", self.part),
        )
