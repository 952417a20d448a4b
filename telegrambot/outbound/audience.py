"""The chats that get a match's public messages: its group, and the private chats of its readers."""

from dataclasses import dataclass
from typing import Any

from gamecore.models import Player
from gamecore.queries import readers
from gamecore.table import Table
from telegrambot.models import Priority


@dataclass(frozen=True)
class Recipient:
    chat_id: int
    reader: Player | None = None
    """None for the room's own chat."""
    outsider: bool = False

    def fields(self, priority: Priority, *, slotted: bool) -> dict[str, Any]:
        """What its outbox row has, besides the screen and the match."""
        if self.reader is None:
            return {"priority": priority}
        fields: dict[str, Any] = {"priority": priority, "player": self.reader, "copy": True}
        if self.outsider and priority != Priority.TALK:
            # They give way to everybody who plays, and hear nothing before the group has.
            fields |= {"priority": Priority.SLOW_MATCH, "pause": None if slotted else 0}
        return fields


def of(table: Table, *, players_too: bool = True) -> list[Recipient]:
    """The room's chat comes first, so that its row is older than the copies that wait for it."""
    match = table.match
    chat_id = None if match.in_private else match.room.chat_id
    players = readers.at_private_table(table) if players_too else []
    return [
        *([] if chat_id is None else [Recipient(chat_id)]),
        *_reachable(players, outsider=False),
        *_reachable(readers.outsiders(table), outsider=True),
    ]


def _reachable(people: list[Player], *, outsider: bool) -> list[Recipient]:
    return [
        Recipient(person.telegram_id, person, outsider)
        for person in people
        if person.reachable and person.telegram_id is not None
    ]
