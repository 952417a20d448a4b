"""Questions that only Telegram can answer. They are never asked inside a transaction."""

from typing import Literal, NamedTuple

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import BadRequest, TelegramError

# A look-up can make two calls, and both must fit in the time that a deadline waits for a tap.
TIMEOUT_SECONDS = 2


class Lookup(NamedTuple):
    question: Literal["admin", "member", "username"]
    chat_id: int
    user_id: int
    username: str = ""
    """In lower case, for the question whether it is theirs."""


LookupResults = dict[Lookup, bool | None]
"""None where Telegram could not tell."""


class LookupNeeded(Exception):
    """Rolls the handler back. It runs again once the answer is known."""

    def __init__(self, lookup: Lookup) -> None:
        super().__init__(lookup)
        self.lookup = lookup


async def look_up(bot: Bot, lookup: Lookup) -> bool | None:
    try:
        if lookup.question == "admin":
            admins = await bot.get_chat_administrators(lookup.chat_id, read_timeout=TIMEOUT_SECONDS)
            listed = any(admin.user.id == lookup.user_id for admin in admins)
            return listed or await _is_unlisted_admin(bot, lookup)
        if lookup.question == "username":
            return await _has_username(bot, lookup)
        return is_present(await _member(bot, lookup))
    except TelegramError:
        return None


async def _is_unlisted_admin(bot: Bot, lookup: Lookup) -> bool:
    """The list may leave out an anonymous admin. A bot that is an admin can still ask."""
    try:
        member = await _member(bot, lookup)
    except BadRequest:
        return False
    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


async def _has_username(bot: Bot, lookup: Lookup) -> bool:
    try:
        member = await _member(bot, lookup)
    except BadRequest:
        return False
    return (member.user.username or "").casefold() == lookup.username


async def _member(bot: Bot, lookup: Lookup) -> ChatMember:
    return await bot.get_chat_member(lookup.chat_id, lookup.user_id, read_timeout=TIMEOUT_SECONDS)


def is_present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
