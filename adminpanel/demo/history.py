"""Invents five weeks of evenings in the demo's rooms, and one scheduled match."""

from calendar import FRIDAY
from collections.abc import Callable
from datetime import datetime, time, timedelta
from random import Random

from django.utils import timezone

from adminpanel.demo import tournament
from adminpanel.demo.circles import Circle, gather, invented_rooms
from adminpanel.demo.sitting import Sitting
from gamecore.actions import evenings, offline_matches, standings
from gamecore.db.transaction import writing
from gamecore.games import DEFAULT_GAME, GAME_KEYS, GAMES
from gamecore.models import Match, Seat

DAYS = 35
HANDOVER_EVERY = 10
# In matches. An evening of this length ends with a tournament.
LONGEST_EVENING = 5
TOURNAMENT_EVERY = 12
STALE_AFTER = timedelta(days=7)
# Long enough for any evening to be over by now.
_MARGIN = timedelta(hours=6)


def is_current(count: int) -> bool:
    over = Match.objects.filter(room__chat_id__in=invented_rooms()).exclude(
        status=Match.Status.LOBBY
    )
    recent = over.filter(created_at__gte=timezone.now() - STALE_AFTER)
    return over.count() == count and recent.exists()


def invent(count: int, dice: Random, after_each: Callable[[], object] = lambda: None) -> None:
    """Replaces any earlier invented history. The bot may be running meanwhile."""
    with writing():
        circles = gather(timezone.now() - timedelta(days=DAYS + 1))
        offline_matches.delete_all_in(invented_rooms())
    played: list[Match] = []
    for opened_at, circle, size in _plan_evenings(circles, count, dice):
        last = len(played) + size
        while len(played) < last:
            number = len(played)
            if size == LONGEST_EVENING and last - number == tournament.MATCHES:
                matches = tournament.play(circle, opened_at, dice)
            else:
                matches = [_play(circle, number, opened_at, dice)]
            for match in matches:
                played.append(match)
                after_each()
                opened_at = (match.ended_at or opened_at) + timedelta(minutes=dice.uniform(1, 6))
    for circle in circles:
        standings.rebuild(circle.room)
        evenings.store_past(circle.room, [one for one in played if one.room == circle.room])
    if count:
        _plan_a_friday(circles[0])


def _plan_evenings(
    circles: list[Circle], count: int, dice: Random
) -> list[tuple[datetime, Circle, int]]:
    """In order of time: when each opens, who plays, and how many matches."""
    planned: list[tuple[datetime, Circle, int]] = []
    while count:
        (circle,) = dice.choices(circles, range(len(circles) + 1, 1, -1))
        longest = len(planned) % TOURNAMENT_EVERY == 1
        size = min(LONGEST_EVENING if longest else dice.randint(1, 3), count)
        planned.append((_evening(circle, dice), circle, size))
        count -= size
    return sorted(planned, key=lambda evening: evening[0])


def _play(circle: Circle, number: int, opened_at: datetime, dice: Random) -> Match:
    # The first game is the main one, and even a short history has every game.
    game = GAME_KEYS[number] if number < len(GAMES) else dice.choice((DEFAULT_GAME, *GAMES))
    sitting = Sitting(circle, game, opened_at, dice)
    sitting.play(with_handover=number % HANDOVER_EVERY == 1)
    return sitting.table.store()


def _plan_a_friday(circle: Circle) -> None:
    """Its start never comes: the history is stale, and can be renewed, before that day."""
    room, game, people = circle.room, DEFAULT_GAME, circle.people[:5]
    day = timezone.localdate(timezone=room.zone) + STALE_AFTER + timedelta(days=1)
    day += timedelta(days=(FRIDAY - day.weekday()) % 7)
    starts_at = datetime.combine(day, time(21), room.zone)
    match = Match(room=room, game=game, host=people[0], starts_at=starts_at)
    match.preset, match.turn_seconds = match.rules.default_preset, match.rules.turn_seconds
    seats = [Seat(match=match, player=person, label=person.name) for person in people]
    offline_matches.OfflineTable(match, seats).store()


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
