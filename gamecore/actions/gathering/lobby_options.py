"""What can be chosen in a lobby: the game, its rules, the clock and the computers' level."""

from typing import Any

from gamecore.actions.gathering import room_defaults, seating
from gamecore.actions.gathering.lobby_expiry import renew_expiry
from gamecore.actions.gathering.lobby_opening import default_pace
from gamecore.actions.gathering.lobby_seats import require_may_set_up, seat_computers
from gamecore.ai.base import Level
from gamecore.games import rules_for
from gamecore.models import (
    Match,
    Player,
)
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import MAX_SECONDS, MIN_SECONDS, Pace

NOMINAL_TURN_SECONDS = 120
"""Of a match with no clock. A last call leaves a quarter of it."""


def set_level(table: Table, player: Player, level: Level) -> None:
    require_may_set_up(table, player)
    table.update(level=level.value)
    presenter().table_changed(table)


def set_preset(table: Table, player: Player, preset: str) -> None:
    require_may_set_up(table, player)
    presets = table.rules.presets
    if preset not in presets:
        raise Refusal("unknown_button")
    replaced = presets.get(table.match.preset, {})
    kept = {name: value for name, value in table.match.options.items() if name not in replaced}
    rooms_own = table.match.room.options.get(table.match.game, {})
    table.update(preset=preset, options={**rooms_own, **kept, **presets[preset]})
    presenter().table_changed(table)


def change_game(table: Table, game: str) -> None:
    """People keep their seats, and as many computer players as there is room for."""
    table.require(Match.Status.LOBBY)
    match, rules = table.match, rules_for(game)
    if game == match.game:
        return
    if match.moderator_id and not rules.has_moderator:
        raise Refusal("no_chair")
    if len(table.people) > rules.max_seats:
        raise Refusal("too_many_for_game", limit=rules.max_seats)
    seconds = match.turn_seconds if match.untimed else default_pace(match.room, game).seconds
    table.update(
        game=game,
        preset=rules.default_preset,
        options={**match.room.options.get(game, {}), **rules.presets[rules.default_preset]},
        turn_seconds=seconds,
        room_defaults=room_defaults.of_room(match.room, game),
    )
    table.rules = rules
    renew_expiry(table)
    seat_computers(table, min(len(seating.computers(table)), rules.max_seats - len(table.people)))


def set_option(table: Table, player: Player, name: str, value: Any) -> None:
    """The rules check it when the match begins."""
    require_may_set_up(table, player)
    table.update(options={**table.match.options, name: value})
    presenter().table_changed(table)


def set_turn_length(table: Table, player: Player, seconds: int) -> None:
    """Within the lobby's kind: a quick match stays quick, and a slow one slow."""
    require_may_set_up(table, player)
    if not MIN_SECONDS <= seconds <= MAX_SECONDS or Pace(seconds).slow != table.match.slow:
        raise Refusal("turn_length")
    table.update(turn_seconds=seconds, untimed=False, daily_at=[])
    room_defaults.overrule_length(table)
    presenter().table_changed(table)


def set_pace(table: Table, pace: Pace) -> None:
    """Of any kind, so only for a room in which no other match could be in the way."""
    if not MIN_SECONDS <= pace.seconds <= MAX_SECONDS:
        raise Refusal("turn_length")
    if pace.daily_at:
        room_defaults.fix_zone(table.match.room)
    daily_at = [f"{moment:%H:%M}" for moment in pace.daily_at]
    table.update(turn_seconds=pace.seconds, daily_at=daily_at, slow=pace.slow, untimed=False)
    room_defaults.overrule_length(table)
    renew_expiry(table)
    presenter().table_changed(table)


def may_go_without_clock(match: Match) -> bool:
    return not match.slow and match.starts_at is None


def set_no_clock(table: Table, player: Player) -> None:
    """Turns last until all are ready or somebody collects. `set_turn_length` undoes it."""
    require_may_set_up(table, player)
    if not may_go_without_clock(table.match):
        raise Refusal("no_clock_only_in_quick")
    table.update(turn_seconds=NOMINAL_TURN_SECONDS, untimed=True)
    room_defaults.overrule_length(table)
    presenter().table_changed(table)
