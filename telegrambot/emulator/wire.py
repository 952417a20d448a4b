"""Stored records as the Bot API's JSON objects."""

import hashlib

from msgspec import to_builtins

from .photos import Photo
from .records import Chat, Entity, Json, Member, Message, Person, State

ANONYMOUS_ADMIN = Person(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL = Person(136817688, "Channel", username="Channel_Bot", is_bot=True)
OTHER_BOT = Person(424242, "Other", username="other_bot", is_bot=True)

_ADMIN_RIGHTS = (
    "can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members "
    "can_change_info can_invite_users can_manage_topics"
)
_WITHHELD_ADMIN_RIGHTS = (
    "can_be_edited can_promote_members can_post_stories can_edit_stories can_delete_stories"
)
_WRITING_RIGHTS = (
    "can_send_messages can_send_audios can_send_documents can_send_videos can_send_video_notes "
    "can_send_voice_notes can_send_polls can_send_other_messages can_add_web_page_previews "
    "can_react_to_messages"
)
_WITHHELD_RIGHTS = (
    "can_edit_tag can_change_info can_invite_users can_pin_messages can_manage_topics"
)


def _present(**fields: object) -> Json:
    """Telegram leaves out what is unset or false."""
    return {name: value for name, value in fields.items() if value}


def user(person: Person) -> Json:
    return {"id": person.id, "is_bot": person.is_bot, "first_name": person.first_name} | _present(
        last_name=person.last_name, username=person.username, language_code=person.language
    )


def chat_instance(record: Chat) -> str:
    """The same for all that comes from one chat, but its id cannot be read from it."""
    digest = hashlib.sha256(str(record.id).encode()).digest()
    return str(int.from_bytes(digest[:8], signed=True))


def chat(state: State, record: Chat) -> Json:
    if record.type != "private":
        return _present(
            id=record.id,
            type=record.type,
            title=record.title,
            is_forum=record.forum,
            is_direct_messages=record.direct_messages,
        )
    person = state.people[record.id]
    return _present(
        id=record.id,
        type="private",
        first_name=person.first_name,
        last_name=person.last_name,
        username=person.username,
    )


def member(person: Person, record: Member) -> Json:
    result: Json = {"user": user(person), "status": record.status}
    if record.admin:
        result["is_anonymous"] = record.anonymous
    if record.status == "administrator":
        result |= dict.fromkeys(_ADMIN_RIGHTS.split(), True)
        result |= dict.fromkeys(_WITHHELD_ADMIN_RIGHTS.split(), False)
        result["can_pin_messages"] = record.can_pin
    elif record.status == "kicked":
        result["until_date"] = 0
    elif record.status == "member" and not (record.can_write and record.can_send_photos):
        result |= dict.fromkeys(_WRITING_RIGHTS.split(), record.can_write)
        result |= dict.fromkeys(_WITHHELD_RIGHTS.split(), False)
        result |= {"status": "restricted", "is_member": True, "until_date": 0}
        result["can_send_photos"] = record.can_write and record.can_send_photos
    return result


def message(state: State, photos: dict[str, Photo], record: Message, nested: bool = False) -> Json:
    where = state.chats[record.chat_id]
    result = _present(
        message_id=record.id,
        date=int(record.date),
        chat=chat(state, where),
        sender_chat=record.sender_chat,
        edit_date=int(record.edit_date or 0),
        has_protected_content=record.protect_content,
        has_media_spoiler=record.has_spoiler,
        is_topic_message=record.topic is not None,
        message_thread_id=_thread(where, record),
    )
    result["from"] = user(state.people[record.sender_id])
    if where.direct_messages and not record.from_bot:
        result["direct_messages_topic"] = {"topic_id": record.sender_id, "user": result["from"]}
    entities = [_entity(state, entity) for entity in record.entities]
    if record.photo:
        size = photos[record.photo].describe()
        result |= _present(photo=[size], caption=record.text, caption_entities=entities)
    else:
        result |= _present(text=record.text, entities=entities)
    if record.sticker:
        result["sticker"] = _sticker(record.sticker)
    if record.keyboard:
        result["reply_markup"] = {"inline_keyboard": to_builtins(record.keyboard)}
    # In a topic, a message that answers nothing comes as a reply to the topic's first message.
    answered = where.messages.get(record.reply_to or record.topic or 0)
    if answered and answered.id != record.id and not nested:
        result["reply_to_message"] = message(state, photos, answered, nested=True)
    return result | (record.service or {})


def _thread(where: Chat, record: Message) -> int | None:
    """Plain reply threads in a supergroup have an id too: that of their first message."""
    if record.topic or where.type != "supergroup":
        return record.topic
    root = record.reply_to
    while root and (parent := where.messages.get(root)) and parent.reply_to:
        root = parent.reply_to
    return root


def _entity(state: State, entity: Entity) -> Json:
    result: Json = to_builtins(entity)
    if entity.user_id:
        result["user"] = user(state.people[result.pop("user_id")])
    return result


def _sticker(emoji: str) -> Json:
    return {
        "file_id": "sticker",
        "file_unique_id": "sticker",
        "type": "regular",
        "width": 512,
        "height": 512,
        "is_animated": False,
        "is_video": False,
        "emoji": emoji,
    }
