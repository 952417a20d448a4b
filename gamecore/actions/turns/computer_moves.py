"""Computer players' moves: chosen without the match's lock, then made like any other move."""

import logging

from gamecore import chance, games
from gamecore.actions.turns import play
from gamecore.ai.base import Level
from gamecore.models import Timer
from gamecore.queries.claims import claims_of
from gamecore.rules.base import Move
from gamecore.table import Table

logger = logging.getLogger(__name__)


def choose_move(table: Table, timer: Timer) -> Move | None:
    seat = table.seats[timer.data["seat"]]
    legal = table.legal_moves(seat)
    if not legal:
        return None
    match, view = table.match, table.view(seat.index)
    if match.guided:
        return games.script_for(match.game).move(view)
    claims = claims_of(match) if table.has_questioning else ()
    try:
        return games.choose_move(
            match.game, Level(match.level), view, legal, chance.fast_generator(), claims
        )
    except Exception as error:
        # No traceback: its function names could give the seat's character away.
        logger.error("A computer player failed (%s) and moves at random", type(error).__name__)
        return chance.secure.choice(legal)


def move_for_seat(table: Table, timer: Timer, move: Move | None) -> None:
    seat = table.seats[timer.data["seat"]]
    timed_out = timer.data.get("timed_out", False)
    if move is None or seat.number not in table.phase.waiting:
        return
    if not seat.by_person:
        play.advance(table, move, play.Source.COMPUTER, seat)
    elif timed_out:
        table.announce("timed_out", seat)
        play.advance(table, move, play.Source.TIMEOUT, seat)
