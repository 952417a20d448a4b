"""The limit on a turn that has no clock: a match that everybody has forgotten is called off.

Such a turn's `Match.deadline` is this limit, which screens do not show as a countdown.
"""

from datetime import timedelta

from django.utils import timezone

from gamecore.actions.turns import clock, endings
from gamecore.models import MatchMove, Player
from gamecore.table import Table


def carry_on(table: Table, player: Player, phase: int) -> None:
    """Somebody at the table says that they are all still playing."""
    if player != table.match.active_moderator:
        table.own_seat(player)
    table.require_phase(phase)
    if table.match.open_ended and table.match.deadline:
        clock.renew_idle_limit(table)


def limit_reached(table: Table) -> None:
    since_warning = timezone.now() - timedelta(seconds=clock.IDLE_WARNING_SECONDS)
    moves = table.match.moves.filter(source=MatchMove.Source.PERSON, created_at__gt=since_warning)
    if moves.exists():
        clock.renew_idle_limit(table)
    else:
        endings.abandon(table, "idle")
