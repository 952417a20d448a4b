"""Watchers and players who are out may answer the game's riddles each turn, for the score."""

from gamecore.achievements.base import CULPRIT
from gamecore.actions.turns import clock
from gamecore.db.prepared import Prepared
from gamecore.models import Guess, Match, Player, Seat, Watcher
from gamecore.presenter import presenter
from gamecore.queries.watching import open_riddles
from gamecore.refusal import Refusal
from gamecore.table import Table

# What is left of a turn with no person in play, once everybody has guessed.
LAST_SECONDS = 5

_made = Prepared(
    lambda seat_id, phase: Guess.objects.filter(
        seat_id=seat_id, phase=phase, riddle=CULPRIT
    ).values_list("target")
)


def make(table: Table, player: Player, phase: int, target: int, riddle: str = CULPRIT) -> Seat:
    """Make or change this turn's guess. No refusal depends on anything secret."""
    seat = table.own_seat(player)
    table.require_phase(phase)
    if table.in_play(seat):
        raise Refusal("guess_when_out")
    _keep(table, phase, target, riddle, seat)
    presenter().private_choice_changed(table, seat)
    guessed = Guess.objects.filter(seat__in=table.people, phase=phase, riddle=CULPRIT)
    if guessed.count() == len(table.people):
        clock.shorten_if_only_computers(table, LAST_SECONDS)
    return seat


def make_as_watcher(table: Table, watcher: Watcher, turn: int, target: int, riddle: str) -> None:
    """No clock waits for a watcher."""
    table.require(Match.Status.RUNNING)
    _keep(table, turn, target, riddle, watcher)


def made_by(seat: Seat, phase: int) -> int | None:
    """For that seat's eyes only."""
    return next((target for (target,) in _made.rows(seat.pk, phase)), None)


def _keep(table: Table, turn: int, target: int, riddle: str, guesser: Seat | Watcher) -> None:
    asked = open_riddles(table).get(riddle)
    if asked is None or asked.turn != turn:
        raise Refusal("stale")
    if target not in asked.targets:
        raise Refusal("guess_in_play")
    guesser.guesses.update_or_create(phase=turn, riddle=riddle, defaults={"target": target})
