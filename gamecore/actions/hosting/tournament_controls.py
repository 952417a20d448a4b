"""Leaving a tournament, and what its host and the group's admins can do to it."""

from gamecore.actions.hosting import absences, table_controls
from gamecore.actions.hosting.table_controls import Actor
from gamecore.actions.tournaments import closing, leaving
from gamecore.actions.tournaments.locking import live_tables, require_live, require_sign_up
from gamecore.models import Match, Player, Seat, Tournament
from gamecore.refusal import Refusal


def require_entered(tournament: Tournament, player: Player) -> None:
    require_live(tournament)
    if not tournament.entrants.filter(player=player, absence="").exists():
        raise Refusal("not_in_tournament")


def leave(tournament: Tournament, player: Player) -> None:
    """A computer player takes any seat that they have."""
    require_entered(tournament, player)
    leaving.withdraw(tournament, player, Seat.Absence.LEFT)
    for table in live_tables(tournament):
        if table.seat_of(player):
            absences.withdraw(table, player, Seat.Absence.LEFT)


def require_rights(tournament: Tournament, actor: Actor) -> None:
    require_live(tournament)
    hosts = actor.player is not None and actor.player.pk == tournament.host_id
    if not (hosts or actor.admin or actor.operator_id is not None):
        raise Refusal("host_or_admin_only")


def cancel(tournament: Tournament, actor: Actor) -> None:
    require_rights(tournament, actor)
    for table in live_tables(tournament):
        table.add_to_timeline("aborted", public=True, **actor.signature)
    closing.abandon(tournament, "cancelled")


def kick(tournament: Tournament, actor: Actor, target: Player) -> None:
    """From the sign-up. Later it would let a host remove a rival, so a table has to vote."""
    require_rights(tournament, actor)
    require_sign_up(tournament)
    if target == actor.player:
        raise Refusal("kick_yourself")
    if not tournament.entrants.filter(player=target, absence="").exists():
        raise Refusal("nobody_to_kick")
    leaving.withdraw(tournament, target, Seat.Absence.KICKED)


def pause(tournament: Tournament, actor: Actor) -> None:
    """Every table that plays and has a break left. The round's time limit runs on."""
    require_rights(tournament, actor)
    tables = live_tables(tournament)
    running = [table for table in tables if table.match.status == Match.Status.RUNNING]
    if not running:
        raise Refusal("match_is_paused" if tables else "no_table_playing")
    able = [table for table in running if table_controls.pauses_left(table.match)]
    for table in able or running:  # With no break left anywhere, a table says why.
        table_controls.pause(table, actor)


def resume(tournament: Tournament, actor: Actor) -> None:
    require_rights(tournament, actor)
    tables = live_tables(tournament)
    paused = [table for table in tables if table.match.status == Match.Status.PAUSED]
    if not paused:
        raise Refusal("match_is_running" if tables else "no_table_playing")
    for table in paused:
        table_controls.resume(table, actor)
