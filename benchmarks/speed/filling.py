"""Fills the database with copies of one running and one finished match that Sasin really played."""

import os
from typing import Any

from django.core.management.color import no_style
from django.db import connection
from django.db.models import Model
from msgspec.structs import replace

from benchmarks.speed.rig import SEATS, Party, Rig, begin
from gamecore.actions.turns import play
from gamecore.db.transaction import writing
from gamecore.models import Match, MatchEvent, MatchMove, Player, Room, Seat, TimelineEntry, Timer
from gamecore.models.standings import Result
from gamecore.rules.deathnote import Action, move_for
from gamecore.table import Table, locked_table
from telegrambot.models import Outgoing

FINISHED_TURNS = 3
# Copy n has its original's ids plus n times this.
STRIDE = 1_000_000
REFERRED_TO: tuple[type[Model], ...] = (Room, Player, Match, Seat)
HISTORY = (Seat, MatchMove, MatchEvent, TimelineEntry, Result)


def fill(rig: Rig) -> list[int]:
    """Returns the running copies. Each has a room and people of its own, and all notes written."""
    party, size = rig.party(), rig.size
    with rig.sasin():
        finished = begin(party, max_turns=FINISHED_TURNS).match.pk
        for _turn in range(FINISHED_TURNS):
            rig.wait_for_outbox()
            with locked_table(pk=finished) as table:
                _everybody_passes(table)
                play.close_phase(table)
        running = begin(party).match.pk
        rig.wait_for_outbox()
        with locked_table(pk=running) as table:
            _everybody_passes(table)
        rig.wait_for_outbox()

    gap = f"({_copy_chats(rig, party)} + (n - 1) * {SEATS + 1})"
    chat = f"CASE WHEN chat_id < 0 THEN chat_id - {gap} ELSE chat_id + {gap} END"
    people = ", ".join(str(user.id) for user in party.users)
    slot = f"REPLACE(slot, ':{running}', ':' || ({running} + n * {STRIDE}))"
    rooms = size.running
    with connection.constraint_checks_disabled(), writing():
        if connection.vendor == "postgresql":
            _execute("SET LOCAL session_replication_role = replica")  # No foreign key is checked.
        else:
            _execute("PRAGMA cache_size = -500000")
        _copy(Room, f"chat_id = {party.group.id}", rooms, rooms, chat_id=chat)
        _copy(
            Player, f"telegram_id IN ({people})", rooms, rooms, telegram_id=f"telegram_id + {gap}"
        )
        for mark, original, count in (("F", finished, size.finished), ("R", running, rooms)):
            names = {"code": f"'{mark}-' || n", "replay_key": "replay_key || n"}
            _copy(Match, f"id = {original}", count, rooms, **names)
            for model in HISTORY:
                _copy(model, f"match_id = {original}", count, rooms)
        _copy(Timer, f"match_id = {running}", rooms, rooms)
        _copy(Outgoing, f"match_id = {running}", rooms, rooms, chat_id=chat, slot=slot)
        _execute(*connection.ops.sequence_reset_sql(no_style(), REFERRED_TO))
    # What the database's own upkeep would have done long ago.
    if connection.vendor == "postgresql":
        _execute("VACUUM ANALYZE", "CHECKPOINT")
    else:
        _execute("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.close()
    os.sync()
    return [running + n * STRIDE for n in range(1, rooms + 1)]


def _everybody_passes(table: Table) -> None:
    for seat in table.owing:
        play.advance(table, move_for(seat.index, Action.BLANK), play.Source.PERSON, seat)


def _copy_chats(rig: Rig, original: Party) -> int:
    """In the emulator, with their messages. Returns how far the first copy's ids lie from these."""
    chats = rig.telegram.state.chats
    copies = [rig.party() for _room in range(rig.size.running)]
    for party in copies:
        pairs = zip([original.group, *original.users], [party.group, *party.users], strict=True)
        for source, copy in pairs:
            old, new = chats[source.id], chats[copy.id]
            new.last_message_id = old.last_message_id
            new.messages = {
                number: replace(message, chat_id=new.id)
                for number, message in list(old.messages.items())[-2:]
            }
    return copies[0].users[0].id - original.users[0].id


def _copy(model: type[Model], where: str, count: int, rooms: int, **changed: str) -> None:
    """Insert `count` copies of some rows. In the SQL of a `changed` column, n is the copy."""
    quote: Any = connection.ops.quote_name
    values = {}
    for field in model._meta.concrete_fields:
        column, target = quote(field.column), model if field.primary_key else field.related_model
        if target in (Room, Player):
            values[column] = f"{column} + ((n - 1) % {rooms} + 1) * {STRIDE}"
        elif target in REFERRED_TO:
            values[column] = f"{column} + n * {STRIDE}"
        elif not field.primary_key:
            values[column] = changed.get(field.attname, column)
    table = quote(model._meta.db_table)
    _execute(
        f"WITH RECURSIVE copies(n) AS "
        f"(SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM copies WHERE n < {count}) "
        f"INSERT INTO {table} ({', '.join(values)}) SELECT {', '.join(values.values())} "
        f"FROM copies CROSS JOIN {table} WHERE {where} ORDER BY n"
    )


def _execute(*statements: str) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
