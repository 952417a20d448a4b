"""Fills the database with copies of one running and one finished match that Sasin really played."""

import os

from django.core.management.color import no_style
from django.db import connection
from msgspec.structs import replace

from benchmarks.copying import REFERRED_TO, STRIDE, copy_rows, execute
from benchmarks.speed.rig import SEATS, Party, Rig, begin
from gamecore.actions.turns import play
from gamecore.db.transaction import writing
from gamecore.models import Match, Player, Result, Room, Seat, Timer
from gamecore.models.history import MatchEvent, MatchMove, TimelineEntry
from gamecore.rules.deathnote import Action, move_for
from gamecore.table import Table, locked_table
from telegrambot.models import Outgoing

FINISHED_TURNS = 3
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
            execute("SET LOCAL session_replication_role = replica")  # No foreign key is checked.
        else:
            execute("PRAGMA cache_size = -500000")
        copy_rows(Room, f"chat_id = {party.group.id}", rooms, rooms, chat_id=chat)
        copy_rows(
            Player, f"telegram_id IN ({people})", rooms, rooms, telegram_id=f"telegram_id + {gap}"
        )
        for mark, original, count in (("F", finished, size.finished), ("R", running, rooms)):
            names = {"code": f"'{mark}-' || n", "replay_key": "replay_key || n"}
            copy_rows(Match, f"id = {original}", count, rooms, **names)
            for model in HISTORY:
                copy_rows(model, f"match_id = {original}", count, rooms)
        copy_rows(Timer, f"match_id = {running}", rooms, rooms)
        copy_rows(Outgoing, f"match_id = {running}", rooms, rooms, chat_id=chat, slot=slot)
        execute(*connection.ops.sequence_reset_sql(no_style(), REFERRED_TO))
    # What the database's own upkeep would have done long ago.
    if connection.vendor == "postgresql":
        execute("VACUUM ANALYZE", "CHECKPOINT")
    else:
        execute("PRAGMA wal_checkpoint(TRUNCATE)")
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
