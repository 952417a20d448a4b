"""Who did best over some matches, whatever their games: an evening's, or a season's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet, Value

from gamecore.models import Player, Result


@dataclass(frozen=True)
class Standing:
    player: Player
    rank: int
    """Shared by those who are level on both `wins` and `beaten`."""
    wins: int
    played: int
    beaten: int
    """How often they placed above another person. It decides between equal wins."""


@dataclass(frozen=True)
class Leaders:
    matches: int
    standings: list[Standing]
    """The best first."""

    @property
    def winners(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.wins]

    @property
    def best(self) -> list[Standing]:
        """Several in a tie, and none if no person won a match."""
        return [standing for standing in self.winners if standing.rank == 1]

    def of(self, player: Player) -> Standing | None:
        return next((one for one in self.standings if one.player.pk == player.pk), None)


class _Placing(NamedTuple):
    match: int
    player: int
    won: bool
    place: int


def among(results: QuerySet[Result]) -> Leaders:
    """Voided matches and forgotten players are left out."""
    return by_group(results.annotate(group=Value(0)), "group")[0]


def by_group(
    results: QuerySet[Result], field: str, *, with_forgotten: bool = False
) -> defaultdict[object, Leaders]:
    """The leaders for each value of a field of the results, such as their evening."""
    rows = results.filter(match__voided=False).order_by()
    groups: defaultdict[object, list[_Placing]] = defaultdict(list)
    for key, match, player, won, score, walked_out in rows.values_list(
        field, "match", "player", "won", "score", "walked_out"
    ):
        groups[key].append(_Placing(match, player, won, place_of(won, score, walked_out)))
    people = Player.objects.in_bulk({one.player for group in groups.values() for one in group})
    listed = {pk: one for pk, one in people.items() if with_forgotten or not one.forgotten}
    ranked = {key: _rank(placings, listed) for key, placings in groups.items()}
    return defaultdict(lambda: Leaders(0, []), ranked)


def place_of(won: bool, score: int | None, walked_out: bool) -> int:
    """The lower the better: winners, then the others by score, then those who walked out."""
    if walked_out:
        return 1
    return -(2**16) if won else -(score or 0)


def _rank(placings: Iterable[_Placing], people: dict[int, Player]) -> Leaders:
    wins, played, beaten = Counter[int](), Counter[int](), Counter[int]()
    tables = _contested(placings)
    for table in tables:
        for own in table:
            played[own.player] += 1
            wins[own.player] += own.won
            beaten[own.player] += sum(own.place < other.place for other in table)
    order = sorted(played.keys() & people.keys(), key=lambda pk: (-wins[pk], -beaten[pk], pk))
    ranks: dict[tuple[int, int], int] = {}
    standings = []
    for position, pk in enumerate(order, 1):
        rank = ranks.setdefault((wins[pk], beaten[pk]), position)
        standings.append(Standing(people[pk], rank, wins[pk], played[pk], beaten[pk]))
    return Leaders(len(tables), standings)


def _contested(placings: Iterable[_Placing]) -> Sequence[list[_Placing]]:
    """Match by match. A win over computer players alone earns no title."""
    tables = defaultdict(list)
    for placing in placings:
        tables[placing.match].append(placing)
    return [table for table in tables.values() if len(table) > 1]
