"""Weeks of evenings."""

from collections.abc import Callable
from datetime import datetime, time, timedelta
from random import Random

from django.db.models import QuerySet
from django.utils import timezone

from adminpanel.demo.circles import Circle, gather, invented_rooms
from adminpanel.demo.sitting import Sitting
from gamecore.actions import standings
from gamecore.actions.transaction import writing
from gamecore.models import Match
from gamecore.rules import GAMES

DAYS = 35
STALE_AFTER = timedelta(days=7)
# Long enough for any match to be over by now.
_MARGIN = timedelta(hours=3)


def stored() -> QuerySet[Match]:
    return Match.objects.filter(room__chat_id__in=invented_rooms())


def is_current(count: int) -> bool:
    recent = stored().filter(created_at__gte=timezone.now() - STALE_AFTER)
    return stored().count() == count and recent.exists()


def invent(count: int, dice: Random, after_each: Callable[[], object] = lambda: None) -> None:
    """Replaces any earlier invented history. The bot may be running meanwhile."""
    with writing():
        circles = gather(timezone.now() - timedelta(days=DAYS + 1))
        stored().delete()
    hosts = dice.choices(circles, range(len(circles) + 1, 1, -1), k=count)
    evenings = sorted(((_evening(circle, dice), circle) for circle in hosts), key=lambda at: at[0])
    for number, (opened_at, circle) in enumerate(evenings):
        # The first game is the main one, and even a short history has every game.
        game = GAMES[number] if number < len(GAMES) else dice.choice((GAMES[0], *GAMES))
        sitting = Sitting(circle, game, opened_at, dice)
        sitting.play()
        with writing():
            sitting.store()
        after_each()
    for circle in circles:
        standings.rebuild(circle.room)


def _evening(circle: Circle, dice: Random) -> datetime:
    """More often lately, and on Fridays and Saturdays."""
    zone = circle.room.zone
    days = [timezone.localdate(timezone=zone) - timedelta(days=back) for back in range(DAYS)]
    weights = [(2 * DAYS - back) * (1 + (day.weekday() in (4, 5))) for back, day in enumerate(days)]
    while True:
        day = dice.choices(days, weights)[0]
        moment = datetime.combine(day, time(), zone) + timedelta(hours=dice.triangular(11, 24, 21))
        if moment < timezone.now() - _MARGIN:
            return moment
