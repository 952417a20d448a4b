"""What a lobby takes from its room's settings.

A rematch, or a series' next sheet, is like the match before it, except for the settings that the
room has changed since. So a match remembers the room's settings as it found them.
"""

from collections.abc import Mapping
from typing import Any

from gamecore.db.transaction import save_fields
from gamecore.games import rules_for
from gamecore.models import Match, Room
from gamecore.table import Table
from gamecore.timing.pace import Pace


def fix_zone(room: Room) -> None:
    """A time now depends on the room's zone, which must not change with its language any more."""
    if not (room.time_zone or room.assumed_zone):
        save_fields(room, assumed_zone=room.zone.key)


def of_room(room: Room, game: str) -> dict[str, Any]:
    """For `Match.room_defaults`."""
    return {"seconds": room.turn_seconds.get(game), "options": room.options.get(game, {})}


def overrule_length(table: Table) -> None:
    """The table has just chosen its pace, which outranks what the room has chosen so far."""
    match = table.match
    seconds = of_room(match.room, match.game)["seconds"]
    table.update(room_defaults=match.room_defaults | {"seconds": seconds})


def pace_after(previous: Match, usual: Pace | None = None) -> Pace:
    """A match that was made slow or quick on purpose stays so, and fixed times stay too.

    `usual` stands for the match's own pace, if that was for one week only.
    """
    pace = usual or previous.pace
    then = previous.room_defaults.get("seconds")
    now = previous.room.turn_seconds.get(previous.game)
    if now in (None, then) or pace.daily_at:
        return pace
    had_the_default = pace.seconds == (then or previous.rules.turn_seconds)
    return Pace(now) if had_the_default or Pace(now).slow == pace.slow else pace


def options_after(previous: Match, preset: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """As in any new lobby, a preset's own options outrank the room's."""
    then = previous.room_defaults.get("options", {})
    fixed = rules_for(previous.game).presets.get(preset, {})
    changed = {
        name: value
        for name, value in previous.room.options.get(previous.game, {}).items()
        if value != then.get(name) and name not in fixed
    }
    return {**options, **changed}
