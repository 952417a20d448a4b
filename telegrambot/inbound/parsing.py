"""Parses updates one at a time, so that a bad one does not lose the others."""

from typing import Any

from telegram import Bot, Update

from telegrambot.client.wire import is_id
from telegrambot.database.threads import in_database
from telegrambot.inbound import double_taps, failed_updates

_PLACE_OF_A_TAP = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


async def read_update(payload: Any, bot: Bot) -> Update | None:
    """None if it cannot be read, and has been set aside. A database outage raises."""
    try:
        update = Update.de_json(_without_tapped_content(payload), bot)
        _check(update)
    except Exception as error:
        await in_database(failed_updates.set_aside, payload, error)
        return None
    return update


def _without_tapped_content(payload: Any) -> Any:
    """No handler reads a tapped message. It is slow to parse, and may hold a secret."""
    match payload:
        case {"callback_query": {"message": dict(message)} as query}:
            kept = {name: message[name] for name in _PLACE_OF_A_TAP if name in message}
            kept[double_taps.LAYOUT] = double_taps.layout_of(message)
            return {**payload, "callback_query": {**query, "message": kept}}
    return payload


def _check(update: Update) -> None:
    """The library checks no types, and these values are used before any error is caught."""
    ids: list[object] = [update.update_id]
    texts: list[object] = []
    if user := update.effective_user:
        ids.append(user.id)
        texts.append(user.language_code)
    if message := update.message:
        ids += [message.chat.id, (message.sender_chat or message.chat).id]
        texts.append(message.text)
    if query := update.callback_query:
        ids.append(query.from_user.id)
        texts.append(query.data)
        if not query.id.isascii():
            raise ValueError("The tap's id is not ASCII")
    if not all(map(is_id, ids)) or update.update_id < 0:
        raise ValueError("An id is not a number in range")
    if not all(isinstance(text, str | None) for text in texts):
        raise TypeError("A text is not a string")
