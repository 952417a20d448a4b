"""Timeline entries about the chat itself, which show an admin why somebody did not move."""

from typing import Any

from django.db.models import Q

from gamecore.db import prepared
from gamecore.models import Match, MatchMove, Player, Seat, TimelineEntry
from gamecore.table import Table, locked_table


def record_delivery(match: Match, seat: Seat, phase: int, kind: str, **data: Any) -> None:
    """What became of a message to a seat. It takes no lock, so the sender waits for no move."""
    prepared.insert(TimelineEntry(match=match, seat=seat, phase=phase, kind=kind, data=data))


def record_refusal(
    match_id: int, player: Player, code: str, *, phase: int | None = None, **about: Any
) -> None:
    """Only for somebody who has or had a seat in that match. `phase` is that of their button."""
    theirs = Q(player=player) | Q(former_holders__player=player)
    if seat := Seat.objects.filter(theirs, match=match_id).first():
        with locked_table(pk=match_id) as table:
            data = {"code": code, "holder": player.pk, **about}
            entry = TimelineEntry(match=table.match, seat=seat, kind="refused", data=data)
            entry.phase = table.match.phase
            if phase is not None and (closing := _closing_move(table, seat, phase)):
                entry.phase = closing.phase
                # After their own move it is only a second tap.
                if closing.source != MatchMove.Source.PERSON:
                    late = (entry.created_at - closing.created_at).total_seconds()
                    data["late"] = round(max(late, 0), 1)
            table.insert(entry)


def _closing_move(table: Table, seat: Seat, phase: int) -> MatchMove | None:
    """The move that ended the seat's chance to use a button of that phase, if one has."""
    match = table.match
    if match.began_at is None or phase > match.phase:
        return None
    if phase == match.phase and not match.ending and table.phase.actors:
        return None
    # Where players move in turn, a button also serves for the phases up to one's own.
    lap = match.moves.filter(phase__range=(phase, phase + match.seat_count))
    for_all = lap.filter(phase=phase, source=MatchMove.Source.HOST).first()
    return for_all or lap.filter(seat_number=seat.number).first()
