"""An evening's matches and standings."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime

from django.db.models import QuerySet

from gamecore.models import Evening, Match, Result, Room
from gamecore.queries import leaders
from gamecore.queries.leaders import Leaders

_EVENING = "match__in_evening__evening"


def of_match(match: Match) -> Evening | None:
    return Evening.objects.filter(entries__match=match).first()


def open_in(room: Room) -> Evening | None:
    return room.evenings.filter(closed=False).order_by("began_at", "pk").last()


def matches_of(evening: Evening) -> QuerySet[Match]:
    """In the order of ending, with any that were voided."""
    return Match.objects.filter(in_evening__evening=evening).order_by("ended_at", "pk")


def leaders_of(
    evening: Evening, *, until: datetime | None = None, without: Collection[int] = ()
) -> Leaders:
    """`without` holds the ids of matches to leave out."""
    results = Result.objects.filter(**{_EVENING: evening}).exclude(match__in=without)
    return leaders.among(results.filter(match__ended_at__lte=until) if until else results)


def leaders_of_each(evenings: Iterable[Evening]) -> defaultdict[object, Leaders]:
    """By the evening's id. As in a match's seats, a forgotten player stays, with no name."""
    results = Result.objects.filter(**{f"{_EVENING}__in": evenings})
    return leaders.by_group(results, _EVENING, with_forgotten=True)
