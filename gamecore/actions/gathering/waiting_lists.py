"""People who wait for a room's next lobby: to hear of it or, in the queue, to be seated in it."""

from gamecore.actions.gathering import kept_seats, seating
from gamecore.models import LIVE, PLAYING, LobbyWatch, Match, Player, Room
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_tables


def set_watching(room: Room, player: Player, *, watching: bool) -> None:
    """Turning it off also takes them out of the queue."""
    if watching:
        room.lobby_watches.get_or_create(player=player)
        return
    watches = room.lobby_watches.filter(player=player)
    tables = list(locked_tables(Match.objects.filter(pk__in=watches.values("behind"))))
    watches.delete()
    for table in tables:
        presenter().table_changed(table)


def tell_watchers(table: Table) -> None:
    watches = [watch for watch in _watches(table.match.room) if not _in_queue(watch)]
    for watch in watches:
        if watch.player_id != table.match.host_id:
            table.tell(watch.player, "lobby_open")
    if watches:
        table.match.room.lobby_watches.filter(pk__in=[watch.pk for watch in watches]).delete()


def has_queue(match: Match) -> bool:
    """Only where people with no seat can see the match being played."""
    return match.room.by_invitation or not (match.room.private or match.in_private)


def queue(table: Table, player: Player) -> None:
    """Wait for a seat in the match after this one. Asking again keeps one's place."""
    match, seat = table.match, table.seat_of(player)
    # Whoever comes by a link has no lobby to watch for a free seat, so they queue for one.
    full = match.room.by_invitation and len(table.people) >= table.rules.max_seats
    table.require(*(LIVE if full else PLAYING))
    if not has_queue(match):
        raise Refusal("unknown_button")
    if player == match.active_moderator or (seat and seat.by_person and not seat.carried_over):
        raise Refusal("no_need_to_queue")
    if seating.is_banned(player):
        raise Refusal("banned")
    if not is_queued(match, player):
        set_watching(match.room, player, watching=False)
        match.room.lobby_watches.create(player=player, behind=match)
        table.tell(player, "queued", full=match.status == Match.Status.LOBBY)


def is_queued(match: Match, player: Player) -> bool:
    return LobbyWatch.objects.filter(room=match.room_id, player=player, behind=match).exists()


def queued_at(match: Match) -> list[Player]:
    """The first in line first."""
    watches = LobbyWatch.objects.filter(room=match.room_id, behind=match, player__ban=None)
    return [watch.player for watch in watches.select_related("player").order_by("pk")]


def seat_queue(table: Table) -> int:
    """Give a lobby's free seats to the queue, and return how many. The others go on waiting."""
    match, seated = table.match, 0
    if match.starts_at or not has_queue(match):
        return 0
    for watch in _watches(match.room):
        behind, player = watch.behind, watch.player
        if not (behind and _in_queue(watch)):
            continue
        if (behind.slow, behind.thread_id) != (match.slow, match.thread_id):
            continue
        if not seating.may_be_carried_over(table, player):
            watch.delete()
            if seating.is_free_to_join(table, player):
                table.tell(player, "lobby_open")
        elif len(table.seats) < table.rules.max_seats:
            watch.delete()
            seating.add_seat(table, player, carried_over=True)
            table.tell(player, "seated_from_queue")
            seated += 1
        elif behind != match:
            LobbyWatch.objects.filter(pk=watch.pk).update(behind=match)
            table.tell(player, "queued", full=True)
    return seated


def _watches(room: Room) -> list[LobbyWatch]:
    return list(room.lobby_watches.select_related("player", "behind").order_by("pk"))


def _in_queue(watch: LobbyWatch) -> bool:
    return watch.behind is not None and kept_seats.is_recent(watch.behind)
