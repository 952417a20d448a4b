"""Ending a match: with a result (`finish`) or without one (`abandon`)."""

import secrets

from django.utils import timezone

from gamecore.actions import evenings, standings, timers
from gamecore.models import Match
from gamecore.presenter import presenter
from gamecore.rules.base import Outcome
from gamecore.table import Table

# Longer than the telling of an ending takes.
TELLING_SECONDS = 15


def finish(table: Table, outcome: Outcome) -> None:
    table.match.timers.all().delete()
    mark_ended(table, outcome)
    standings.record(table)
    evenings.record(table)
    _tell_tournament(table)
    presenter().match_over(table)


def abandon(table: Table, reason: str) -> None:
    """End a lobby or a match with no result. The reason is stored, and picks the words."""
    table.match.timers.all().delete()
    mark_abandoned(table, reason)
    _tell_tournament(table)
    presenter().match_over(table)


def mark_ended(table: Table, outcome: Outcome) -> None:
    for seat in table.seats:
        table.update_seat(
            seat,
            won=seat.number in outcome.winners and not seat.walked_out,
            character=outcome.characters[seat.index] if outcome.characters else "",
            score=outcome.scores[seat.index] if outcome.scores else None,
        )
    key = secrets.token_urlsafe(18)
    _close(table, Match.Status.ENDED, ending=outcome.ending, length=outcome.length, replay_key=key)


def mark_abandoned(table: Table, reason: str) -> None:
    table.add_to_timeline("abandoned", public=True, reason=reason)
    _close(table, Match.Status.ABANDONED, stop_reason=reason)


def _tell_tournament(table: Table) -> None:
    """By a timer, since a tournament is locked before its tables."""
    if tournament := table.match.tournament:
        due_at = timers.after(TELLING_SECONDS)
        timers.set_tournament_timer(tournament, "table_over", due_at, match=table.match.pk)


def _close(table: Table, status: str, **fields: object) -> None:
    table.update(status=status, deadline=None, seconds_left=None, ended_at=timezone.now(), **fields)
