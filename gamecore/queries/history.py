"""Finding matches. No criterion looks at anything that is secret while a match runs."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull

from gamecore.models import DATED, Match, Player, Room, Seat

# Up to this many namesakes, their matches are looked up. With more, hits lie so close together
# that walking down the history is quicker.
FEW = 50


@dataclass(frozen=True)
class Criteria:
    text: str = ""
    game: str = ""
    status: str = ""
    ending: str = ""
    since: datetime | None = None
    before: datetime | None = None
    voided: bool | None = None
    room: int | None = None
    player: int | None = None


def find(matches: QuerySet[Match], criteria: Criteria) -> QuerySet[Match]:
    """Newest first."""
    wanted = {
        "game": criteria.game,
        "status": criteria.status,
        "ending": criteria.ending,
        "moment__gte": criteria.since,
        "moment__lt": criteria.before,
        "voided": criteria.voided,
        "room": criteria.room,
        "seats__player": criteria.player,
    }
    found = matches.alias(moment=DATED).filter(
        **{lookup: value for lookup, value in wanted.items() if value not in ("", None)}
    )
    if criteria.text:
        found = found.filter(_mentioning(criteria.text))
    return found.order_by("-moment", "-pk")


def for_listing(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.select_related("room").defer("state").prefetch_related("seats")


def _mentioning(text: str) -> Q:
    code = Q(code=text.lstrip("#").upper())
    players = Player.objects.filter(name__icontains=text).values_list("pk", flat=True)
    rooms = Room.objects.filter(title__icontains=text).values_list("pk", flat=True)
    some_players, some_rooms = list(players[: FEW + 1]), list(rooms[: FEW + 1])
    if max(len(some_players), len(some_rooms)) <= FEW:
        seated = Seat.objects.filter(player__in=some_players).order_by().values("match")
        named = Match.objects.filter(code | Q(room__in=some_rooms)).values("pk")
        return Q(pk__in=named.union(seated))
    seated_there = Seat.objects.filter(match=OuterRef("pk"), player__name__icontains=text)
    # Not EXISTS, for which PostgreSQL would first gather every such seat in the history.
    one_seat = Subquery(seated_there.order_by().values("pk")[:1])
    return code | Q(room__in=rooms) | Q(IsNull(one_seat, False))
