"""How much is played, and who wins. Only matches that began and are over count."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from gamecore.models import Match, Seat


@dataclass(frozen=True)
class Wins:
    won: int = 0
    played: int = 0

    def __add__(self, other: "Wins") -> "Wins":
        return Wins(self.won + other.won, self.played + other.played)


@dataclass(frozen=True)
class Activity:
    days: list[date]
    matches: Counter[tuple[date, str]]
    """By day and game."""
    completed: int
    players_by_day: dict[date, int]
    players: int
    wins: dict[tuple[str, int], Wins]
    """By character and table size, without voided results."""


def activity(matches: QuerySet[Match], days: int, zone: tzinfo) -> Activity:
    """Of the last days, today included. A match belongs to the day on which it ended."""
    first = timezone.localdate(timezone=zone) - timedelta(days=days - 1)
    over = matches.filter(
        status__in=[Match.Status.ENDED, Match.Status.ABANDONED],
        ended_at__gte=datetime.combine(first, time(), zone),
        began_at__isnull=False,
    )
    counted: Counter[tuple[date, str]] = Counter()
    completed = 0
    daily = over.values_list(TruncDate("ended_at", tzinfo=zone), "game", "status")
    for day, game, status, count in daily.annotate(Count("pk")):
        counted[day, game] += count
        completed += count if status == Match.Status.ENDED else 0
    seats = Seat.objects.filter(match__in=over).order_by()
    people = seats.filter(player__isnull=False)
    by_day = people.values_list(TruncDate("match__ended_at", tzinfo=zone))
    cast = seats.filter(match__voided=False).exclude(character="")
    wins = cast.values_list("character", "match__seat_count").annotate(
        wins=Count("pk", filter=Q(won=True)), played=Count("pk")
    )
    return Activity(
        days=[first + timedelta(days=offset) for offset in range(days)],
        matches=counted,
        completed=completed,
        players_by_day=dict(by_day.annotate(count=Count("player", distinct=True))),
        players=people.values("player").distinct().count(),
        wins={(character, size): Wins(won, played) for character, size, won, played in wins},
    )
