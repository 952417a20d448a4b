"""Examines an installation from outside, changes nothing, and names the fix for each failure."""

import asyncio
import time
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from django.conf import settings
from django.contrib.auth.models import User as Admin
from django.core.management import CommandError
from django.db import Error
from django.utils.timesince import timesince
from kombu.exceptions import OperationalError as BrokerError
from telegram import User, WebhookInfo

from gamecore.actions import receiving
from gamecore.models import Timer
from gamecore.site import celery, disk
from telegrambot.client.bot import make_bot
from telegrambot.database import postgres
from telegrambot.inbound import source
from telegrambot.models import FailedUpdate, Installation
from telegrambot.operations import disk_space, identity, maintenance, pulses, startup
from telegrambot.operations.alerts import recipients
from telegrambot.operations.backups import status as backups
from telegrambot.text import drop_ins

RECENT_ERROR_SECONDS = 120
ERRORS_SHOWN = 10
# Beat sends its first pulse one interval after it starts, and a pause in updates ends sooner.
PATIENCE_SECONDS = pulses.INTERVAL_SECONDS + 5


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    text: str


def examine() -> Iterator[Finding]:
    token, info = _token()
    yield token
    yield (broker := _broker())
    yield from _catalogues()
    try:
        if disk_space.database_is_full():
            # No part can store its pulse either, so the other checks would mislead.
            yield Finding("FAIL", "disk", f"{disk.full_advice()} Sasin then goes on.")
            return
        yield _disk()
        unapplied = startup.unapplied_migrations()
        kind = "PostgreSQL" if postgres.in_use() else "SQLite"
        yield Finding("ok", "database", f"{kind}, {settings.DATABASES['default']['NAME']}")
        if unapplied:
            yield Finding("FAIL", "migrations", f"{unapplied} not applied. Run: sasin migrate")
            return
        yield Finding("ok", "migrations", "all applied")
        if Installation.objects.exclude(playground=settings.SASIN_PLAYGROUND).exists():
            yield Finding("FAIL", "data", startup.mixed_data_advice())
            return
        if advice := identity.other_bot_advice():
            yield Finding("FAIL", "data", advice)
            return
        if info:
            yield _webhook(info)
        yield from _parts(broker_works=broker.verdict == "ok")
        yield _backup()
        yield from _leftovers()
        yield _alerts()
    except Error as error:
        yield Finding("FAIL", "database", str(startup.DatabaseDown(error)))


def stored_errors() -> Iterator[str]:
    """The newest tracebacks. They are kept out of the log, because one can give a role away."""
    failing = Timer.objects.filter(failures__gt=0).select_related("match")
    for timer in failing.order_by("-pk")[:ERRORS_SHOWN]:
        yield f"The {timer.kind} timer of {timer.owner}:\n{timer.traceback}"
    for failed in FailedUpdate.objects.order_by("-pk")[:ERRORS_SHOWN]:
        yield f"Update {failed.update_id}:\n{failed.traceback}"


def _token() -> tuple[Finding, WebhookInfo | None]:
    if settings.SASIN_PLAYGROUND:
        advice = "None, so this is the playground. For Telegram, set TELEGRAM_BOT_TOKEN."
        return Finding("note", "token", advice), None

    async def ask() -> tuple[User, WebhookInfo]:
        async with make_bot() as bot:
            return bot.bot, await bot.get_webhook_info()

    try:
        with startup.explaining_telegram_errors():
            me, info = asyncio.run(ask())
    except CommandError as problem:
        return Finding("FAIL", "token", str(problem)), None
    if me.can_join_groups is False:
        advice = f"@{me.username} may not join groups. Send /setjoingroups to @BotFather."
        return Finding("FAIL", "token", advice), info
    return Finding("ok", "token", f"@{me.username}"), info


def _broker() -> Finding:
    if celery.EMBEDDED:
        return Finding("ok", "broker", "embedded")
    try:
        with celery.app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
    except (BrokerError, ValueError) as error:
        advice = f"Cannot reach it ({error}). Start Redis, or correct CELERY_BROKER_URL."
        return Finding("FAIL", "broker", advice)
    return Finding("ok", "broker", "Redis")


def _disk() -> Finding:
    space = disk_space.tightest()
    free = f"{space.free_megabytes:,} MB free"
    if space.low:
        return Finding("note", "disk", f"Only {free}. Make room on the disk of {space.folder}.")
    return Finding("ok", "disk", free)


def _catalogues() -> Iterator[Finding]:
    """An error is only a note, since Sasin skips what is bad and goes on."""
    found = drop_ins.read()
    if errors := found.errors:
        advice = f"Skipped: {len(errors):,}. To see all: sasin check_catalogue. First: {errors[0]}"
        yield Finding("note", "catalogues", advice)
    elif found.languages:
        counts = (f"{code} (texts: {len(c.wordings):,})" for code, c in found.languages.items())
        yield Finding("ok", "catalogues", ", ".join(counts))


def _webhook(info: WebhookInfo) -> Finding:
    error_at = info.last_error_date.timestamp() if info.last_error_date else 0
    if not source.uses_webhook():
        if not info.url:
            return Finding("ok", "webhook", "off, so Sasin polls")
        advice = (
            "Sasin is set to poll, but Telegram posts to a webhook. "
            "Stop the other program that uses this token, then restart the poller."
        )
    elif not source.webhook_url():
        advice = source.NO_PUBLIC_URL
    elif info.url != source.webhook_url():
        advice = f"Telegram does not post to {source.webhook_url()}. Run: sasin webhook on"
    elif info.pending_update_count and time.time() - error_at < RECENT_ERROR_SECONDS:
        advice = (
            f"Telegram cannot deliver ({info.last_error_message}; {info.pending_update_count} "
            f"waiting). Check the DNS, certificate and proxy of {settings.SASIN_PUBLIC_URL}."
        )
    else:
        return Finding("ok", "webhook", info.url)
    return Finding("FAIL", "webhook", advice)


def _parts(*, broker_works: bool) -> Iterator[Finding]:
    alive, webhook = pulses.alive(), source.uses_webhook()
    for part in pulses.PARTS:
        if part in alive:
            yield Finding("ok", part, "running")
        elif part != "poller" or not webhook:
            command = "run" if celery.EMBEDDED else part
            yield Finding("FAIL", part, f"Not running. Start it: sasin {command}")
    if broker_works and {"worker", "beat"} <= alive:
        yield _clock()
    receiver = "web" if webhook else "poller"
    if receiving.is_receiving() or (receiver in alive and _soon(receiving.is_receiving)):
        yield Finding("ok", "updates", "arriving")
    elif receiver in alive:
        advice = f"Not arriving, so clocks stand still. The {receiver}'s log says why."
        yield Finding("FAIL", "updates", advice)


def _clock() -> Finding:
    if _soon(lambda: pulses.CLOCK in pulses.alive()):
        return Finding("ok", "clock", "beat's tasks reach a worker")
    advice = "Beat's tasks reach no worker. Give both one CELERY_BROKER_URL; restart them."
    return Finding("FAIL", "clock", advice)


def _soon(holds: Callable[[], bool]) -> bool:
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        if time.monotonic() > give_up_at:
            return False
        time.sleep(0.5)
    return True


def _alerts() -> Finding:
    ping = "on" if settings.SASIN_PING_URL else "off"
    if told := recipients.reachable().count():
        return Finding("ok", "alerts", f"operators who get them: {told}; ping {ping}")
    fix = "Link your Telegram account in the panel, under Operators."
    if recipients.linked_ids():
        fix = "A linked operator must press Start in the bot's chat."
    return Finding("note", "alerts", f"Nobody would be told of a fault. {fix}")


def _backup() -> Finding:
    state, last = backups.current(), "none yet"
    if state.good_at:
        age = timesince(state.good_at).replace("\N{NO-BREAK SPACE}", " ")
        last = f"{age} old, {state.good_bytes / 10**6:,.1f} MB"
    if state.failed_at:
        advice = f"{state.failure} Last good one: {last}. To try now: sasin backup --auto"
        return Finding("FAIL", "backup", advice)
    if not settings.SASIN_BACKUP_HOURS:
        return Finding("note", "backup", "Automatic backups are off (SASIN_BACKUP_HOURS).")
    if backups.is_due(state):
        return Finding("note", "backup", f"Due, and a running worker takes it. Last one: {last}.")
    return Finding("ok", "backup", last)


def _leftovers() -> Iterator[Finding]:
    if reminder := maintenance.reminder():
        yield Finding("note", "maintenance", reminder)
    if failing := Timer.objects.filter(failures__gt=0).count():
        yield Finding("FAIL", "timers", f"{failing} failing. To see why: sasin doctor --errors")
    if failed := FailedUpdate.objects.count():
        yield Finding("note", "set aside", f"Failed updates: {failed}. Retry them in the panel.")
    if not Admin.objects.filter(is_superuser=True).exists():
        yield Finding("note", "admin", "Nobody can sign in yet. Run: sasin createsuperuser")
