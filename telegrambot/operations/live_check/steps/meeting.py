"""Finds the operator's app, private chat and scratch group."""

from telegram import Chat, Message, Update

from telegrambot.operations.live_check.session import Session

APPS = {"1": "Android", "2": "iOS", "3": "Desktop", "4": "macOS", "5": "Web", "6": "other"}


async def app(session: Session) -> None:
    listed = ", ".join(f"{key} {name}" for key, name in APPS.items())
    question = f"Which Telegram app will you use? [{listed}]"
    session.report.app = await session.terminal.choose(question, APPS)


async def private_chat(session: Session) -> None:
    instruction = f"Open this link and press Start:\n{session.link()}"
    message = await _start_command(session, instruction, Chat.PRIVATE)
    session.private_id = session.inbox.operator_id = message.chat.id
    session.report.add("ok", "A start link sends /start with its parameter")
    session.report.note("/start in private has a language_code", _has_language(message))


async def group(session: Session) -> None:
    added = session.inbox.from_now(lambda update: update.my_chat_member)
    instruction = (
        "Open this link and choose your scratch group. Do not make the bot an admin.\n"
        f"{session.link('startgroup')}\n"
        "If nothing happens, add the bot yourself and send this in the group: "
        f"/start@{session.bot.username} {session.inbox.mark}"
    )
    message = await _start_command(session, instruction, Chat.GROUP, Chat.SUPERGROUP)
    session.group_id, session.is_supergroup = message.chat.id, message.chat.type == Chat.SUPERGROUP
    session.inbox.group_ids.add(message.chat.id)
    session.report.note("my_chat_member comes before the group's /start", added() is not None)
    if message.from_user and not message.sender_chat:
        session.inbox.operator_id = message.from_user.id
        session.report.note("/start in a group has a language_code", _has_language(message))


async def _start_command(session: Session, instruction: str, *chat_types: str) -> Message:
    def is_it(update: Update) -> bool:
        said = update.message
        return bool(said and said.chat.type in chat_types and session.inbox.mark in str(said.text))

    message = (await session.terminal.wait_for(instruction, session.inbox.from_now(is_it))).message
    assert message is not None
    session.report.hide(message.chat.title, message.chat.username)
    if user := message.from_user:
        session.report.hide(user.first_name, user.last_name, user.username)
    return message


def _has_language(message: Message) -> bool:
    return bool(message.from_user and message.from_user.language_code)
