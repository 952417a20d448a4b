"""People's results and lapses (missed turns and walk-outs) in group matches that are over."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Sum, When

from gamecore.models import LIVE, FormerHolder, Match, Player, Result, Seat
from gamecore.queries import spelling

Rooms = frozenset[int] | None
"""Room ids. None is every room."""

WALK_OUTS = [why for why in Seat.Absence if Seat(absence=why).walked_out]
_LAPSES = {
    "walk_outs": Count("pk", filter=Q(absence__in=WALK_OUTS)),
    "missed_turns": Sum("missed"),
}


@dataclass
class Record:
    """Results as the bot counts them. Lapses count in matches that were called off, too."""

    played: int = 0
    wins: int = 0
    missed_turns: int = 0
    walk_outs: int = 0


def by_player(players: list[int], rooms: Rooms) -> defaultdict[int, Record]:
    return _records("player", "player", players, rooms)


def by_game(player: int, rooms: Rooms) -> list[tuple[str, Record]]:
    return sorted(_records("match__game", "seat__match__game", [player], rooms).items())


def regulars(room: int, limit: int) -> list[int]:
    """Player ids, by matches played."""
    results = Result.objects.filter(match__room=room, match__voided=False)
    ranked = results.values("player").annotate(played=Count("pk")).order_by("-played", "player")
    return list(ranked.values_list("player", flat=True)[:limit])


def by_lapses(rooms: Rooms, name: str = "") -> list[int]:
    """Player ids: those who walked out most often first, then by missed turns."""
    totals = _lapses_by_player(rooms, name)
    return sorted(totals, key=lambda player: (-totals[player][0], -totals[player][1], player))


def least_reliable(rooms: Rooms, name: str = "") -> QuerySet[Any, int]:
    """As `by_lapses`, for a caller that needs a query."""
    alike = defaultdict(list)
    for player, lapses in _lapses_by_player(rooms, name).items():
        alike[lapses].append(player)
    groups = [alike[lapses] for lapses in sorted(alike, reverse=True)]
    rank = Case(*(When(pk__in=ids, then=place) for place, ids in enumerate(groups)), default=-1)
    found = Player.objects.filter(pk__in=[player for ids in groups for player in ids])
    return found.alias(rank=rank).order_by("rank", "pk").values_list("pk", flat=True)


def _lapses_by_player(rooms: Rooms, name: str) -> dict[int, tuple[int, int]]:
    """Walk-outs and missed turns."""
    counting = Q(missed__gt=0) | Q(absence__in=WALK_OUTS)
    if name:
        counting &= Q(player__name__regex=spelling.pattern(name))
    totals: dict[int, tuple[int, int]] = {}
    for held in (_lapses(rooms), _former_lapses(rooms)):
        rows = held.filter(counting).values_list("player").annotate(**_LAPSES)
        for player, walk_outs, missed in rows:
            before = totals.get(player, (0, 0))
            totals[player] = (before[0] + walk_outs, before[1] + missed)
    return totals


def _records(
    key: str, key_of_former: str, players: list[int], rooms: Rooms
) -> defaultdict[Any, Record]:
    records: defaultdict[Any, Record] = defaultdict(Record)
    voided = Match.objects.filter(pk=OuterRef("match"), voided=True)
    results = Result.objects.filter(_within(rooms, "match"), ~Exists(voided), player__in=players)
    wins = Count("pk", filter=Q(won=True))
    for group, played, won in results.order_by().values_list(key).annotate(Count("pk"), wins=wins):
        records[group] = Record(played, won)
    for held, by in ((_lapses(rooms), key), (_former_lapses(rooms), key_of_former)):
        theirs = held.filter(player__in=players).values_list(by)
        for group, walk_outs, missed in theirs.annotate(**_LAPSES):
            records[group].walk_outs += walk_outs
            records[group].missed_turns += missed
    return records


def _lapses(rooms: Rooms) -> QuerySet[Seat]:
    # Worded as the index seat_with_a_lapse is, so that the database uses it.
    lapsed = Q(missed__gt=0) | Q(absence__gt="")
    return Seat.objects.filter(lapsed, _over(rooms, "match"), player__isnull=False).order_by()


def _former_lapses(rooms: Rooms) -> QuerySet[FormerHolder]:
    return FormerHolder.objects.filter(_over(rooms, "seat__match")).order_by()


def _over(rooms: Rooms, match: str) -> Q:
    # By ruling out the few that do not count, which spares a look at every seat's match.
    its_match = Match.objects.filter(pk=OuterRef(match))
    live, practice = its_match.filter(status__in=LIVE), its_match.filter(room__private=True)
    return _within(rooms, match) & Q(~Exists(live), ~Exists(practice))


def _within(rooms: Rooms, match: str) -> Q:
    return Q() if rooms is None else Q(**{f"{match}__room__in": rooms})
