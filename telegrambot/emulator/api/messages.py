"""Methods that send, change and answer messages."""

import time

from msgspec.structs import replace

from ..errors import bad_request
from ..links import start_parameter
from ..photos import Photo, read_photo
from ..records import Chat, Json, Message
from ..world import TAP_ANSWER_SECONDS, World
from .access import open_topic, reachable_chat, writable_chat
from .content import check_web_apps, read_keyboard, read_markup, read_text

DELETABLE_SECONDS = 48 * 3600
MAX_ANSWER = 200


def send_message(world: World, params: Json) -> Json:
    content = read_text(world, params, "text") | read_markup(params)
    return world.render(_send(world, writable_chat(world, params), params, content))


def send_photo(world: World, params: Json) -> Json:
    content = read_text(world, params, "caption") | read_markup(params)
    chat, photo = writable_chat(world, params, photo=True), _photo(world, params)
    content |= {"photo": photo.file_id, "has_spoiler": params.get("has_spoiler", False)}
    message = _send(world, chat, params, content)
    world.photos[photo.file_id] = photo
    return world.render(message)


def edit_message_text(world: World, params: Json) -> Json:
    content = read_text(world, params, "text")
    chat, message = _editable(world, params)
    if message.photo:
        raise bad_request("there is no text in the message to edit")
    return _edit(world, chat, message, params, content)


def edit_message_caption(world: World, params: Json) -> Json:
    content = read_text(world, params, "caption")
    chat, message = _editable(world, params)
    if not message.photo:
        raise bad_request("there is no caption in the message to edit")
    return _edit(world, chat, message, params, content)


def edit_message_reply_markup(world: World, params: Json) -> Json:
    return _edit(world, *_editable(world, params), params, {})


def delete_message(world: World, params: Json) -> bool:
    chat = reachable_chat(world, params, editing=True)
    message = _find(chat, params, "delete")
    allowed = message.from_bot or chat.type == "private" or chat.member(world.bot.id).admin
    if not allowed:
        raise bad_request("message can't be deleted")
    if time.time() - message.date > DELETABLE_SECONDS:
        raise bad_request("message can't be deleted for everyone")
    world.erase(chat, message.id)
    return True


def pin_chat_message(world: World, params: Json) -> bool:
    chat = _pinnable(world, params)
    message = _find(chat, params, "pin")
    if message.id not in chat.pinned:
        chat.pinned.append(message.id)
        shown = world.render(message, nested=True)
        world.announce(chat, world.bot.id, message.topic, pinned_message=shown)
    return True


def unpin_chat_message(world: World, params: Json) -> bool:
    chat = _pinnable(world, params)
    message = _find(chat, {"message_id": max(chat.pinned, default=0)} | params, "unpin")
    if message.id in chat.pinned:
        chat.pinned.remove(message.id)
    return True


def answer_callback_query(world: World, params: Json) -> bool:
    tap = world.open_taps.get(params.get("callback_query_id", ""))
    if tap is None or time.time() - tap.time > TAP_ANSWER_SECONDS:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = params.get("text", ""), params.get("url") or None
    if len(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and start_parameter(url, str(world.bot.username)) is None:
        raise bad_request("URL_INVALID")
    del world.open_taps[tap.id]
    tap.text, tap.alert, tap.url = text, params.get("show_alert", False), url
    tap.done.set()
    return True


def _send(world: World, chat: Chat, params: Json, content: Json) -> Message:
    check_web_apps(world, chat, content.get("keyboard", ()))
    topic, answered = params.get("message_thread_id"), _answered(chat, params)
    topic = open_topic(world, chat, answered.topic if answered and not topic else topic)
    if world.limits:
        world.rates.spend(chat.id)
    return world.post(
        chat,
        world.bot.id,
        topic=topic,
        reply_to=answered.id if answered else None,
        protect_content=params.get("protect_content", False),
        silent=params.get("disable_notification", False),
        **content,
    )


def _answered(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters") or {"message_id": params.get("reply_to_message_id")}
    message_id = reply.get("message_id")
    if not message_id:
        return None
    message = chat.messages.get(message_id) if isinstance(message_id, int) else None
    if message is None and not (params | reply).get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _photo(world: World, params: Json) -> Photo:
    photo = params.get("photo")
    if isinstance(photo, str) and photo.startswith("attach://"):
        photo = params.get(photo.removeprefix("attach://"))
    if photo is None:
        raise bad_request("there is no photo in the request")
    if isinstance(photo, bytes):
        return read_photo(photo)
    if photo not in world.photos:
        raise bad_request("wrong file identifier/HTTP URL specified")
    return world.photos[photo]


def _find(chat: Chat, params: Json, verb: str) -> Message:
    message = chat.messages.get(params.get("message_id", 0))
    if message is None:
        raise bad_request(f"message to {verb} not found")
    return message


def _editable(world: World, params: Json) -> tuple[Chat, Message]:
    chat = reachable_chat(world, params, editing=True)
    message = _find(chat, params, "edit")
    if not message.from_bot or message.force_reply:
        raise bad_request("message can't be edited")
    if not chat.member(world.bot.id).can_write:
        raise bad_request("CHAT_WRITE_FORBIDDEN")
    return chat, message


def _edit(world: World, chat: Chat, old: Message, params: Json, content: Json) -> Json:
    keyboard = read_keyboard(params)
    check_web_apps(world, chat, keyboard)
    new = replace(old, **content, keyboard=keyboard, edits=old.edits + 1, edit_date=time.time())
    if (new.text, new.entities, new.keyboard) == (old.text, old.entities, old.keyboard):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    if world.limits:
        world.rates.spend(chat.id)
    chat.messages[new.id] = new
    return world.render(new)


def _pinnable(world: World, params: Json) -> Chat:
    chat = reachable_chat(world, params)
    bot = chat.member(world.bot.id)
    if chat.type != "private" and not (bot.admin and bot.can_pin):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat
