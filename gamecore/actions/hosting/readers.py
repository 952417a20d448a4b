"""Following a match in private, with no seat. The caller checks that the person may see it."""

from gamecore.actions.gathering import lobby
from gamecore.models import LIVE, Player
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table

MAX_READERS = 50
"""For one match. Each costs a call for every public message, out of 30 a second in all."""


def add(table: Table, player: Player) -> None:
    """They get the lobby or the board at once, and from then on all that the group gets."""
    table.require(*LIVE)
    lobby.require_not_banned(player)
    if table.match.readers.exclude(player=player).count() >= MAX_READERS:
        raise Refusal("too_many_readers", limit=MAX_READERS)
    table.match.readers.get_or_create(player=player)
    table.update(followed=True)
    presenter().readers_changed(table)


def remove(table: Table, player: Player) -> None:
    """Their lobby or board goes, and so does whatever has not reached them yet."""
    table.match.readers.filter(player=player).delete()
    presenter().readers_changed(table)
