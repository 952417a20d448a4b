"""Methods about chats and their members."""

from .. import wire
from ..errors import bad_request
from ..records import Json, Member
from ..world import World
from .access import known_chat

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def get_chat(world: World, params: Json) -> Json:
    chat = known_chat(world, params)
    result = wire.chat(world.state, chat) | {
        "accent_color_id": chat.id % 7,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
    }
    if chat.pinned:
        result["pinned_message"] = world.render(chat.messages[max(chat.pinned)], nested=True)
    return result


def get_chat_member(world: World, params: Json) -> Json:
    chat = known_chat(world, params)
    person = world.state.people.get(params.get("user_id", 0))
    if person is None:
        raise bad_request("user not found")
    if chat.type == "private":
        inside = person.id in (chat.id, world.bot.id)
        return wire.member(person, Member("member" if inside else "left"))
    member = chat.member(person.id)
    if member.anonymous and not chat.member(world.bot.id).admin:
        member = Member("left")
    visible = person is world.bot or member.admin or chat.member(world.bot.id).admin
    if chat.members_hidden and not visible:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return wire.member(person, member)


def get_chat_administrators(world: World, params: Json) -> list[Json]:
    chat = known_chat(world, params)
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    return [
        wire.member(world.state.people[user_id], member)
        for user_id, member in chat.members.items()
        if member.admin and not member.anonymous
    ]


def leave_chat(world: World, params: Json) -> bool:
    chat = known_chat(world, params)
    if chat.type == "private":
        raise bad_request("chat member status can't be changed in private chats")
    world.set_member(chat, world.bot.id, Member("left"), world.bot.id)
    return True
