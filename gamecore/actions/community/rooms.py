"""Rooms as the chat service reports them: new, renamed, moved, closed to the bot and open again."""

from collections.abc import Iterator
from typing import Any

from django.db.models import SET_NULL, ManyToOneRel
from django.dispatch import Signal

from gamecore import names
from gamecore.actions import standings
from gamecore.actions.community import admission, languages
from gamecore.actions.tournaments import relocating
from gamecore.actions.turns import endings, pauses
from gamecore.db.transaction import save_fields, writing
from gamecore.models import LIVE, PLAYING, Match, Room
from gamecore.table import Table, locked_tables

TITLE_LIMIT = 40
CHOICES = (
    "time_zone",
    "assumed_zone",
    "quiet_from",
    "quiet_until",
    "turn_seconds",
    "options",
    "anyone_may_open",
    "public_replays",
    "graveyard",
)

room_absorbed = Signal()
"""For the apps whose rows would go with `newcomer`, which is about to be merged into `room`."""


def clean_title(raw_title: str) -> str:
    return names.clean_name(raw_title, limit=TITLE_LIMIT)


def get_or_create_room(
    chat_id: int,
    raw_title: str,
    language: str,
    *,
    private: bool = False,
    language_known: bool = True,
    **initial: Any,
) -> Room:
    """The room with this id, under its current title. Only a new room takes the other values."""
    title = clean_title(raw_title)
    initial.update(title=title, private=private, language=language, language_known=language_known)
    if not private:
        initial.setdefault("admission", lambda: admission.of_newcomer(chat_id))  # Only if new.
    room, _created = Room.objects.get_or_create(chat_id=chat_id, defaults=initial)
    if room.title != title:
        save_fields(room, title=title)
    return room


def live_tables(room: Room) -> Iterator[Table]:
    """Each live match, locked. Call it inside a transaction."""
    return locked_tables(room.matches.filter(status__in=LIVE))


def lost(room: Room) -> None:
    """The bot was removed or muted."""
    with writing():
        save_fields(room, reachable=False, told_why_not=False)
        for table in live_tables(room):
            if table.match.status in PLAYING and not table.match.in_private:
                pauses.wait_for_room(table)


def regained(room: Room) -> None:
    with writing():
        save_fields(room, reachable=True)
        relocating.show_again(room)
        for table in live_tables(room):
            resume_if_cut_off(table)


def resume_if_cut_off(table: Table) -> None:
    """The bot may write where this match is played again."""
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
        if twin := rooms.filter(chat_id=new_chat_id).first():
            # Or in the old chat after it, and then the room with the history has moved already.
            if twin.pk < room.pk and not room.matches.exclude(status__in=LIVE).exists():
                room, twin = twin, room
            _absorb(room, twin)
        save_fields(room, chat_id=new_chat_id)
        admission.follow_move(room)
        relocating.show_again(room)
        return room


def lose_topic(table: Table) -> None:
    """The match's topic was closed or deleted, so it goes on in General."""
    if not table.match.topic_lost:
        table.update(topic_lost=True)
        table.announce("topic_lost")


def regain_topic(room: Room, topic_id: int) -> None:
    """The topic is open again, so matches that were paused for lack of it go on. General is 0."""
    for table in live_tables(room):
        match = table.match
        if match.stop_reason == pauses.UNREACHABLE and match.topic_id == topic_id:
            table.update(topic_lost=False)
        if match.thread_id == topic_id:
            resume_if_cut_off(table)


def _absorb(room: Room, newcomer: Room) -> None:
    relocating.take_over(room, newcomer)
    quick = room.matches.filter(status__in=LIVE, slow=False, starts_at=None, in_private=False)
    busy = quick.exists()
    for table in live_tables(newcomer):
        match = table.match
        if busy and not (match.slow or match.in_private) and match.starts_at is None:
            endings.abandon(table, "moved")
    _take_choices(room, newcomer)
    admission.merge(room, newcomer)
    if Match.objects.filter(room=newcomer).update(room=room):
        standings.start_rebuild(room)
    newcomer.evenings.update(room=room)
    watchers = room.lobby_watches.values("player")
    newcomer.lobby_watches.exclude(player__in=watchers).update(room=room)
    # What would outlive its room, in any app: queued messages and the panel's log among them.
    for relation in Room._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is SET_NULL:
            rows, field = relation.field.model._base_manager, relation.field.name
            rows.filter(**{field: newcomer}).update(**{field: room})
    room_absorbed.send(Room, room=room, newcomer=newcomer)
    newcomer.delete()


def _take_choices(room: Room, newcomer: Room) -> None:
    """Copy the settings that the older room has left at their defaults."""
    untouched = Room()
    for name in CHOICES:
        if getattr(room, name) == getattr(untouched, name):
            setattr(room, name, getattr(newcomer, name))
    room.save(update_fields=CHOICES)
    if newcomer.language_known:
        languages.infer_room_language(room, languages.hint_of(newcomer))
