"""How long a lobby waits for somebody new before it closes."""

from gamecore.actions import timers
from gamecore.actions.turns import endings
from gamecore.models import (
    Timer,
)
from gamecore.queries import maintenance
from gamecore.table import Table

QUICK_LOBBY_SECONDS = 15 * 60
INVITED_LOBBY_SECONDS = 2 * 3600
"""Of a quick lobby with no group. Friends take longer to come by a link."""
SLOW_LOBBY_SECONDS = 2 * 24 * 3600


def renew_expiry(table: Table) -> None:
    if table.match.starts_at is None:
        timers.cancel(table, "lobby_expiry")
        quick = INVITED_LOBBY_SECONDS if table.match.room.by_invitation else QUICK_LOBBY_SECONDS
        seconds = SLOW_LOBBY_SECONDS if table.match.slow else quick
        timers.set_timer(table, "lobby_expiry", timers.after(seconds))


def expire(table: Table, timer: Timer) -> None:
    if maintenance.holds(table.match):
        renew_expiry(table)
    else:
        endings.abandon(table, "expired")
