"""Finding matches. No criterion looks at anything that is secret while a match runs."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull

from gamecore.models import (
    DATED,
    PLAYING,
    SHOWN_DATE,
    FormerHolder,
    FormerName,
    Match,
    Player,
    Room,
    Seat,
)
from gamecore.queries import holders, spelling

# Up to this many namesakes, their matches are looked up. With more, hits lie so close together
# that walking down the history is quicker.
FEW = 50
# So many seats of computer players count as one namesake.
MATCHES_EACH = 20
IN_PLAY = "playing"
"""As a status: running or paused."""

# As `names.unique_label` tells two of a name apart.
_NUMBERED = re.compile(r"(.*?[^… ])(…?) [0-9]{1,2}")

Ids = QuerySet[Any, Any]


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
    also: Q | None = None
    """What else `text` stands for, such as a game whose title it is. It may use `shown_date`."""


def find(matches: QuerySet[Match], criteria: Criteria) -> QuerySet[Match]:
    """Newest first."""
    wanted = {
        "game": criteria.game,
        "status__in": PLAYING
        if criteria.status == IN_PLAY
        else criteria.status and [criteria.status],
        "ending": criteria.ending,
        "shown_date__gte": criteria.since,
        "shown_date__lt": criteria.before,
        "voided": criteria.voided,
        "room": criteria.room,
        "pk__in": criteria.player and _all_of(*_held_by(Q(player=criteria.player))),
    }
    found = matches.alias(moment=DATED, shown_date=SHOWN_DATE).filter(
        **{lookup: value for lookup, value in wanted.items() if value not in ("", None)}
    )
    if criteria.text:
        found = found.filter(_mentioning(criteria.text) | (criteria.also or Q()))
    # Otherwise every room's coming matches would stand before the first that was played.
    return found.order_by("-shown_date" if criteria.since or criteria.before else "-moment", "-pk")


def for_listing(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.select_related("room").defer("state").prefetch_related(holders.prefetched())


def _mentioning(text: str) -> Q:
    """By code, room, a holder's label, or the name that a holder has now."""
    code, spelt = Q(code=text.lstrip("#").upper()), spelling.pattern(text)
    labelled = Q(label__regex=spelt)
    rooms = Room.objects.filter(private=False, title__regex=spelt).values_list("pk", flat=True)
    players = Player.objects.filter(name__regex=spelt).values_list("pk", flat=True)
    renamed = FormerName.objects.filter(name__regex=spelt).values_list("player", flat=True)
    few = [list(ids[: FEW + 1]) for ids in (rooms, players, renamed)]
    if max(map(len, few)) <= FEW:
        some_rooms, some_players, some_renamed = few
        found = [
            Match.objects.filter(code | Q(room__in=some_rooms)).values("pk"),
            *_held_by(Q(player__in=some_players) | Q(labelled, player__in=some_renamed)),
            *_held_by_namesakes(text),
            _once_held_by(Q(labelled, player=None)),
        ]
        computers = _seats_of_computers(spelt)
        if computers[FEW * MATCHES_EACH :].exists():
            return Q(pk__in=_all_of(*found)) | _has_one_of(computers)
        return Q(pk__in=_all_of(*found, computers.values("match")))
    # Not a join, for which PostgreSQL may read all players again for each match.
    called = labelled | Q(player__in=players)
    seated = _has_one_of(Seat.objects.filter(called))
    return code | Q(room__in=rooms) | seated | Q(pk__in=_once_held_by(called))


def _has_one_of(seats: QuerySet[Seat]) -> Q:
    # Not EXISTS, for which PostgreSQL would first gather every such seat in the history.
    one_seat = Subquery(seats.filter(match=OuterRef("pk")).order_by().values("pk")[:1])
    return Q(IsNull(one_seat, False))


def _held_by_namesakes(text: str) -> list[Ids]:
    """`Mina 2` is nobody's name, but the label of a second Mina."""
    if not (numbered := _NUMBERED.fullmatch(text)):
        return []
    name, cut_short = numbered.groups()
    namesakes = Player.objects.filter(
        name__regex=spelling.pattern(name) + ("" if cut_short else "$")
    )
    return _held_by(Q(player__in=namesakes, label__regex=spelling.pattern(text)))


def _seats_of_computers(spelt: str) -> QuerySet[Seat]:
    """They have only a few dozen labels among them, which are read from their index."""
    seats = Seat.objects.filter(player=None).order_by()
    labels = seats.values_list("label", flat=True).distinct()
    return seats.filter(label__in=[label for label in labels if re.search(spelt, label)])


def _held_by(who: Q) -> list[Ids]:
    return [Seat.objects.filter(who).order_by().values("match"), _once_held_by(who)]


def _once_held_by(who: Q) -> Ids:
    return holders.with_their_match(FormerHolder.everyone.filter(who)).values("match")


def _all_of(first: Ids, *others: Ids) -> Ids:
    return first.union(*others, all=True)
