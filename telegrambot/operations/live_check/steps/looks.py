"""How the operator's app shows secrets, clocks and buttons."""

import time
from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from telegrambot.art import picture_path
from telegrambot.operations.live_check.session import Session
from telegrambot.text.moments import countdown


async def note(session: Session) -> None:
    clock = countdown(timezone.now() + timedelta(minutes=5), ZoneInfo("UTC"))

    def text(secret: str) -> str:
        return f"📓 A test note\n<tg-spoiler>{secret}</tg-spoiler>\n⏳ Deadline: {clock}"

    edit = session.button("Edit", "primary")
    others = session.button("Green", "success"), session.button("Red", "danger")
    message = await session.send(
        session.private, text("Nothing is written yet."), edit, *others, protect_content=True
    )
    session.terminal.say("Look at the test note in your private chat with the bot.")
    await session.ask("Is its second line hidden?", "A spoiler hides text", expected=True)
    await session.ask(
        "Does the deadline say how long is left, as in 'in 4 minutes'?",
        "tg-time shows a countdown",
        expected=True,
    )
    await session.ask(
        "Do the three buttons have three colours?", "Buttons show their styles", expected=True
    )
    await session.ask(
        "Open the note's menu. Does it offer to forward or copy the note?",
        "A protected message cannot be forwarded or copied",
        expected=False,
    )
    query = await session.tap(
        "Tap the hidden line to read it, and then tap Edit. The button may spin for a while.", edit
    )
    session.unanswered = query, time.time()
    await session.edit(message, text("Now something is written."))
    await session.ask(
        "The note was edited. Is the line hidden again?",
        "An edit closes an open spoiler",
        expected=None,
    )


async def card(session: Session) -> None:
    chat, picture = session.private, picture_path("deathnote-kira", "en").read_bytes()
    message = await session.post(
        lambda: session.bot.send_photo(chat, picture, has_spoiler=True, protect_content=True)
    )
    await session.ask(
        "A covered card has come. Without tapping it, can you make out a name or an emblem?",
        "A spoiler hides a card's character",
        expected=False,
    )
    await session.delete(message)
    await session.ask(
        "Has the card now gone without a trace?", "A deleted message vanishes", expected=True
    )
