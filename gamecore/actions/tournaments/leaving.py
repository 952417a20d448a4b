"""People who go from a tournament. Their seat at a table is `hosting.absences`' business."""

from gamecore.actions.tournaments import closing
from gamecore.actions.tournaments.locking import locked_tournament
from gamecore.db.transaction import save_fields
from gamecore.models import UNFINISHED, Entrant, Match, Player, Room, Seat, Tournament
from gamecore.presenter import presenter
from gamecore.queries import tournaments
from gamecore.refusal import Refusal


def withdraw_everywhere(player: Player, why: Seat.Absence, room: Room | None = None) -> None:
    live = Tournament.objects.filter(stage__in=UNFINISHED)
    live = live.filter(room=room) if room else live
    entered, hosted = live.filter(entrants__player=player), live.filter(host=player)
    for pk in sorted({*entered.values_list("pk", flat=True), *hosted.values_list("pk", flat=True)}):
        with locked_tournament(pk) as tournament:
            if tournament.live:
                withdraw(tournament, player, why)


def withdraw(tournament: Tournament, player: Player, why: Seat.Absence) -> None:
    signing_up = tournament.stage == Tournament.Stage.SIGN_UP
    entry = tournament.entrants.filter(player=player).exclude(absence=Seat.Absence.KICKED)
    if signing_up and why != Seat.Absence.KICKED:
        entry.delete()
    # Somebody who blocks the bot may play on at the live table, or unblock it before the final.
    elif why != Seat.Absence.UNREACHABLE:
        entry.update(absence=why)
    others = [other.player for other in tournaments.entrants(tournament) if other.player != player]
    if tournament.host_id == player.pk:
        save_fields(tournament, host=next(iter(others), None))
    if signing_up and tournament.host_id is None and not others:
        closing.abandon(tournament, "deserted")
    else:
        presenter().tournament_changed(tournament)


def come_back(match: Match, player: Player) -> None:
    """Whoever takes their seat back at a tournament's table is in the tournament again."""
    if match.tournament_id:
        entry = Entrant.objects.filter(tournament=match.tournament_id, player=player)
        if entry.filter(absence=Seat.Absence.KICKED).exists():
            raise Refusal("kicked_from_tournament")
        entry.update(absence="")
