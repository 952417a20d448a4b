"""Tells the sender of a command which lobby it changed."""

from gamecore.models import Match
from telegrambot.features.lobby.lobby_reply_screens import changed
from telegrambot.handling import Request


def say_changed(request: Request, match: Match, change: str, **params: int) -> None:
    """A quick lobby is in view, and shows the change itself."""
    if not match.is_quick_and_current and match.began_at is None:
        request.reply(changed, {"change": change, "by": request.player.pk, **params}, match=match)
