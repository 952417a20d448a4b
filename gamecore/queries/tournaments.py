"""How a tournament stands: its tables, who is still in it, and who ranks where."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from gamecore import names
from gamecore.models import (
    FINAL_TABLE,
    LIVE,
    UNFINISHED,
    Entrant,
    Match,
    Player,
    Result,
    Room,
    Seat,
    Tournament,
)
from gamecore.table import Table


def live_in(room: Room) -> Tournament | None:
    return room.tournaments.filter(stage__in=UNFINISHED).first()


def entered_by(player: Player) -> Tournament | None:
    """The newest that the person is in now."""
    entered = Tournament.objects.filter(entrants__player=player, entrants__absence="")
    return entered.filter(stage__in=UNFINISHED).select_related("room").order_by("pk").last()


def entrants(tournament: Tournament) -> list[Entrant]:
    """Those who have not gone, in the order of signing up."""
    return list(tournament.entrants.filter(absence="").select_related("player"))


def labels(tournament: Tournament) -> dict[int, str]:
    """By player id. Namesakes are told apart in the same way at every table."""
    found: dict[int, str] = {}
    for player_id, name in tournament.entrants.values_list("player", "player__name"):
        found[player_id] = names.unique_label(name, found.values())
    return found


def tables(tournament: Tournament) -> list[Table]:
    """The heats in order, and then the final. Only for reading."""
    return [Table(match) for match in tournament.matches.select_related("room").order_by("pk")]


def final_of(tournament: Tournament) -> Match | None:
    return tournament.matches.filter(table_number=FINAL_TABLE).first()


def playing_at(tournament: Tournament, player: Player) -> Match | None:
    """The live table at which the person has a seat, or had one that they could take back."""
    return tournament.matches.filter(status__in=LIVE, seats__player=player).first()


def due_at(tournament: Tournament, kind: str) -> datetime | None:
    return tournament.timers.filter(kind=kind).values_list("due_at", flat=True).first()


def has_result(match: Match) -> bool:
    return match.status == Match.Status.ENDED and not match.voided


def ranking(tournament: Tournament) -> list[Entrant]:
    """Everybody who could play the final, the best first. Ask once the heats are over.

    Each table's best person comes first. Then it goes by the place at one's table, among the
    computer players too, by points, by right guesses, and by lot. Those whose table has no result
    come last, by lot.
    """
    present = {entrant.player_id: entrant for entrant in entrants(tournament)}
    bests: list[tuple[tuple[int, ...], Entrant]] = []
    others: list[tuple[tuple[int, ...], Entrant]] = []
    unplayed: list[Entrant] = []
    for table in tables(tournament):
        if table.match.table_number == FINAL_TABLE:
            continue
        here = {
            player_id: entrant
            for player_id, entrant in _stayed(table, present).items()
            if entrant.player.reachable
        }
        if has_result(table.match):
            merits = sorted(_merits(table, here), key=lambda pair: pair[0])
            bests += merits[:1]
            others += merits[1:]
        else:
            unplayed += here.values()
    return [
        *(entrant for _merit, entrant in sorted(bests, key=lambda pair: pair[0])),
        *(entrant for _merit, entrant in sorted(others, key=lambda pair: pair[0])),
        *sorted(unplayed, key=lambda entrant: entrant.lot or 0),
    ]


def finalists(tournament: Tournament) -> list[Entrant]:
    """Who would sit at the final, if it began now."""
    return ranking(tournament)[: tournament.rules.best_seats]


def order_at(tournament: Tournament, match: Match) -> list[Entrant]:
    """Those who played at this table to its end, the best first."""
    table = Table(match)
    stayed = _stayed(table, {entrant.player_id: entrant for entrant in entrants(tournament)})
    return [entrant for _merit, entrant in sorted(_merits(table, stayed), key=lambda pair: pair[0])]


def champion(tournament: Tournament) -> Player | None:
    """None also if the final has been voided since."""
    if tournament.matches.filter(table_number=FINAL_TABLE, voided=True).exists():
        return None
    first = tournament.entrants.filter(place=1).select_related("player").first()
    return first.player if first else None


def _stayed(table: Table, present: Mapping[int, Entrant]) -> dict[int, Entrant]:
    ids = (seat.player_id for seat in table.people if seat.player_id and not seat.carried_over)
    return {player_id: present[player_id] for player_id in ids if player_id in present}


def _merits(
    table: Table, among: Mapping[int, Entrant]
) -> Iterator[tuple[tuple[int, ...], Entrant]]:
    """The lower, the better."""
    results = Result.objects.filter(match=table.match)
    right_guesses = dict(results.values_list("player", "guesses_right"))
    for seat in table.seats:
        if seat.player_id and seat.player_id in among:
            entrant, place = among[seat.player_id], _place_at(table, seat)
            right = right_guesses.get(seat.player_id, 0)
            yield (place, -(seat.score or 0), -right, entrant.lot or 0), entrant


def _place_at(table: Table, seat: Seat) -> int:
    return 1 + sum((other.score or 0) > (seat.score or 0) for other in table.seats)
