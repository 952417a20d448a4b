"""Who gets a match's public messages in their private chat."""

from gamecore.db.prepared import Prepared
from gamecore.models import Player, Seat
from gamecore.table import Table

# Somebody who has only missed some deadlines is still told what happens.
GONE = (Seat.Absence.LEFT, Seat.Absence.KICKED, Seat.Absence.RETIRED, Seat.Absence.NO_SHOW)

_outsiders = Prepared(
    lambda match_id: Player.objects.filter(readings__match_id=match_id, ban=None).order_by("pk")
)


def at_private_table(table: Table) -> list[Player]:
    """The people of a match that is played in private, in seat order. None of any other match."""
    if not table.match.in_private:
        return []
    people = [seat.player for seat in table.seats if seat.absence not in GONE]
    return [person for person in (*people, table.match.active_moderator) if person]


def outsiders(table: Table) -> list[Player]:
    """Those who follow it from outside. Whoever has since taken a place in it is left out."""
    match = table.match
    if not match.followed:
        return []
    inside = {seat.player_id for seat in table.seats if seat.absence not in GONE}
    inside.add(match.moderator_id if match.moderated else None)
    return [person for person in _outsiders.all(match.pk) if person.pk not in inside]


def reads(table: Table, player: Player) -> bool:
    return player in at_private_table(table) or player in outsiders(table)
