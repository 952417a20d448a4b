"""A season is a calendar month in the room's zone. Nothing is stored: it is read from results."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from gamecore.models import Match, Result, Room
from gamecore.queries import leaders
from gamecore.queries.leaders import Leaders

YEARS = range(2000, 3000)
"""Those in which a season can be asked for."""


@dataclass(frozen=True, order=True)
class Season:
    year: int
    month: int

    @classmethod
    def at(cls, moment: datetime, zone: ZoneInfo) -> "Season":
        local = moment.astimezone(zone)
        return cls(local.year, local.month)

    def start(self, zone: ZoneInfo) -> datetime:
        return datetime(self.year, self.month, 1, tzinfo=zone)

    def end(self, zone: ZoneInfo) -> datetime:
        return (self.start(zone) + timedelta(days=31)).replace(day=1)


def current(room: Room) -> Season:
    return Season.at(timezone.now(), room.zone)


def leaders_of(room: Room, season: Season) -> Leaders:
    matches = _rated(room).filter(
        ended_at__gte=season.start(room.zone), ended_at__lt=season.end(room.zone)
    )
    return leaders.among(Result.objects.filter(match__in=matches))


def before(room: Room, season: Season) -> Iterator[Season]:
    """The earlier seasons in which the room played, the latest first."""
    ends = _contested(room).order_by("-ended_at").values_list("ended_at", flat=True)
    while ended_at := ends.filter(ended_at__lt=season.start(room.zone)).first():
        season = Season.at(ended_at, room.zone)
        yield season


def after(room: Room, season: Season) -> Season | None:
    """The next season in which the room played, or else the current one. None after that."""
    if season >= current(room):
        return None
    ends = _contested(room).order_by("ended_at").values_list("ended_at", flat=True)
    ended_at = ends.filter(ended_at__gte=season.end(room.zone)).first()
    return Season.at(ended_at, room.zone) if ended_at else current(room)


def _rated(room: Room) -> QuerySet[Match]:
    """As `Match.rated` has it. Not by status, or SQLite would walk every room's matches."""
    return room.matches.filter(voided=False, moderator=None, with_guests=False)


def _contested(room: Room) -> QuerySet[Match]:
    return _rated(room).filter(Exists(Result.objects.filter(match=OuterRef("pk"))[1:]))
