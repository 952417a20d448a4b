"""Ties a database to one bot. Another bot could not write to its players."""

from django.conf import settings
from django.core.management import CommandError
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden

from gamecore.db.transaction import writing
from gamecore.models import LIVE, Player, Room
from telegrambot.database.threads import in_database_with_retries
from telegrambot.handling.lookups import is_present
from telegrambot.models import Installation

CHATS_ASKED = 20


def stored_bot_id() -> int | None:
    """None until a start has got through to Telegram, and in a database from 1.0.0."""
    return Installation.objects.values_list("bot_id", flat=True).first()


def token_bot_id() -> int:
    """A token begins with its bot's id, which stays when the token is renewed."""
    return int(settings.TELEGRAM_BOT_TOKEN.partition(":")[0])


def other_bot_advice() -> str:
    """Empty unless the database is known to be another bot's. It does not ask Telegram."""
    stored = None if settings.SASIN_PLAYGROUND else stored_bot_id()
    if stored is None or stored == token_bot_id():
        return ""
    return (
        f"This database belongs to bot {stored}, but TELEGRAM_BOT_TOKEN is bot {token_bot_id()}'s. "
        "Copy the right token from @BotFather, or move on purpose: sasin switch_bot"
    )


def chats_to_ask() -> list[int]:
    """Chats that the database's own bot must know. Empty once its id is stored."""
    if settings.SASIN_PLAYGROUND or stored_bot_id() is not None:
        return []
    groups = Room.objects.filter(reachable=True, private=False, chat_id__isnull=False)
    people = Player.objects.filter(reachable=True, telegram_id__isnull=False)
    playing = people.filter(seats__match__status__in=LIVE)
    if playing.exists():
        groups, people = groups.filter(matches__status__in=LIVE), playing
    found = [
        *groups.order_by("-pk").values_list("chat_id", flat=True).distinct()[: CHATS_ASKED // 2],
        *people.order_by("-pk").values_list("telegram_id", flat=True).distinct()[:CHATS_ASKED],
    ]
    return [chat_id for chat_id in found if chat_id][:CHATS_ASKED]


async def confirm(bot: Bot) -> None:
    """Stores the bot's id if there is none, but only after Telegram has accepted the token."""
    await bot.initialize()
    if settings.SASIN_PLAYGROUND:
        return
    chats = await in_database_with_retries(chats_to_ask)
    known = len(await known_chats(bot, chats))
    # A test bot may well share its owner and one group with the real one.
    if chats and known * 2 <= len(chats):
        raise CommandError(
            f"This database seems to be another bot's: @{bot.username} knows {known} of "
            f"{len(chats)} of its chats. Correct TELEGRAM_BOT_TOKEN, or move on purpose: "
            "sasin switch_bot (with --same if it is the same bot after all)"
        )
    await in_database_with_retries(claim)


def claim() -> None:
    with writing():
        Installation.objects.filter(bot_id=None).update(bot_id=token_bot_id())
    if advice := other_bot_advice():
        raise CommandError(advice)


async def known_chats(bot: Bot, chat_ids: list[int]) -> set[int]:
    """The people whom the bot has met, and the groups that it is in. Nobody sees the asking."""
    return {chat_id for chat_id in chat_ids if await _knows(bot, chat_id)}


async def _knows(bot: Bot, chat_id: int) -> bool:
    try:
        if chat_id > 0:
            return bool(await bot.get_chat(chat_id))
        return is_present(await bot.get_chat_member(chat_id, bot.id))
    except ChatMigrated:
        return True
    except (BadRequest, Forbidden):
        return False
