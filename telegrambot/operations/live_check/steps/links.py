"""Which links the operator's app opens."""

from telegram import InlineKeyboardButton

from telegrambot.operations.live_check.session import Session
from telegrambot.ui.addresses import message_address


async def in_answers(session: Session) -> None:
    first, second = session.button("First"), session.button("Second")
    await session.send(session.group, "Two test buttons.", first, second)
    question = "Did your app open the private chat with the bot?"

    query = await session.tap("In the group, tap First.", first)
    await query.answer("This answer has a text and a link.", url=session.link())
    await session.ask(question, "An answer with text does not open its link", expected=False)

    query = await session.tap("In the group, tap Second.", second)
    await query.answer(url=session.link())
    await session.ask(question, "An answer without text opens its link", expected=True)


async def to_the_group(session: Session) -> None:
    group, private = session.supergroup, session.private
    target = await session.send(group, "🎯 The link leads here.")
    address = message_address(group, target.id)
    await session.send(private, "A test link.", InlineKeyboardButton("To the group", address))
    await session.ask(
        "In the private chat, tap 'To the group'. Did it take you to the message with 🎯?",
        "A t.me/c link opens a supergroup's message",
        expected=True,
    )
