"""A match against computer players, in a person's own private room. It counts nowhere."""

from collections.abc import Mapping
from typing import Any

from gamecore.actions.community import room_settings, rooms
from gamecore.actions.gathering import lobby
from gamecore.actions.turns import endings, play
from gamecore.ai.base import Level
from gamecore.db.transaction import writing
from gamecore.games import script_for
from gamecore.models import LIVE, Match, Player, Room
from gamecore.table import Table
from gamecore.timing.pace import Pace

# Time enough to read the hints, and the rules too.
TURN_SECONDS = 600


def running_in(room: Room) -> Match | None:
    return room.matches.filter(status__in=LIVE).first()


def begin(room: Room, player: Player, game: str, options: Mapping[str, Any]) -> None:
    """In place of any practice match that is running."""
    with writing():
        table = _open(room, player, game, options)
        lobby.seat_computers(table, table.rules.best_seats - 1)
        play.begin(table)


def begin_first_case(room: Room, player: Player, game: str) -> None:
    """As `begin`, but the match follows the game's script, and has no clock."""
    script = script_for(game)
    with writing():
        table = _open(room, player, game, script.options)
        table.update(guided=True, untimed=True)
        lobby.seat_computers(table, script.seats - 1)
        play.begin(table)


def _open(room: Room, player: Player, game: str, options: Mapping[str, Any]) -> Table:
    room_settings.change(room, language=player.language)
    for earlier in rooms.live_tables(room):
        endings.abandon(earlier, "restarted")
    table = lobby.open_lobby(room, player, game, pace=Pace(TURN_SECONDS), options=options)
    table.update(level=Level.EASY.value)
    return table
