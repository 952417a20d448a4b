"""Addresses that a message can link to."""

from urllib.parse import urlsplit

from django.conf import settings

from gamecore.models import Match
from telegrambot.text import current_language

# A supergroup's id is this, less the number in its links.
_SUPERGROUP_IDS_FROM = -1_000_000_000_000


def is_linkable(url: str) -> bool:
    """Telegram wants a web link's host to have a dot, or to be an IPv6 address."""
    link = urlsplit(url)
    return link.scheme == "tg" or any(mark in (link.hostname or "") for mark in ".:")


def has_addresses(chat_id: int) -> bool:
    """Only a supergroup's messages can be linked to."""
    return chat_id < _SUPERGROUP_IDS_FROM


def message_address(chat_id: int, message_id: int) -> str:
    return f"https://t.me/c/{_SUPERGROUP_IDS_FROM - chat_id}/{message_id}"


def replay_address(match: Match) -> str | None:
    if not (
        is_linkable(settings.SASIN_PUBLIC_URL) and match.room.public_replays and match.replay_key
    ):
        return None
    return f"{settings.SASIN_PUBLIC_URL}/replay/{match.replay_key}/?lang={current_language()}"
