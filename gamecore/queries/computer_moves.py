"""Which moves a computer player made. Who holds a seat is public, so this is no secret."""

from gamecore.db.prepared import Prepared
from gamecore.models import Match, MatchMove

_movers = Prepared(
    lambda match_id, start, stop: MatchMove.objects.filter(
        match_id=match_id, phase__gte=start, phase__lt=stop, seat_number__isnull=False
    ).values_list("phase", "seat_number", "source", "data")
)


def seats_moved_for(match: Match, phases: range) -> set[int]:
    """Those with a computer's move in these phases that no person wrote over."""
    rows = _movers.rows(match.pk, phases.start, phases.stop)
    last = {
        (phase, seat): source
        for phase, seat, source, move in rows
        if not match.rules.is_side_move(move)
    }
    return {seat for (_phase, seat), source in last.items() if source != MatchMove.Source.PERSON}
