"""Remembers a person's last start link, in case they open the chat and send a bare /start."""

from datetime import timedelta

from django.utils import timezone

from telegrambot.handling.request import Request
from telegrambot.models import StartLink

# A double tap opens its link twice.
SAME_OPENING = timedelta(seconds=5)


def remember(request: Request, parameter: str) -> None:
    if request.person:
        room = None if request.private else request.room
        _store(request, parameter=parameter, room=room, opened=False)


def unopened(request: Request) -> str:
    link = StartLink.recent(request.player).filter(opened=False).first()
    return link.parameter if link else ""


def open_once(request: Request, parameter: str) -> bool:
    """False if they have opened the same link a moment ago."""
    same = StartLink.recent(request.player).filter(parameter=parameter).first()
    if same and same.opened and timezone.now() - same.updated_at < SAME_OPENING:
        return False
    room_id = same.room_id if same and not same.opened else None
    _store(request, parameter=parameter, room_id=room_id, opened=True)
    return True


def _store(request: Request, **fields: object) -> None:
    defaults = {"updated_at": timezone.now(), **fields}
    StartLink.objects.update_or_create(player=request.player, defaults=defaults)
