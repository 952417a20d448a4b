"""Who has been told what. It is stored when that is possible, and kept in memory until then."""

from contextlib import suppress

from django.db import Error

from gamecore.db.transaction import reconnecting, writing
from gamecore.models import Player
from telegrambot.models import Alert
from telegrambot.operations.alerts import recipients


class Ledger:
    def __init__(self) -> None:
        self.operators: list[Player] = []
        """As last read, so that they can be told of a database that no longer answers."""
        # Both by player's id and fault's name.
        self._stored: set[tuple[int, str]] = set()
        self.unsaved: dict[tuple[int, str], bool] = {}

    def knows_of(self, operator: Player, fault: str) -> bool:
        key = operator.pk, fault
        return self.unsaved.get(key, key in self._stored)

    def note(self, operator: Player, fault: str, stands: bool) -> None:
        self.unsaved[operator.pk, fault] = stands

    def load(self) -> None:
        self._stored = set(Alert.objects.values_list("player", "fault"))
        self.operators = list(recipients.reachable())
        # Somebody who is unlinked or forgotten would never be told that a fault has cleared.
        current = {operator.pk for operator in self.operators}
        self.unsaved |= {key: False for key in self._stored if key[0] not in current}

    def save(self) -> None:
        """What cannot be stored now stays for the next time."""
        for key, stands in list(self.unsaved.items()):
            with suppress(Error):
                _store(*key, stands)
                self._stored = self._stored | {key} if stands else self._stored - {key}
                if self.unsaved.get(key) == stands:
                    del self.unsaved[key]


def _store(player_id: int, fault: str, stands: bool) -> None:
    with reconnecting(), writing():
        if not stands:
            Alert.objects.filter(player_id=player_id, fault=fault).delete()
        elif Player.objects.filter(pk=player_id).exists():
            Alert.objects.get_or_create(player_id=player_id, fault=fault)
