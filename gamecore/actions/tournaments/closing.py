"""Ending a tournament: with a champion (`crown`) or without one (`abandon`)."""

from collections.abc import Sequence

from django.utils import timezone

from gamecore import changes
from gamecore.actions.tournaments.locking import live_tables
from gamecore.actions.turns import endings
from gamecore.db.transaction import save_fields
from gamecore.models import Entrant, Tournament
from gamecore.presenter import presenter


def crown(tournament: Tournament, order: Sequence[Entrant]) -> None:
    """`order` has everybody who gets a place, and begins with the champion."""
    for place, entrant in enumerate(order, 1):
        save_fields(entrant, place=place)
    _close(tournament, Tournament.Stage.ENDED)


def abandon(tournament: Tournament, reason: str) -> None:
    """The reason is stored, and picks the words. Tables that have ended keep their results."""
    for table in live_tables(tournament):
        endings.abandon(table, "aborted")
    _close(tournament, Tournament.Stage.ABANDONED, stop_reason=reason)


def _close(tournament: Tournament, stage: str, **fields: object) -> None:
    tournament.timers.all().delete()
    save_fields(tournament, stage=stage, ended_at=timezone.now(), **fields)
    presenter().tournament_moved_on(tournament)
    for match_id in tournament.matches.values_list("pk", flat=True):
        changes.report(match_id)  # Its open pages stop waiting for a final.
