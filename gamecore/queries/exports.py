"""Stored matches as records."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from gamecore.models import Match
from gamecore.records import make_record

CHUNK = 200


def records_of(matches: QuerySet[Match]) -> Iterator[dict[str, Any]]:
    """Only those played to their end: any other's moves are secret or incomplete."""
    ended = matches.filter(status=Match.Status.ENDED).defer("state")
    for match in ended.prefetch_related("seats", "moves").iterator(CHUNK):
        labels = [seat.label for seat in match.seats.all()]
        moves = [move.data for move in match.moves.all()]
        assert match.ended_at is not None
        about = {"code": match.code, "ended_at": match.ended_at.isoformat(timespec="seconds")}
        yield make_record(match.game, match.options, labels, moves) | about
