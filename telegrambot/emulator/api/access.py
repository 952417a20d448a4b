"""Whether the bot may reach a chat, and write in it."""

from ..errors import bad_request, forbidden
from ..records import Chat, Json
from ..world import World


def known_chat(world: World, params: Json, *, editing: bool = False) -> Chat:
    if "chat_id" not in params:
        raise bad_request("chat_id is empty")
    chat = world.state.chats.get(params["chat_id"])
    if chat is None or (chat.type != "private" and world.bot.id not in chat.members):
        raise bad_request("chat not found")
    if chat.type == "private":
        return chat
    if chat.migrated_to and editing:
        raise bad_request("message can't be edited")
    if chat.migrated_to:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to
        )
    if chat.deleted:
        raise forbidden("the group chat was deleted")
    status = chat.member(world.bot.id).status
    if status == "kicked":
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    if status == "left":
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    return chat


def reachable_chat(world: World, params: Json, *, editing: bool = False) -> Chat:
    chat = known_chat(world, params, editing=editing)
    if chat.type == "private":
        person = world.state.people[chat.id]
        if person.deleted:
            raise forbidden("user is deactivated")
        if person.blocked:
            raise forbidden("bot was blocked by the user")
        if not person.started:
            raise forbidden("bot can't initiate conversation with a user")
    return chat


def writable_chat(world: World, params: Json, *, photo: bool = False) -> Chat:
    chat = reachable_chat(world, params)
    bot = chat.member(world.bot.id)
    if not bot.can_write or (photo and not bot.can_send_photos):
        what = "photos" if photo else "text messages"
        raise bad_request(f"not enough rights to send {what} to the chat")
    if chat.direct_messages and "direct_messages_topic_id" not in params:
        raise bad_request("channel direct messages topic must be specified")
    return chat


def open_topic(world: World, chat: Chat, topic: int | None) -> int | None:
    if topic and topic not in chat.topics:
        raise bad_request("message thread not found")
    if chat.closed_to(world.bot.id, topic):
        raise bad_request("TOPIC_CLOSED")
    return topic or None
