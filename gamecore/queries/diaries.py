"""Players' diary lines."""

from typing import NamedTuple

from gamecore.db.prepared import Prepared
from gamecore.models import DiaryLine, Match, Seat

_own = Prepared(
    lambda seat_id, phase: DiaryLine.objects.filter(seat_id=seat_id, phase=phase).values_list(
        "text"
    )
)


class Line(NamedTuple):
    phase: int
    seat: int
    text: str


def revealed_diary(match: Match) -> list[Line]:
    """By phase and seat. Empty until the match is over."""
    if match.live:
        return []
    written = DiaryLine.objects.filter(seat__match=match).select_related("seat")
    return sorted(Line(line.phase, line.seat.index, line.text) for line in written)


def own_line(seat: Seat, phase: int) -> str | None:
    return next((text for (text,) in _own.rows(seat.pk, phase)), None)
