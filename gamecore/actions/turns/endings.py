"""The two ways in which a match is over."""

import secrets

from django.utils import timezone

from gamecore.actions import standings
from gamecore.models import Match, Seat
from gamecore.presenter import presenter
from gamecore.rules.base import Outcome
from gamecore.table import Table


def finish(table: Table, outcome: Outcome) -> None:
    for seat in table.seats:
        seat.won = seat.number in outcome.winners and not seat.walked_out
        seat.character = outcome.characters[seat.index] if outcome.characters else ""
        seat.score = outcome.scores[seat.index] if outcome.scores else None
    Seat.objects.bulk_update(table.seats, ["won", "character", "score"])
    _close(
        table,
        status=Match.Status.ENDED,
        ending=outcome.ending,
        length=outcome.length,
        replay_key=secrets.token_urlsafe(18),
    )
    standings.record(table)
    presenter().match_over(table)


def abandon(table: Table, reason: str) -> None:
    """End a lobby or a match with no result. The group's screen for it is `abandoned.<reason>`."""
    table.add_to_timeline("abandoned", public=True, reason=reason)
    _close(table, status=Match.Status.ABANDONED, stop_reason=reason)
    presenter().match_over(table)


def _close(table: Table, **fields: object) -> None:
    table.match.timers.all().delete()
    table.update(deadline=None, seconds_left=None, ended_at=timezone.now(), **fields)
