"""The links that a page hands out."""

from gamecore.actions.hosting import invitations
from gamecore.models import Match
from telegrambot.ui.live_table import guests_site, invitation_address


def invitation_of(match: Match) -> str | None:
    key = invitations.key_of(match) if match.with_guests else None
    return key and invitation_address(key)


def big_screen(key: str) -> str:
    """The key is in the fragment, which a browser sends to no server and no proxy."""
    return f"{guests_site()}/table/screen/#screen={key}"
