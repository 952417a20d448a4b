"""The links that a page hands out."""

from django.conf import settings

from gamecore.actions.hosting import invitations
from gamecore.models import Match
from telegrambot.ui import live_table


def invitation_of(match: Match) -> str | None:
    key = invitations.key_of(match) if match.with_guests else None
    return key and live_table.invitation_address(key)


def big_screen(key: str) -> str:
    """The key is in the fragment, which a browser sends to no server and no proxy."""
    return f"{settings.SASIN_PUBLIC_URL}/table/screen/#screen={key}"
