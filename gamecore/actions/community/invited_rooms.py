"""Tables with no group: opening one, coming in by its link, and changing its game or its link."""

import re
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from gamecore.actions.community import room_settings, rooms
from gamecore.actions.gathering import lobby, room_defaults
from gamecore.actions.hosting import watching
from gamecore.db.transaction import save_fields, writing
from gamecore.models import Match, Player, Room
from gamecore.models.guests import new_key
from gamecore.presenter import presenter
from gamecore.queries import invited
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_table
from gamecore.timing.pace import Pace

MAX_OPEN = 3
"""Live matches of invited rooms that one person may host."""
MAX_A_DAY = 10
"""Rooms that one person may open in 24 hours."""
MAX_PEOPLE = 60
"""Who may have come in by one link."""
LINK_OUTLASTS_MATCH = timedelta(days=1)

_KEY = re.compile(r"[A-Za-z0-9_-]{1,32}")


def open_room(host: Player, title: Callable[[int], str]) -> Room:
    """With the settings of the last one that they opened. Give it a lobby in the same transaction.

    `title` is given the room's number. It must name nobody, since it outlives /forgetme.
    """
    with writing():
        lobby.require_not_banned(host)
        require_may_host(host)
        theirs = Room.objects.filter(invitees__player=host, invitees__opener=True)
        if theirs.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= MAX_A_DAY:
            raise Refusal("too_many_tables_today", limit=MAX_A_DAY)
        last = theirs.order_by("pk").last()
        chosen = {name: getattr(last, name) for name in rooms.CHOICES} if last else {}
        room = Room.objects.create(link_key=new_key(), language=host.language, **chosen)
        save_fields(room, title=rooms.clean_title(title(room.pk)))
        room.invitees.create(player=host, opener=True)
    return room


def require_may_host(player: Player) -> None:
    if invited.hosted_by(player).count() >= MAX_OPEN:
        raise Refusal("too_many_tables", limit=MAX_OPEN)


def admit(key: str, player: Player) -> Table:
    """Let in whoever has the link. Returns the room's latest match, which may be over."""
    with writing():
        table = _table_behind(key)
        room, ended_at = table.match.room, table.match.ended_at
        if ended_at and timezone.now() - ended_at > LINK_OUTLASTS_MATCH:
            raise Refusal("link_is_dead")
        lobby.require_not_banned(player)
        if room.invitees.filter(removed=False).exclude(player=player).count() >= MAX_PEOPLE:
            raise Refusal("link_is_used_up", limit=MAX_PEOPLE)
        if room.invitees.get_or_create(player=player)[0].removed:
            raise Refusal("removed_from_table")
        return table


def _table_behind(key: str) -> Table:
    """Locked. The room is not, since a rematch and a new link lock it after their table."""
    locked = None
    while room := Room.objects.filter(link_key=key).first() if _KEY.fullmatch(key) else None:
        latest = invited.latest_match(room)
        if locked and locked.match == latest:  # Nothing has changed while it waited for the lock.
            return locked
        with locked_table(pk=latest.pk) as table:
            locked = table
    raise Refusal("link_is_dead")


def renew_link(table: Table, player: Player) -> None:
    """The old link stops working, and whoever came by it and has no seat is shut out."""
    match = table.match
    require_host(table, player)
    staying = [player.pk, match.moderator_id, *(seat.player_id for seat in table.seats)]
    staying = [pk for pk in staying if pk is not None]
    save_fields(match.room, link_key=new_key())
    match.room.invitees.filter(removed=False, opener=False).exclude(player__in=staying).delete()
    match.room.lobby_watches.exclude(player__in=staying).delete()
    for watcher in match.watchers.exclude(player__in=staying):
        watching.stop(table, watcher.player)
    presenter().table_changed(table)


def change_game(table: Table, player: Player, game: str, pace: Pace) -> None:
    """The lobby keeps its people and its link, and may turn from quick to slow or back."""
    require_host(table, player)
    table.require(Match.Status.LOBBY)
    if pace.slow and table.match.with_guests:
        raise Refusal("guests_only_in_quick")
    lobby.change_game(table, game)
    lobby.set_pace(table, pace)


def follow_settings(room: Room) -> None:
    """A table opens before its host can see the settings, so its lobby takes them at once."""
    if not room.by_invitation:
        return
    room = room_settings.locked(room)
    for table in rooms.live_tables(room):
        match = table.match
        if match.status != Match.Status.LOBBY:
            continue
        pace = room_defaults.pace_after(match)
        if pace.slow == match.slow and pace.seconds != match.turn_seconds:
            table.update(turn_seconds=pace.seconds, untimed=False)
        table.update(
            options=room_defaults.options_after(match, match.preset, match.options),
            room_defaults=room_defaults.of_room(room, match.game),
        )
        presenter().table_changed(table)


def require_host(table: Table, player: Player) -> None:
    match = table.match
    if not match.room.by_invitation:
        raise Refusal("unknown_button")
    if not match.live:
        raise Refusal(f"match_is_{match.status}")
    if match.host_id != player.pk:
        raise Refusal("host_only")
