"""The circles of a match: who may write to each, who reads it, and what has been said there.

Nobody joins a circle. It is worked out from the match each time, also when a message is drawn.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from gamecore.db.prepared import Prepared
from gamecore.models import LIVE, PLAYING, Ban, Match, Player, RelayLine, RelayMute, Watcher
from gamecore.queries import invited
from gamecore.queries.readers import at_private_table, outsiders
from gamecore.table import Table

# How long after its end a match is still asked for its circles.
AFTERWARDS = timedelta(hours=1)
LATEST_LINES = 60

People = Callable[[Table], Sequence[Player]]

# An open table asks these after every move.
_in_graveyard = Prepared(
    lambda match_id: (
        Watcher.objects.filter(match_id=match_id, in_graveyard=True)
        .select_related("player")
        .order_by("pk")
    )
)
_bans = Prepared(lambda keys: Ban.objects.filter(key__in=keys).values_list("key"))
_muted = Prepared(
    lambda match_id, circle: RelayMute.objects.filter(match_id=match_id, circle=circle).values_list(
        "player"
    )
)
_line_ids = Prepared(lambda match_id, circle: _lines(match_id, circle).values_list("pk"))
_latest = Prepared(lambda match_id, circle: _lines(match_id, circle).reverse()[:LATEST_LINES])


@dataclass(frozen=True)
class Circle:
    key: str
    """It is stored, and stands in buttons. At most 12 characters."""
    writers: People
    """Nobody, if the match has no such circle or it has closed."""
    readers: People
    """The writers, and those who only listen."""


class Place(NamedTuple):
    """One circle of one match."""

    match: Match
    circle: str


def has_graveyard(match: Match) -> bool:
    return match.began_at is not None and match.room.graveyard and not match.room.private


def _out_of_play(table: Table) -> list[Player]:
    """No rule brings a seat back into play, and nobody who has had a seat gets another."""
    if not has_graveyard(table.match) or sum(bool(seat.player) for seat in table.seats) < 2:
        return []
    return [seat.player for seat in table.people if seat.player and not table.in_play(seat)]


def _graveyard_readers(table: Table) -> list[Player]:
    if not (out := _out_of_play(table)):
        return []
    return out + [watcher.player for watcher in _in_graveyard.all(table.match.pk)]


GRAVEYARD = Circle(
    "graveyard",
    writers=lambda table: _out_of_play(table) if table.match.status in PLAYING else [],
    readers=_graveyard_readers,
)


def _at_invited_table(table: Table) -> list[Player]:
    """After a match they can go on talking, until the next lobby takes the talk over."""
    match = table.match
    if not match.room.by_invitation:
        return []
    if match.live:
        return at_private_table(table)
    if invited.latest_match(match.room) != match:
        return []
    return at_private_table(table) if match.began_at else []


def _may_address_the_table(table: Table) -> list[Player]:
    """Whoever is out, or only watches, may know too much, and so only listens."""
    if (ended_at := table.match.ended_at) and timezone.now() - ended_at >= AFTERWARDS:
        return []
    if table.match.status not in PLAYING:
        return _hears_the_table(table)
    out = [seat.player for seat in table.seats if not table.in_play(seat)]
    return [person for person in _at_invited_table(table) if person not in out]


def _hears_the_table(table: Table) -> list[Player]:
    inside = _at_invited_table(table)
    return [*inside, *outsiders(table)] if inside else []


TABLE = Circle("table", writers=_may_address_the_table, readers=_hears_the_table)
CIRCLES = {circle.key: circle for circle in (GRAVEYARD, TABLE)}


def writes(table: Table, circle: str, player: Player) -> bool:
    return circle in CIRCLES and player in CIRCLES[circle].writers(table)


def readers(table: Table, circle: str) -> list[Player]:
    people = CIRCLES[circle].readers(table) if circle in CIRCLES else []
    keys = {Ban.key_for(person.telegram_id): person for person in people if person.telegram_id}
    banned = [keys[key] for (key,) in _bans.rows([*keys])] if keys else []
    return [person for person in people if person not in banned and not person.forgotten]


def muted(match: Match, circle: str) -> set[int]:
    """The ids of the players who want none of it."""
    return {player_id for (player_id,) in _muted.rows(match.pk, circle)}


def places_of(player: Player) -> list[Place]:
    """Where the person may write now, the oldest match first."""
    lately = Q(status__in=LIVE) | Q(ended_at__gt=timezone.now() - AFTERWARDS)
    recent = Match.objects.filter(lately).select_related("room")
    theirs = {
        *recent.filter(seats__player=player),
        *recent.filter(moderator=player),
        *recent.filter(readers__player=player, room__link_key__isnull=False),
    }
    tables = [Table(match) for match in sorted(theirs, key=lambda match: match.pk)]
    return [
        Place(table.match, key) for table in tables for key in CIRCLES if writes(table, key, player)
    ]


def lines_for(table: Table, circle: str, reader: Player) -> QuerySet[RelayLine]:
    """What was said. Empty for anybody who is not a reader at this moment."""
    if reader not in readers(table, circle):
        return RelayLine.objects.none()
    return _lines(table.match.pk, circle)


def latest_for(table: Table, circle: str, reader: Player) -> tuple[int, list[RelayLine]]:
    """How many `lines_for` has, and the last of them, newest first."""
    count = len(_line_ids.rows(table.match.pk, circle))
    if not count or reader not in readers(table, circle):
        return 0, []
    return count, _latest.all(table.match.pk, circle)


def _lines(match_id: int, circle: str) -> QuerySet[RelayLine]:
    said = RelayLine.objects.filter(match_id=match_id, circle=circle, author__ban=None)
    forgotten = Q(author__telegram_id=None, author__token_hash=None)
    return said.exclude(forgotten).select_related("author")


def speaker(table: Table, line: RelayLine) -> str:
    seat = table.seat_of(line.author)
    return seat.label if seat else line.author.name
