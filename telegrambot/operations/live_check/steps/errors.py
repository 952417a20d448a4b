"""Provokes the errors that the sender tells apart by their words."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from telegram import InlineKeyboardButton
from telegram.error import BadRequest, TelegramError

from telegrambot.operations.live_check.session import Session, patiently
from telegrambot.operations.live_check.terminal import Skipped
from telegrambot.outbound.link_fallbacks import is_about_a_link

# The last id that a supergroup can have.
NO_SUCH_CHAT = -1_997_852_516_351
NO_SUCH_TOPIC = 999_999
LATE_SECONDS = 20.0
TEXT = "This should not arrive."


def saying(*phrases: str) -> Callable[[TelegramError], bool]:
    """The phrases are those that `outbound.failures` looks for."""
    return lambda error: any(phrase in error.message.lower() for phrase in phrases)


async def refused_messages(session: Session) -> None:
    chat, expect = session.private, session.expect_error
    session.terminal.say("Nothing to do here. A message may come and go.")
    message = await session.send(chat, "Trying some errors.")
    unchanged = session.edit(message, "Trying some errors.")
    await expect("An edit that changes nothing", unchanged, saying("not modified"))
    await session.delete(message)
    too_late = session.edit(message, TEXT)
    await expect("An edit of a deleted message", too_late, saying("message to edit not found"))
    await expect("An unknown chat", session.send(NO_SUCH_CHAT, TEXT), saying("chat not found"))
    photo = session.post(lambda: session.bot.send_photo(chat, "AgACAgUAAxkDAAnosuchfile"))
    await expect("An unknown picture id", photo, saying("file"))
    dotless = InlineKeyboardButton("Link", "http://localhost:8000/")
    await expect(
        "A button's link with no dot",
        session.send(chat, TEXT, dotless),
        lambda error: isinstance(error, BadRequest) and is_about_a_link(error),
    )
    long = InlineKeyboardButton("Data", callback_data="x" * 65)
    await expect("65 bytes of button data", session.send(chat, TEXT, long), lambda error: True)


async def late_answer(session: Session) -> None:
    if session.unanswered is None:
        raise Skipped("it needs the tap on Edit")
    query, tapped_at = session.unanswered
    if (wait := min(tapped_at + LATE_SECONDS - time.time(), LATE_SECONDS)) > 0:
        session.terminal.say(f"Nothing to do here. It takes {wait:.0f} s.")
        await asyncio.sleep(wait)
    subject = f"A tap can be answered after {max(time.time() - tapped_at, 0):.0f} s"
    try:
        await patiently(query.answer)
    except BadRequest:
        session.report.note(subject, False)
    else:
        session.report.note(subject, True)


async def topics(session: Session) -> None:
    group = session.supergroup
    await session.have_done(
        "In the group's settings, turn on Topics. Then close the topic General from its menu."
    )
    await session.expect_error(
        "A message to a closed General", session.send(group, TEXT), saying("topic_closed")
    )
    await session.expect_error(
        "A message to an unknown topic",
        session.send(group, TEXT, message_thread_id=NO_SUCH_TOPIC),
        saying("thread not found", "topic_"),
    )
    with suppress(Skipped):
        await session.have_done("Open General again.")


async def muted(session: Session) -> None:
    group = session.supergroup
    message = await session.send(group, "Please mute me.")
    await session.have_done(
        "In the group's Permissions, add an exception for the bot, and turn off 'Send messages'."
    )
    closed = saying("not enough rights", "have no rights", "chat_write_forbidden")
    await session.expect_error("A message from a muted bot", session.send(group, TEXT), closed)
    await session.expect_error("An edit by a muted bot", session.edit(message, TEXT), closed)
