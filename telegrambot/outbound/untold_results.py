"""Holds back standings while a group is still being told the ending that has changed them."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from gamecore.models import Career, Match
from telegrambot.models import Outgoing, Priority
from telegrambot.ui import Screens

# For a group that Telegram neither lets us reach nor refuses.
LONGEST_WAIT = timedelta(minutes=10)


def held_in(chat_id: int, screens: Screens) -> int:
    """How many answers this chat is being kept waiting for."""
    waiting = Outgoing.objects.filter(chat_id=chat_id, status=Outgoing.Status.PENDING)
    return sum(would_give_away(row, screens) for row in waiting.filter(priority=Priority.REPLY))


def would_give_away(row: Outgoing, screens: Screens) -> bool:
    """In private people see their rank in all their rooms, so an ending in any of them counts."""
    screen = screens.by_name.get(row.screen)
    if row.remove or not (screen and screen.tells_results):
        return False
    if row.private:
        rooms = Q(match__room__in=Career.objects.filter(player=row.player_id).values("room"))
    else:
        rooms = Q(match__room=row.room_id)
    return Outgoing.objects.filter(
        rooms,
        Q(copy=True, chat_id=row.chat_id) | Q(player=None, match__room__reachable=True),
        status=Outgoing.Status.PENDING,
        priority__in=(Priority.MATCH, Priority.SLOW_MATCH),
        message_id=None,
        remove=False,
        match__status=Match.Status.ENDED,
        match__ended_at__gt=timezone.now() - LONGEST_WAIT,
    ).exists()
