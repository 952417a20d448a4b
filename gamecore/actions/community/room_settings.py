"""Changing a room's settings. The caller checks who may do so."""

from typing import Any

from gamecore.db.transaction import save_fields, writing
from gamecore.games import rules_for
from gamecore.models import Room
from gamecore.refusal import Refusal
from gamecore.rules.base import IllegalMove


def change(room: Room, **fields: Any) -> None:
    if "language" in fields:
        fields["language_known"] = True
    with writing():
        save_fields(room, **fields)


def set_turn_length(room: Room, game: str, seconds: int) -> None:
    with writing():
        change(room, turn_seconds=locked(room).turn_seconds | {game: seconds})


def set_option(room: Room, game: str, name: str, value: Any) -> None:
    rules = rules_for(game)
    with writing():
        stored = locked(room).options
        options = stored.get(game, {}) | {name: value}
        try:
            rules.start(rules.best_seats, options)
        except IllegalMove:
            raise Refusal("unknown_button") from None
        change(room, options=stored | {game: options})


def locked(room: Room) -> Room:
    """The room as it is now, locked until the transaction ends."""
    return Room.objects.select_for_update(no_key=True).get(pk=room.pk)
