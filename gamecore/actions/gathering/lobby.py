"""A match before it begins. Callers find here all that can be done to a lobby."""

from gamecore.actions.gathering import topics
from gamecore.actions.gathering.lobby_expiry import (
    INVITED_LOBBY_SECONDS,
    QUICK_LOBBY_SECONDS,
    SLOW_LOBBY_SECONDS,
    expire,
)
from gamecore.actions.gathering.lobby_opening import (
    MAX_LONG_MATCHES,
    default_pace,
    open_lobby,
    unused_code,
)
from gamecore.actions.gathering.lobby_options import (
    NOMINAL_TURN_SECONDS,
    change_game,
    may_go_without_clock,
    set_level,
    set_no_clock,
    set_option,
    set_pace,
    set_preset,
    set_turn_length,
)
from gamecore.actions.gathering.lobby_seats import (
    join,
    leave,
    require_can_be_dealt_in,
    require_may_set_up,
    require_not_banned,
    seat_computers,
    set_computers,
)
from gamecore.actions.gathering.rematches import open_rematch
from gamecore.actions.turns import no_shows, play
from gamecore.models import (
    Player,
)
from gamecore.refusal import Refusal
from gamecore.table import Table

__all__ = [
    "INVITED_LOBBY_SECONDS",
    "MAX_LONG_MATCHES",
    "NOMINAL_TURN_SECONDS",
    "QUICK_LOBBY_SECONDS",
    "SLOW_LOBBY_SECONDS",
    "begin",
    "change_game",
    "default_pace",
    "expire",
    "join",
    "leave",
    "may_go_without_clock",
    "open_lobby",
    "open_rematch",
    "require_can_be_dealt_in",
    "require_may_set_up",
    "require_not_banned",
    "seat_computers",
    "set_computers",
    "set_level",
    "set_no_clock",
    "set_option",
    "set_pace",
    "set_preset",
    "set_turn_length",
    "unused_code",
]


def begin(table: Table, player: Player) -> None:
    require_may_set_up(table, player)
    if not table.people:
        raise Refusal("nobody_seated")
    if (missing := table.rules.min_seats - len(table.seats)) > 0:
        raise Refusal("too_few", missing=missing, least=table.rules.min_seats)
    topics.lock_rivals(table)
    topics.require_free(table.match)
    if seat := table.seat_of(player):
        no_shows.note_act(table, seat)
    play.begin(table)
