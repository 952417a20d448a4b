"""The limit on a turn that has no clock: a match that everybody has forgotten is called off.

Such a turn's `Match.deadline` is this limit, which screens do not show as a countdown.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from gamecore.actions.turns import clock, endings
from gamecore.models import Match, Player
from gamecore.table import Table

# Room for a timer that fires a little early.
_WARNED_WITHIN = timedelta(seconds=clock.IDLE_WARNING_SECONDS + 1)


def called_off_at(match: Match) -> datetime | None:
    """When the limit is reached, once that is so near that the players should be asked."""
    near = match.deadline and match.deadline - timezone.now() <= _WARNED_WITHIN
    return match.deadline if match.open_ended and near else None


def carry_on(table: Table, player: Player, phase: int) -> None:
    """Somebody at the table says that they are all still playing."""
    if player != table.match.active_moderator:
        table.own_seat(player)
    table.require_phase(phase)
    note_sign_of_life(table)


def note_sign_of_life(table: Table) -> None:
    if called_off_at(table.match):
        clock.renew_idle_limit(table)


def limit_reached(table: Table) -> None:
    endings.abandon(table, "idle")
