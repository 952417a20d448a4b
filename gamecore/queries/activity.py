"""How much is played, and who wins. Only unguided matches that began and are over count."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo

from django.core.cache import cache
from django.db.models import Count, Min, Q, QuerySet, Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from gamecore.models import FormerHolder, Match, Seat
from gamecore.queries import holders

Casting = tuple[str, int]
"""A character and a table size."""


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
    wins: dict[Casting, Wins]
    """Without voided results."""


@dataclass
class _Day:
    """The totals of one day's seats. They are cached until that day's matches change."""

    fingerprint: set[tuple[object, ...]] = field(default_factory=set)
    first_match: int = 2**63 - 1
    players: set[int] = field(default_factory=set)
    won: Counter[Casting] = field(default_factory=Counter)
    played: Counter[Casting] = field(default_factory=Counter)


def activity(rooms: frozenset[int] | None, days: int, zone: tzinfo) -> Activity:
    """Of the last days, today included, in these rooms or all. A match counts on its last day."""
    first = timezone.localdate(timezone=zone) - timedelta(days=days - 1)
    over = Match.objects.filter(
        Q() if rooms is None else Q(room__in=rooms),
        status__in=[Match.Status.ENDED, Match.Status.ABANDONED],
        ended_at__gte=datetime.combine(first, time(), zone),
        began_at__isnull=False,
        guided=False,
    )
    matches: Counter[tuple[date, str]] = Counter()
    completed = 0
    tallies: dict[date, _Day] = defaultdict(_Day)
    groups = over.values_list(TruncDate("ended_at", tzinfo=zone), "game", "status", "voided")
    for day, game, status, voided, count, ids, lowest in groups.annotate(
        Count("pk"), Sum("pk"), Min("pk")
    ):
        matches[day, game] += count
        completed += count if status == Match.Status.ENDED else 0
        tallies[day].fingerprint.add((game, status, voided, count, int(ids)))
        tallies[day].first_match = min(tallies[day].first_match, lowest)
    scope = hashlib.sha256(repr((rooms and sorted(rooms), str(zone))).encode()).hexdigest()
    tallies = _with_seats_counted(tallies, over, zone, scope)

    won: Counter[Casting] = Counter()
    played: Counter[Casting] = Counter()
    for tally in tallies.values():
        won.update(tally.won)
        played.update(tally.played)
    return Activity(
        days=[first + timedelta(days=offset) for offset in range(days)],
        matches=matches,
        completed=completed,
        players_by_day={day: len(tally.players) for day, tally in tallies.items()},
        players=len(set[int]().union(*(tally.players for tally in tallies.values()))),
        wins={key: Wins(won[key], count) for key, count in played.items()},
    )


def _with_seats_counted(
    empty: dict[date, _Day], over: QuerySet[Match], zone: tzinfo, scope: str
) -> dict[date, _Day]:
    keys = {day: f"activity:{scope}:{day}" for day in empty}
    cached = cache.get_many(keys.values())
    kept = {
        day: cached[key]
        for day, key in keys.items()
        if key in cached and cached[key].fingerprint == empty[day].fingerprint
    }
    stale = {day: tally for day, tally in empty.items() if day not in kept}
    if stale:
        _count_seats(stale, over, zone)
        cache.set_many({keys[day]: tally for day, tally in stale.items()}, timeout=None)
    return kept | stale


def _count_seats(days: dict[date, _Day], over: QuerySet[Match], zone: tzinfo) -> None:
    since = datetime.combine(min(days), time(), zone)
    dated = over.filter(ended_at__gte=since).annotate(day=TruncDate("ended_at", tzinfo=zone))
    found = dated.filter(day__in=days).values_list("pk", "day", "seat_count", "voided")
    matches = {pk: (days[day], size, voided) for pk, day, size, voided in found}
    # Ids grow with time, so the lowest spares the database a walk through all older seats.
    lowest = min(tally.first_match for tally in days.values())
    seats = Seat.objects.filter(match__gte=lowest, match__in=found.values("pk")).order_by()
    rows = seats.values_list("pk", "match", "player", "character", "won")
    for _seat, match, player, character, won in rows:
        if match not in matches:
            continue  # It ended a moment ago.
        tally, size, voided = matches[match]
        if player is not None:
            tally.players.add(player)
        if character and not voided:
            tally.played[character, size] += 1
            if won:
                tally.won[character, size] += 1
    first_seat = min((row[0] for row in rows), default=2**63 - 1)
    formers = FormerHolder.objects.filter(seat__gte=first_seat)
    for match, player in holders.with_their_match(formers).values_list("match", "player"):
        if match in matches:
            matches[match][0].players.add(player)
