"""The moves of a guided match: its script makes the deal, and keeps the learner to the story."""

from gamecore.games import script_for
from gamecore.models import MatchMove, Seat
from gamecore.queries.claims import claims_of
from gamecore.refusal import Refusal
from gamecore.rules.base import Move
from gamecore.table import Table


def next_draw(table: Table) -> Move:
    made = table.match.moves.filter(source=MatchMove.Source.CHANCE).count()
    return script_for(table.match.game).draws[made]


def require_in_story(table: Table, seat: Seat, move: Move) -> None:
    """A move out of turn is left for the rules to refuse."""
    match = table.match
    if match.guided and seat.number in table.phase.actors:
        script = script_for(match.game)
        if code := script.objection(table.view(seat.index), claims_of(match), move):
            raise Refusal(f"{match.game}.{code}")
