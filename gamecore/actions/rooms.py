"""Rooms as the chat service reports them: new, renamed, moved, closed to the bot and open again."""

from collections.abc import Iterator

from gamecore import names
from gamecore.actions import endings, pauses, standings
from gamecore.actions.table import Table, locked_table
from gamecore.actions.transaction import writing
from gamecore.models import Match, Room
from gamecore.models.matches import LIVE, PLAYING

TITLE_LIMIT = 40


def recognise(chat_id: int, raw_title: str, language: str, *, private: bool = False) -> Room:
    """The room with this id, under its current title. Its language is set only at first."""
    title = names.clean_name(raw_title, limit=TITLE_LIMIT)
    room, _created = Room.objects.get_or_create(
        chat_id=chat_id, defaults={"title": title, "language": language, "private": private}
    )
    if room.title != title:
        room.title = title
        room.save(update_fields=["title"])
    return room


def live_tables(room: Room) -> Iterator[Table]:
    """Each live match, locked. Call it inside a transaction."""
    live = room.matches.filter(status__in=LIVE).order_by("pk")
    for match_id in list(live.values_list("pk", flat=True)):
        with locked_table(pk=match_id) as table:
            if table.match.live:
                yield table


def lost(room: Room) -> None:
    """The bot was removed or muted."""
    with writing():
        _set_reachable(room, False)
        for table in live_tables(room):
            if table.match.status in PLAYING:
                pauses.wait_for_room(table)


def regained(room: Room) -> None:
    with writing():
        _set_reachable(room, True)
        for table in live_tables(room):
            if table.match.stop_reason == pauses.UNREACHABLE:
                table.announce("room_regained")
                for seat in table.people:
                    table.tell(seat.player, "room_regained")
                pauses.resume(table)


def move(old_chat_id: int, new_chat_id: int) -> Room | None:
    """A group became a supergroup. Returns the room, unless it has moved already."""
    with writing():
        rooms = Room.objects.select_for_update()
        room = rooms.filter(chat_id=old_chat_id).first()
        if room is None:
            return None
        # Somebody may have used the bot in the new chat before the news of the move arrived.
        if newcomer := rooms.filter(chat_id=new_chat_id).first():
            _absorb(room, newcomer)
        room.chat_id = new_chat_id
        room.save(update_fields=["chat_id"])
        return room


def lose_topic(table: Table) -> None:
    """The match's topic was closed or deleted, so it goes on in General."""
    if not table.match.topic_lost:
        table.update(topic_lost=True)
        table.announce("topic_lost")


def _absorb(room: Room, newcomer: Room) -> None:
    busy = room.matches.filter(status__in=LIVE, slow=False, starts_at=None).exists()
    for table in live_tables(newcomer):
        if busy and not table.match.slow and table.match.starts_at is None:
            endings.abandon(table, "moved")
    if Match.objects.filter(room=newcomer).update(room=room):
        standings.rebuild(room)
    newcomer.delete()


def _set_reachable(room: Room, reachable: bool) -> None:
    room.reachable = reachable
    room.save(update_fields=["reachable"])
