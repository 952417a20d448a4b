"""The links that a page hands out."""

from django.conf import settings

from gamecore.actions.hosting import invitations
from gamecore.models import Match
from telegrambot.ui.live_table import invitation_address


def invitation_of(match: Match) -> str | None:
    key = invitations.key_of(match) if match.with_guests else None
    return key and invitation_address(key).replace(settings.SASIN_PUBLIC_URL, _site(), 1)


def big_screen(key: str) -> str:
    """The key is in the fragment, which a browser sends to no server and no proxy."""
    return f"{_site()}/table/screen/#screen={key}"


def _site() -> str:
    return settings.PARTY_URL or settings.SASIN_PUBLIC_URL
