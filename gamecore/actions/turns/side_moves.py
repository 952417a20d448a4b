"""Computer players' side moves, such as accusations: one early in a turn, and a second look.

These are public, so their times are drawn without a look at the seat's cards.
"""

import logging
from datetime import timedelta

from django.utils import timezone

from gamecore import chance, games
from gamecore.actions.turns import play
from gamecore.ai.base import Level
from gamecore.models import Timer
from gamecore.queries.claims import claims_of
from gamecore.rules.base import Move
from gamecore.table import Table

logger = logging.getLogger(__name__)

# Nobody could answer a later one, as when the turn has been cut short.
LEAST_NOTICE = timedelta(seconds=8)


def choose(table: Table, timer: Timer) -> Move | None:
    match, seat = table.match, table.seats[timer.data["seat"]]
    legal = table.side_moves(seat)
    if seat.by_person or not legal:
        return None
    claims = claims_of(match) if table.has_questioning else ()
    view, generator = table.view(seat.index), chance.fast_generator()
    try:
        return games.choose_side_move(
            match.game, Level(match.level), view, legal, generator, claims
        )
    except Exception as error:
        # No traceback: its function names could give the seat's character away.
        logger.error("A computer player failed (%s) and makes no side move", type(error).__name__)
        return None


def make(table: Table, timer: Timer, move: Move | None) -> None:
    seat, deadline = table.seats[timer.data["seat"]], table.match.deadline
    in_time = deadline is not None and deadline - timezone.now() >= LEAST_NOTICE
    if move and in_time and not seat.by_person and move in table.side_moves(seat):
        play.advance(table, move, play.Source.COMPUTER, seat)
