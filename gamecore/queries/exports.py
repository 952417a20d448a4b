"""Stored matches as records."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from gamecore.models import FormerHolder, Match
from gamecore.queries import holders
from gamecore.records import make_record

CHUNK = 200


def records_of(matches: QuerySet[Match]) -> Iterator[dict[str, Any]]:
    """Only those played to their end: any other's moves are secret or incomplete."""
    ended = matches.filter(status=Match.Status.ENDED).defer("state")
    for match in ended.prefetch_related(holders.prefetched(), "moves").iterator(CHUNK):
        labels = [seat.label for seat in match.seats.all()]
        moves = [move.data for move in match.moves.all()]
        assert match.ended_at is not None
        about = {"code": match.code, "ended_at": match.ended_at.isoformat(timespec="seconds")}
        record = make_record(match.game, match.options, labels, moves)
        for written, seat in zip(record["seats"], match.seats.all(), strict=True):
            if formers := holders.formers_of(seat):
                written["before"] = [_as_written(former) for former in formers]
        yield record | about | ({"voided": True} if match.voided else {})


def _as_written(former: FormerHolder) -> dict[str, Any]:
    return {"name": former.label, "last_move": former.last_move, "walked_out": former.walked_out}
