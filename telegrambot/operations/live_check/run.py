"""Makes sure that the check disturbs nobody, then takes the operator through its steps."""

import asyncio
from contextlib import suppress

from django.conf import settings
from django.core.management import CommandError
from telegram import Bot
from telegram.error import Conflict, TelegramError

from telegrambot.client.bot import make_bot, unparsed_updates
from telegrambot.operations import startup
from telegrambot.operations.live_check import inbox
from telegrambot.operations.live_check.report import Report
from telegrambot.operations.live_check.session import Session
from telegrambot.operations.live_check.steps import STEPS
from telegrambot.operations.live_check.terminal import Skipped, Stopped, Terminal
from telegrambot.racing import race

# Long enough for a running poller to come back and cut ours off.
LISTEN_SECONDS = 3
MAX_WAITING = inbox.WINDOW // 2
OTHER_BOT = "or use the token of a second bot from @BotFather."
RUNNING = f"Sasin or another program is running with this token. Stop it first, {OTHER_BOT}"
INTRODUCTION = """\
This check tries on Telegram what Sasin assumes about it. It takes about five minutes. You need a \
Telegram app, and a scratch group that you own and that has nobody else in it.
Press Enter to skip anything. Type q or press Ctrl-C to stop and get the report."""


def run(terminal: Terminal, report: Report) -> None:
    """Raises CommandError if it cannot begin. However else it ends, `report` says so."""
    if settings.SASIN_PLAYGROUND:
        raise CommandError("The live check needs a real bot. Set TELEGRAM_BOT_TOKEN.")
    try:
        lock = startup.lock_data_dir()
    except CommandError:
        raise CommandError(
            "Sasin is running on this data folder. Stop it first, "
            "or use a second bot's token with another SASIN_DATA_DIR."
        ) from None
    try:
        asyncio.run(_check(terminal, report))
    finally:
        lock.release()


async def _check(terminal: Terminal, report: Report) -> None:
    bot = make_bot()
    try:
        with startup.explaining_telegram_errors():
            await _require_consent(terminal, await _require_idle(bot))
        report.hide(bot.username, bot.first_name)
        session = Session(bot, terminal, report)
        terminal.say(INTRODUCTION)
        try:
            await race(_take_steps(session), session.inbox.keep_reading())
        except Stopped as reason:
            report.stopped = str(reason)
        finally:
            await _finish(session)
    finally:
        await bot.shutdown()


async def _require_idle(bot: Bot) -> int:
    """Returns how many updates are waiting. A poll with no offset confirms none of them."""
    try:
        await bot.initialize()
        if (await bot.get_webhook_info()).url:
            raise CommandError(
                "This bot has a webhook, so the check cannot read its updates. "
                f"Run `sasin webhook off`, let Sasin poll once and stop it, {OTHER_BOT}"
            )
        return len(await unparsed_updates(bot, LISTEN_SECONDS))
    except Conflict:
        raise CommandError(RUNNING) from None


async def _require_consent(terminal: Terminal, waiting: int) -> None:
    if waiting > MAX_WAITING:
        raise CommandError(
            f"Over {MAX_WAITING} updates are waiting for Sasin. Let it handle them, {OTHER_BOT}"
        )
    if not waiting:
        return
    with suppress(Skipped, Stopped):
        if await terminal.ask(
            f"Updates that are waiting for Sasin: {waiting}. People may be playing. The check "
            "leaves these in place, but Telegram forgets a tap after 150 seconds. Go on?"
        ):
            return
    raise CommandError("The check did not begin, and the waiting updates are untouched.")


async def _take_steps(session: Session) -> None:
    for number, title in enumerate(STEPS, 1):
        session.terminal.say(f"\n{number}/{len(STEPS)}  {title}")
        try:
            await _take(title, session)
        except (Stopped, asyncio.CancelledError):
            for unfinished in list(STEPS)[number - 1 :]:
                session.report.add("skipped", unfinished, "not finished")
            raise
        await session.tidy()


async def _take(title: str, session: Session) -> None:
    try:
        await STEPS[title](session)
    except Skipped as reason:
        session.report.add("skipped", title, str(reason))
        session.terminal.say(f"Skipped: {reason}.")
    except TelegramError as error:
        session.report.add("FAILED", title, failure := session.report.describe(error))
        session.terminal.say(f"Failed: {failure}")


async def _finish(session: Session) -> None:
    say = session.terminal.say
    say()
    await session.tidy()
    if not session.report.stopped.startswith("another program"):
        with suppress(TelegramError):
            await session.inbox.close()
    if session.undeleted:
        say(f"Messages of the check that could not be deleted: {session.undeleted}.")
    if session.inbox.left_for_sasin:
        say(f"Updates that were left for Sasin: {session.inbox.left_for_sasin}.")
    if session.group_id:
        say("You can delete the scratch group now.")
