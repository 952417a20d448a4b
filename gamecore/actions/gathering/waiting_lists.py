"""People who want to hear of a room's next lobby."""

from gamecore.models import Player, Room
from gamecore.table import Table


def set_watching(room: Room, player: Player, *, watching: bool) -> None:
    if watching:
        room.lobby_watches.get_or_create(player=player)
    else:
        room.lobby_watches.filter(player=player).delete()


def tell_watchers(table: Table) -> None:
    watches = list(table.match.room.lobby_watches.select_related("player").order_by("pk"))
    for watch in watches:
        if watch.player_id != table.match.host_id:
            table.tell(watch.player, "lobby_open")
    if watches:
        table.match.room.lobby_watches.filter(pk__in=[watch.pk for watch in watches]).delete()
