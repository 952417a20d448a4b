"""Screens under the names by which the outbox stores them."""

from collections.abc import Callable
from dataclasses import dataclass

from gamecore.presenter import Announcement, PrivateNotice
from telegrambot.ui.base import Scene, Screen
from telegrambot.ui.folding import foldable

DrawScreen = Callable[[Scene], Screen | None]


@dataclass(frozen=True)
class ScreenKind:
    name: str
    draw: DrawScreen
    """Called when the message is sent. None deletes the message, if there is one already."""
    perishable: bool
    """It is drawn again whenever its match changes, so it must return None in the end."""
    long: bool = False
    """An answer to a command that is folded while it could bury a group's board."""
    tells_results: bool = False
    """It shows standings, so it waits while an ending is still being told."""


Declaration = Callable[[DrawScreen], ScreenKind]


class Screens:
    """The screens of one module, or those of several together."""

    def __init__(self, *parts: "Screens") -> None:
        self.by_name: dict[str, ScreenKind] = {}
        self.announcements: dict[Announcement, ScreenKind] = {}
        self.private_notices: dict[PrivateNotice, ScreenKind] = {}
        for part in parts:
            for kind in part.by_name.values():
                self._keep(kind)
            self.announcements |= part.announcements
            self.private_notices |= part.private_notices

    @property
    def perishable(self) -> list[str]:
        return [name for name, kind in self.by_name.items() if kind.perishable]

    def add(
        self,
        name: str,
        *,
        perishable: bool = False,
        long: bool = False,
        tells_results: bool = False,
    ) -> Declaration:
        """The name is stored with each message, so it can never change."""
        return lambda draw: self._keep(
            ScreenKind(name, foldable(draw) if long else draw, perishable, long, tells_results)
        )

    def announcement(self, kind: Announcement, *, perishable: bool = False) -> Declaration:
        """What the group sees after `Table.announce(kind)`."""
        add = self.add(f"notice.{kind}", perishable=perishable)
        return lambda draw: self.announcements.setdefault(kind, add(draw))

    def private_notice(self, kind: PrivateNotice, *, perishable: bool = False) -> Declaration:
        """What one person sees after `Table.tell(player, kind)`."""
        add = self.add(f"private.{kind}", perishable=perishable)
        return lambda draw: self.private_notices.setdefault(kind, add(draw))

    def _keep(self, kind: ScreenKind) -> ScreenKind:
        if kind.name in self.by_name:
            raise ValueError(f"Two screens are called {kind.name}")
        self.by_name[kind.name] = kind
        return kind
