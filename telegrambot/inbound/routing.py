"""Turns an update into a request, and calls its handler."""

import inspect
import re
from functools import cache

from telegram import CallbackQuery, Chat, Message, Update

from gamecore.actions import rooms
from gamecore.actions.refusal import Refusal
from gamecore.discovery import import_all
from telegrambot.inbound import routes
from telegrambot.inbound.lookups import Findings
from telegrambot.inbound.request import Request, topic_of
from telegrambot.inbound.routes import Where
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox
from telegrambot.screens.base import Answer
from telegrambot.text import speaking

MAX_COMMAND_TEXT = 500

_COMMAND = re.compile(r"/([a-z0-9_]{1,32})(?:@(\w{1,64}))?(?:\s+(.*))?", re.I | re.S)
_signature = cache(inspect.signature)


def request_of(update: Update, findings: Findings) -> Request | None:
    """None unless a person tapped or wrote something."""
    if (query := update.callback_query) and query.message:
        message = query.message
        topic = topic_of(message)
        return Request(
            query.from_user, message.chat, message.message_id, topic, findings, is_tap=True
        )
    said = update.message
    if said and said.text and said.from_user and not said.forward_origin:
        return Request(
            said.from_user, said.chat, said.message_id, topic_of(said), findings, is_tap=False
        )
    return None


def route_tap(request: Request, query: CallbackQuery) -> Answer | None:
    import_all("telegrambot.inbound.handlers")
    data = query.data or ""
    verb, *arguments = data.split(":")
    if verb not in routes.taps or not data.isprintable() or request.chat.type == Chat.CHANNEL:
        raise Refusal("unknown_button")
    try:
        _signature(routes.taps[verb]).bind(request, *arguments)
    except TypeError:
        raise Refusal("unknown_button") from None
    return routes.taps[verb](request, *arguments)


def route_text(request: Request, message: Message, bot_username: str) -> Answer | None:
    import_all("telegrambot.inbound.handlers")
    text = (message.text or "").replace("\0", "").strip()
    stand_in = message.sender_chat is not None or request.user.is_bot
    command = _COMMAND.fullmatch(text)
    if command is None:
        return None if stand_in else _route_reply(request, message, text)
    name, addressee, rest = command[1].lower(), command[2], command[3] or ""
    if addressee and addressee.lower() != bot_username.lower():
        return None
    if name not in routes.commands and not (request.private or (addressee and not stand_in)):
        return None  # It may be meant for another bot.
    if stand_in:
        _ask_who(request, name, rest[: MAX_COMMAND_TEXT + 1])
        return None
    request.replied_to = _replied_to(message)
    with speaking(request.language):
        return run_command(request, name, rest)


def _replied_to(message: Message) -> int | None:
    original = message.reply_to_message
    # In a topic, a message that answers nobody is a reply to the topic's creation.
    if original is None or original.forum_topic_created or original.sender_chat:
        return None
    return original.from_user.id if original.from_user and not original.from_user.is_bot else None


def run_command(request: Request, name: str, text: str) -> Answer | None:
    if name not in routes.commands:
        raise Refusal("unknown_command")
    command = routes.commands[name]
    if request.private and Where.PRIVATE not in command.where:
        raise Refusal("groups_only")
    if not request.private and Where.GROUP not in command.where:
        raise Refusal("private_only")
    if len(text) > MAX_COMMAND_TEXT:
        raise Refusal("too_long", limit=MAX_COMMAND_TEXT)
    return command.handle(request, text)


def _ask_who(request: Request, name: str, text: str) -> None:
    """An anonymous admin or a channel is nobody. A tap carries the real person."""
    outbox.to_chat(
        request.chat.id,
        "who_are_you",
        {"command": name, "text": text, "asked": request.message_id},
        slot=f"who:{request.message_id}",
        room=rooms.recognise(request.chat.id, request.chat.title or "", "en"),
        thread_id=request.topic_id,
    )


def _route_reply(request: Request, message: Message, text: str) -> Answer | None:
    if original := message.reply_to_message:
        asked = Outgoing.objects.filter(chat_id=request.chat.id, message_id=original.message_id)
        row = asked.filter(screen__in=routes.replies).last()
        if row is not None:
            with speaking(request.language):
                return routes.replies[row.screen](request, text, row)
    if request.private:
        raise Refusal("buttons_only")
    return None
