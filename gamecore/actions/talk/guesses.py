"""A player who is out may guess a seat each turn. The game's judge checks it at the end."""

from gamecore.actions.turns import clock
from gamecore.models import Guess, Player, Seat
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table

# What is left of a turn with no person in play, once everybody has guessed.
LAST_SECONDS = 5


def make(table: Table, player: Player, phase: int, target: int) -> Seat:
    """Make or change this turn's guess. No refusal depends on anything secret."""
    seat = table.own_seat(player)
    table.require_phase(phase)
    if table.in_play(seat):
        raise Refusal("guess_when_out")
    if target not in table.rules.in_play(table.state):
        raise Refusal("guess_in_play")
    Guess.objects.update_or_create(seat=seat, phase=phase, defaults={"target": target})
    presenter().private_choice_changed(table, seat)
    if Guess.objects.filter(seat__in=table.people, phase=phase).count() == len(table.people):
        clock.shorten_if_only_computers(table, LAST_SECONDS)
    return seat


def made_by(seat: Seat, phase: int) -> int | None:
    """For that seat's eyes only."""
    return seat.guesses.filter(phase=phase).values_list("target", flat=True).first()
