"""Who gets a match's public messages in their private chat."""

from gamecore.db.prepared import Prepared
from gamecore.models import Invitee, Match, Player, Seat
from gamecore.table import Table

# Somebody who has only missed some deadlines is still told what happens.
GONE = (Seat.Absence.LEFT, Seat.Absence.KICKED, Seat.Absence.RETIRED, Seat.Absence.NO_SHOW)

_outsiders = Prepared(
    lambda match_id: Player.objects.filter(readings__match_id=match_id, ban=None).order_by("pk")
)
_invited = Prepared(
    lambda room_id: Invitee.objects.filter(
        room_id=room_id, removed=False, player__ban=None
    ).values_list("player")
)


def is_around(match: Match, seat: Seat) -> bool:
    """Whether its person still belongs at the table, even if a computer player has the seat."""
    return not seat.absence or not (seat.absence in GONE or seat.player_id in match.gone_since)


def at_private_table(table: Table) -> list[Player]:
    """The people of a match that is played in private, in seat order. None of any other match."""
    match = table.match
    if not match.in_private:
        return []
    seated = [seat.player for seat in table.seats if is_around(match, seat)]
    people = [person for person in (*seated, match.active_moderator) if person]
    if match.live or not match.room.by_invitation:
        return people
    # A later lobby may have removed them.
    welcome = {player_id for (player_id,) in _invited.rows(match.room_id)}
    return [person for person in people if person.is_guest or person.pk in welcome]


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
