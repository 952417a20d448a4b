"""Timeline entries about the chat itself, which show an admin why somebody did not move."""

from typing import Any

from gamecore.db import prepared
from gamecore.models import Match, Player, Seat, TimelineEntry
from gamecore.table import locked_table


def record_delivery(match: Match, seat: Seat, phase: int, kind: str, **data: Any) -> None:
    """What became of a message to a seat. It takes no lock, so the sender waits for no move."""
    prepared.insert(TimelineEntry(match=match, seat=seat, phase=phase, kind=kind, data=data))


def record_refusal(match_id: int, player: Player, code: str) -> None:
    """Only for somebody who has a seat in that match."""
    if seat := player.seats.filter(match_id=match_id).first():
        with locked_table(pk=match_id) as table:
            table.add_to_timeline("refused", seat, code=code)
