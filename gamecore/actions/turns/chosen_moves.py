"""Moves chosen in advance, in a slow match whose players move one after another."""

from gamecore.actions.turns import no_shows, play
from gamecore.models import PLAYING, ChosenMove, Player, Seat, Timer
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.rules.base import Move
from gamecore.table import Table


def choose(table: Table, player: Player, phase: int, move: Move) -> None:
    """Keep a move for a phase to come. If it is not legal by then, its player moves as usual."""
    table.require(*PLAYING)
    seat = table.own_seat(player)
    if not table.match.slow or table.rules.mover(table.state, move) != seat.number:
        raise Refusal("not_your_move")
    if phase <= table.match.phase:
        raise Refusal("stale")
    no_shows.note_act(table, seat)
    ChosenMove.objects.update_or_create(seat=seat, phase=phase, defaults={"data": move})
    presenter().private_choice_changed(table, seat)


def revoke(table: Table, player: Player) -> None:
    """Refused if there is nothing left to take back, as when the move has just been made."""
    seat = table.own_seat(player)
    deleted, _by_model = ChosenMove.objects.filter(seat=seat, phase__gte=table.match.phase).delete()
    if not deleted:
        raise Refusal("nothing_chosen")
    presenter().private_choice_changed(table, seat)


def chosen_by(seat: Seat, phase: int) -> dict[int, Move]:
    """The seat's moves for this phase and later ones, by phase. For that seat's eyes only."""
    chosen = ChosenMove.objects.filter(seat=seat, phase__gte=phase).order_by("phase")
    return dict(chosen.values_list("phase", "data"))


def make_chosen_move(table: Table, timer: Timer) -> None:
    seat, phase = table.seats[timer.data["seat"]], table.match.phase
    move = chosen_by(seat, phase).get(phase)
    ChosenMove.objects.filter(seat=seat, phase__lte=phase).delete()
    if move and seat.by_person and seat.player and move in table.legal_moves(seat):
        play.make_move(table, seat.player, phase, move)
