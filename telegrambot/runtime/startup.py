"""What must be true before Sasin starts. Each failure is one line, with the cause and the fix."""

import errno
import secrets
import socket

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import BaseFileLock, FileLock, Timeout
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from telegrambot.models import Installation

ADMIN_NAME = "admin"
WRONG_TOKEN = "Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."


def lock_data_dir() -> BaseFileLock:
    name = "playground.lock" if settings.SASIN_PLAYGROUND else "sasin.lock"
    lock = FileLock(settings.SASIN_DATA_DIR / name)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise CommandError(
            f"Sasin is already running on {settings.SASIN_DATA_DIR}. "
            "Stop it first, or give this copy another SASIN_DATA_DIR."
        ) from None
    return lock


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Stop what is using it, or pick another with --port."
        else:
            problem = f"Cannot listen on {host}:{port} ({error}). Check --host and --port."
        raise CommandError(problem) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def prepare_database() -> None:
    try:
        executor = MigrationExecutor(connection)
    except OperationalError as error:
        cause = str(error).strip().splitlines()[0]
        raise CommandError(
            f"Cannot open the database ({cause}). Start it, or correct DATABASE_URL."
        ) from None
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    claim_database()


def claim_database() -> None:
    """The playground's matches never mix with real ones, even under one DATABASE_URL."""
    playground = settings.SASIN_PLAYGROUND
    found, _created = Installation.objects.get_or_create(pk=1, defaults={"playground": playground})
    if found.playground and not playground:
        raise CommandError("This database is the playground's. Point DATABASE_URL at another one.")
    if playground and not found.playground:
        raise CommandError(
            "This database holds real matches. Set TELEGRAM_BOT_TOKEN, "
            "or unset DATABASE_URL for the playground."
        )


def sign_in_advice() -> str:
    """Makes the first admin, whose random password is shown only this once."""
    if admin := User.objects.filter(is_superuser=True).order_by("pk").first():
        return f"sign in as {admin.username}; to reset: sasin changepassword {admin.username}"
    password = secrets.token_urlsafe(12)
    User.objects.create_superuser(ADMIN_NAME, password=password)
    return f"sign in as {ADMIN_NAME} with the password {password} (shown only now)"


async def greet_telegram(bot: Bot) -> None:
    try:
        await bot.initialize()
    except InvalidToken:
        raise CommandError(WRONG_TOKEN) from None
    except TelegramError as error:
        raise CommandError(
            f"Cannot reach {settings.TELEGRAM_API_URL} ({type(error).__name__}). "
            "Check the network and TELEGRAM_API_URL."
        ) from None
