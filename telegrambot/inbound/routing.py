"""Turns an update into a request, and calls its handler."""

import re
from contextlib import suppress

from django.db import transaction
from django.utils import translation
from telegram import CallbackQuery, Message, MessageEntity, Update

from telegrambot.features.admission import admission_screens, notices
from telegrambot.features.relay import relay_handlers
from telegrambot.features.replies import waiting_command_handlers
from telegrambot.handling import Answer, PersonNeeded, Request, start_links
from telegrambot.handling.lookups import LookupResults
from telegrambot.inbound import typed_taps
from telegrambot.models import Outgoing
from telegrambot.wiring import ROUTES

_COMMAND = re.compile(r"/([a-z0-9_]{1,32})(?:@(\w{1,64}))?(?:\s+(.*))?", re.I | re.S)


def request_of(update: Update, looked_up: LookupResults) -> Request | None:
    """None unless a person tapped or wrote something."""
    # What people write to a channel is for its admins, and no match can be played there.
    if update.effective_chat and update.effective_chat.is_direct_messages:
        return None
    if (query := update.callback_query) and query.message:
        return Request(query.from_user, query.message, looked_up, ROUTES, is_tap=True)
    said = update.message
    if said and said.from_user and (_is_typed(said) or is_private_content(said)):
        return Request(said.from_user, said, looked_up, ROUTES, is_tap=False)
    return None


def is_private_content(message: Message) -> bool:
    """Anything that a person sends in private, as opposed to Telegram's notes of what they did."""
    sent = message.text or message.effective_attachment
    return message.chat.type == message.chat.PRIVATE and bool(sent)


def _is_typed(message: Message) -> bool:
    return bool(message.text) and not message.forward_origin


def route_tap(request: Request, query: CallbackQuery) -> Answer | None:
    if (room := request.known_room) and not room.served:
        return Answer(admission_screens.why_not(room), alert=True)
    answer = ROUTES.run_tap(request, query.data or "")
    if answer and answer.start:
        start_links.remember(request, answer.start)
        return Answer(start=answer.start)  # A client opens the link only if there is no text.
    return answer


def route_text(request: Request, message: Message, bot_username: str) -> Answer | None:
    if not _is_typed(message):
        relay_handlers.sent_no_text(request)
        return None
    text = (message.text or "").replace("\0", "").strip()
    if _starts_with_command(message) and (command := _COMMAND.fullmatch(text)):
        answer = _route_command(request, message, command, bot_username)
    elif message.reply_to_message and request.known_room and not request.known_room.served:
        answer = None
    elif request.as_group:
        answer = _route_anonymous_reply(request, message, text)
    else:
        answer = None if request.anonymous else _route_reply(request, message, text)
    if answer and answer.start:
        start_links.remember(request, answer.start)
    return answer


def _starts_with_command(message: Message) -> bool:
    """Telegram does not mark a command that is only quoted, as in monospace."""
    return any(e.type == MessageEntity.BOT_COMMAND and e.offset == 0 for e in message.entities)


def _route_command(
    request: Request, message: Message, command: re.Match[str], bot_username: str
) -> Answer | None:
    name, addressee, rest = command[1].lower(), command[2], command[3] or ""
    if addressee and addressee.lower() != bot_username.lower():
        return None
    ours = request.private or (addressee and not request.anonymous)
    if name not in ROUTES.commands and not ours:
        return None  # It may be meant for another bot.
    _note_reply(request, message)
    request.mentioned = next((entity.user.id for entity in message.entities if entity.user), None)
    with translation.override(request.language):
        if not (request.private or request.room.served):
            notices.tell_why_not(request.room, request.topic_id)
            return None
        return waiting_command_handlers.run_or_ask(request, name, rest)


def _note_reply(request: Request, message: Message) -> None:
    original = message.reply_to_message
    # In a topic, a message that answers nobody is a reply to the topic's creation.
    if original is None or original.forum_topic_created or original.sender_chat:
        return
    request.replied_to_message = original.message_id
    if original.from_user and not original.from_user.is_bot:
        request.replied_to = original.from_user.id


def _route_anonymous_reply(request: Request, message: Message, text: str) -> Answer | None:
    """A reply to a menu may name one of its buttons. It is ignored if that needs a person."""
    menu = message.reply_to_message
    if menu is None or menu.from_user is None or menu.from_user.id != message.get_bot().id:
        return None
    tap = request.as_tap_on(menu.message_id)
    data = None if tap.on_a_matchs_message() else typed_taps.button_data(menu, text)
    with translation.override(request.language), suppress(PersonNeeded), transaction.atomic():
        return ROUTES.run_tap(tap, data) if data else _route_reply(request, message, text)
    return None


def _route_reply(request: Request, message: Message, text: str) -> Answer | None:
    if original := message.reply_to_message:
        asked = Outgoing.objects.filter(chat_id=request.chat.id, message_id=original.message_id)
        row = asked.filter(screen__in=ROUTES.replies, copy=False).last()
        if row is not None:
            with translation.override(request.language):
                return ROUTES.replies[row.screen](request, text, row)
    if request.private:
        with translation.override(request.language):
            relay_handlers.typed(request, text, reply_to=original.message_id if original else None)
    return None
