"""Which rooms a Telegram account is an admin of. Telegram's answers are cached briefly."""

import asyncio
from collections.abc import Iterable, Sequence

from asgiref.sync import async_to_sync
from django.core.cache import cache
from django.db.models import Max
from telegram import Bot

from gamecore.models import Player, Room
from telegrambot.client.bot import make_bot
from telegrambot.handling.lookups import Lookup, look_up
from telegrambot.models import PanelLink

CACHE_SECONDS = 20
MAX_ROOMS = 20


class TelegramUnavailable(Exception):
    """No room was confirmed, and for some Telegram gave no answer."""


class BotIsGone(TelegramUnavailable):
    """Telegram gave no answer only for rooms in which the bot cannot write either."""


def candidate_rooms(player: Player) -> list[int]:
    """Rooms where they sent /panel or played, since a bot cannot list a person's groups."""
    asked = PanelLink.objects.filter(player=player).order_by("-expires_at", "-pk")
    in_groups = player.seats.filter(match__room__private=False, match__room__link_key=None)
    played = in_groups.values_list("match__room")
    latest = played.annotate(last=Max("pk")).order_by("-last")[:MAX_ROOMS]
    rooms = (*asked.values_list("room", flat=True)[:MAX_ROOMS], *(room for room, _last in latest))
    return list(dict.fromkeys(rooms))[:MAX_ROOMS]


def confirmed_rooms(player: Player, room_ids: Iterable[int], *, afresh: bool) -> frozenset[int]:
    if player.telegram_id is None:
        return frozenset()
    # A bot that is muted can still ask who the admins are.
    rooms = Room.objects.filter(pk__in=room_ids, private=False)
    lookups = {
        pk: Lookup("admin", chat_id, player.telegram_id)
        for pk, chat_id in rooms.values_list("pk", "chat_id")
        if chat_id is not None
    }
    answers = {pk: None if afresh else cache.get(_key(lookup)) for pk, lookup in lookups.items()}
    if unknown := [pk for pk, answer in answers.items() if answer is None]:
        found = async_to_sync(_ask)(make_bot(), [lookups[pk] for pk in unknown])
        for pk, answer in zip(unknown, found, strict=True):
            answers[pk] = answer
            cache.set(_key(lookups[pk]), answer, CACHE_SECONDS)
    held = frozenset(pk for pk, answer in answers.items() if answer)
    if not held and (silent := [pk for pk, answer in answers.items() if answer is None]):
        in_reach = rooms.filter(pk__in=silent, reachable=True).exists()
        raise TelegramUnavailable if in_reach else BotIsGone
    return held


async def _ask(bot: Bot, lookups: Sequence[Lookup]) -> list[bool | None]:
    async with bot.request:
        return await asyncio.gather(*(look_up(bot, lookup) for lookup in lookups))


def _key(lookup: Lookup) -> str:
    return f"group-admin:{lookup.chat_id}:{lookup.user_id}"
