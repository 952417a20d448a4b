"""What must be true before Sasin starts. Each failure is one line, with the cause and the fix."""

import asyncio
import errno
import logging
import secrets
import socket
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import BaseFileLock, FileLock, Timeout
from telegram.error import InvalidToken, TelegramError

from gamecore.db.transaction import DATABASE_OUTAGE, reconnecting
from gamecore.site import disk
from telegrambot.database import postgres
from telegrambot.database.leadership import lock_key
from telegrambot.inbound import source
from telegrambot.models import Installation
from telegrambot.operations import identity

logger = logging.getLogger(__name__)

ADMIN_NAME = "admin"
MAX_BACKOFF_SECONDS = 10
WRONG_TOKEN = "Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."


def lock_data_dir() -> BaseFileLock:
    # Beside a SQLite file, so that two data folders cannot share one unawares.
    file = Path(str(connection.settings_dict["NAME"]))
    place = settings.SASIN_DATA_DIR / file.name if postgres.in_use() else file
    lock = FileLock(f"{place}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise CommandError(
            f"Sasin is already running on {place.parent}. "
            "Stop it first, or give this copy another SASIN_DATA_DIR."
        ) from None
    except OSError as error:
        if not disk.says_full(error):
            raise
        raise CommandError(f"The disk is full. Free some space for {place.parent}.") from None
    return lock


@contextmanager
def exclusive_use() -> Iterator[None]:
    """Refuses to go on while Sasin is running, for a command that changes much at once."""
    with lock_data_dir():
        if postgres.in_use() and _others_are_connected():
            raise CommandError("Sasin is running on this database. Stop every process first.")
        yield


def _others_are_connected() -> bool:
    with explaining_database_errors(), connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name = current_setting('application_name') "
            "AND pid <> pg_backend_pid()"
        )
        return cursor.fetchone() is not None


def listen(host: str, port: int, flag: str = "--port", *, shared: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, reuse_port=shared)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Stop what is using it, or pick another with {flag}."
        else:
            problem = f"Cannot listen on {host}:{port} ({error}). Check the address and {flag}."
        raise CommandError(problem) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class DatabaseDown(CommandError):
    def __init__(self, error: Exception) -> None:
        cause = str(error).strip().partition("\n")[0]
        self.is_outage = isinstance(error, DATABASE_OUTAGE)
        fix = "Start it, or correct DATABASE_URL."
        if not self.is_outage:
            fix = "Check DATABASE_URL, and that its user may create and change tables."
        if not postgres.in_use():
            file = connection.settings_dict["NAME"]
            fix = f"Check the disk. If {file} is damaged, move it away and restore a backup."
        self.disk_full = disk.explains(error)
        if self.disk_full:
            fix = disk.full_advice()
        super().__init__(f"Cannot use the database ({cause}). {fix}")


@contextmanager
def explaining_database_errors() -> Iterator[None]:
    try:
        yield
    except Error as error:
        raise DatabaseDown(error) from None


def prepare_database(*, any_bot: bool = False, back_up: bool = True) -> None:
    with explaining_database_errors(), reconnecting():
        if unapplied_migrations():
            _migrate(back_up=back_up)
        claim_database()
        if not any_bot and (advice := identity.other_bot_advice()):
            raise CommandError(advice)


def wait_for_database() -> None:
    """As `prepare_database`, for a process that may be started before its database."""
    said = ""
    while True:
        try:
            prepare_database()
        except DatabaseDown as problem:
            if not problem.is_outage:
                raise
            if said != (said := str(problem)):
                logger.warning("%s Waiting for it.", problem)
            time.sleep(1)
        else:
            return


def unapplied_migrations() -> int:
    executor = MigrationExecutor(connection)
    return len(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate(*, back_up: bool) -> None:
    """Processes that start together take turns, and the later ones find nothing left to do."""
    if postgres.in_use():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [lock_key("migrations")])
    try:
        call_command(
            "migrate", verbosity=0, interactive=False, skip_checks=True, no_backup=not back_up
        )
    finally:
        connection.close()  # Frees the lock.


def check_webhook_address() -> None:
    if not source.webhook_url() and source.uses_webhook():
        raise CommandError(source.NO_PUBLIC_URL)


def claim_database() -> None:
    """The playground's matches never mix with real ones, even under one DATABASE_URL."""
    playground = settings.SASIN_PLAYGROUND
    found, _created = Installation.objects.get_or_create(pk=1, defaults={"playground": playground})
    if found.playground != playground:
        raise CommandError(mixed_data_advice())


def mixed_data_advice() -> str:
    if settings.SASIN_PLAYGROUND:
        return (
            "This database holds real matches. Set TELEGRAM_BOT_TOKEN, "
            "or unset DATABASE_URL for the playground."
        )
    return "This database is the playground's. Point DATABASE_URL at another one."


def sign_in_advice() -> str:
    """Makes the first admin, whose random password is shown only this once."""
    if admin := User.objects.filter(is_superuser=True).order_by("pk").first():
        return f"sign in as {admin.username}; to reset: sasin changepassword {admin.username}"
    password = secrets.token_urlsafe(12)
    User.objects.create_superuser(ADMIN_NAME, password=password)
    return f"sign in as {ADMIN_NAME} with the password {password} (shown only now)"


def unreachable(error: TelegramError) -> str:
    return (
        f"Cannot reach {settings.TELEGRAM_API_URL} ({type(error).__name__}). "
        "Check the network and TELEGRAM_API_URL."
    )


@contextmanager
def explaining_telegram_errors() -> Iterator[None]:
    """For a command that calls Telegram, and stops if that fails."""
    try:
        yield
    except InvalidToken:
        raise CommandError(WRONG_TOKEN) from None
    except TelegramError as error:
        raise CommandError(unreachable(error)) from None


async def until_telegram_answers(call: Callable[[], Awaitable[object]]) -> None:
    pause, warned = 0.25, False
    while True:
        try:
            await call()
        except InvalidToken:
            raise
        except TelegramError as error:
            if not warned:
                logger.warning("%s Waiting for it.", unreachable(error))
            pause, warned = min(pause * 2, MAX_BACKOFF_SECONDS), True
            await asyncio.sleep(pause)
        else:
            return
