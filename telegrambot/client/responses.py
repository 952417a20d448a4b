"""Lets python-telegram-bot see only responses that it can read.

On any other it raises errors that no caller expects, and logs what the response holds.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from telegram import ChatMember, Message, PhotoSize, User, WebhookInfo
from telegram.error import BadRequest, NetworkError

from telegrambot.client.wire import is_id, read_json

UNREADABLE = "The response cannot be read"

_READERS: dict[str, Callable[[Any], object]] = {
    "getMe": User.de_json,
    "getChatMember": lambda member: ChatMember.de_json(member).user.id,
    "getChatAdministrators": lambda admins: [each.user.id for each in ChatMember.de_list(admins)],
    "getWebhookInfo": lambda info: WebhookInfo.de_json(info).pending_update_count + 0,
    "getUpdates": list.copy,  # The poller reads them one by one.
}


def readable(method: str, chat_id: object, status: int, body: bytes) -> bytes:
    """The body to hand on, or else a `TelegramError` that holds nothing of it."""
    if status == HTTPStatus.NOT_FOUND and method != "getMe":
        # The library takes this for a wrong token. A token that was revoked gets 401.
        raise NetworkError("Not Found (404)")
    response = {}
    with suppress(ValueError):
        response = _as_object(read_json(body))
    if status != HTTPStatus.OK:
        return _refusal(response)
    if "result" not in response:
        raise NetworkError(UNREADABLE)
    result = response["result"]
    if method in ("sendMessage", "sendPhoto"):
        return _sent_message(result, chat_id, body)
    if method in _READERS and not _can_read(_READERS[method], result):
        raise NetworkError(UNREADABLE)
    return body


def _refusal(response: dict[str, Any]) -> bytes:
    description, given = response.get("description"), _as_object(response.get("parameters"))
    known = ("retry_after", "migrate_to_chat_id")
    return _encode(
        description=description if isinstance(description, str) else None,
        parameters={name: given[name] for name in known if is_id(given.get(name))},
    )


def _sent_message(result: object, chat_id: object, body: bytes) -> bytes:
    """It has arrived, so an error that leads to a retry would send it again and again."""
    message = _as_object(result)
    if not is_id(message.get("message_id")):
        raise BadRequest(UNREADABLE)
    if _can_read(Message.de_json, message):
        return body
    essentials = {"message_id": message["message_id"], "date": 0}
    if _can_read(PhotoSize.de_list, message.get("photo")):
        essentials["photo"] = message["photo"]
    return _encode(result={**essentials, "chat": {"id": chat_id, "type": ""}})


def _can_read(read: Callable[[Any], object], value: object) -> bool:
    try:
        read(value)
    except Exception:
        return False
    return True


def _as_object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _encode(**response: object) -> bytes:
    return json.dumps(response).encode()
