"""Turns maintenance on and off. While it is on, `play.begin` refuses every quick match.

Lobbies, scheduled starts and tournaments wait for as long as it lasts, and are released here.
"""

from collections.abc import Iterator

from gamecore.actions.gathering import lobby_expiry, starts
from gamecore.actions.tournaments import rounds, sign_up
from gamecore.actions.tournaments.locking import locked_tournament
from gamecore.db.transaction import writing
from gamecore.models import Maintenance, Match, Tournament
from gamecore.presenter import presenter
from gamecore.table import Table, locked_tables

_BETWEEN_ROUNDS = (Tournament.Stage.SIGN_UP, Tournament.Stage.BREAK)


def turn_on() -> bool:
    """False if it was on already."""
    with writing():
        _row, is_new = Maintenance.objects.get_or_create(pk=1)
        if is_new:
            for tournament in _waiting_tournaments():
                presenter().tournament_changed(tournament)
            for table in _quick_lobbies():
                if table.match.starts_at is None:  # A scheduled one is told when its time comes.
                    table.announce("maintenance")
        return is_new


def turn_off() -> bool:
    """False if it was off already."""
    with writing():
        if not Maintenance.objects.all().delete()[0]:
            return False
        for tournament in _waiting_tournaments():
            if tournament.stage == Tournament.Stage.SIGN_UP:
                sign_up.renew_expiry(tournament)
                presenter().tournament_changed(tournament)
            else:
                rounds.release_final(tournament)
        for table in _quick_lobbies():
            if table.match.starts_at:
                starts.release(table)
            else:
                lobby_expiry.renew_expiry(table)
                table.announce("maintenance_over")
                presenter().table_changed(table)
        return True


def _waiting_tournaments() -> Iterator[Tournament]:
    waiting = Tournament.objects.filter(stage__in=_BETWEEN_ROUNDS).order_by("pk")
    for pk in list(waiting.values_list("pk", flat=True)):
        with locked_tournament(pk) as tournament:
            if tournament.stage in _BETWEEN_ROUNDS:
                yield tournament


def _quick_lobbies() -> Iterator[Table]:
    for table in locked_tables(Match.objects.filter(status=Match.Status.LOBBY, slow=False)):
        if table.match.status == Match.Status.LOBBY:
            yield table
