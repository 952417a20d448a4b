"""Queues the private message on which a seat makes its move."""

from collections.abc import Sequence
from typing import Any

from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.models import Match, Player, Seat
from gamecore.queries.presence import at_table
from gamecore.table import Table
from telegrambot.models import Outgoing, Priority
from telegrambot.outbound.outbox import refresh
from telegrambot.outbound.queueing import (
    AGAIN,
    REMOVED,
    Params,
    change,
    in_slots,
    post,
    post_privately,
    priority_of,
    render_again,
    slot_name,
    standing,
    wake,
)
from telegrambot.ui import ScreenKind, Screens

PROMPT = "prompt"
# The screen in the prompt's slot of somebody at the live table. Its params are the prompt's.
STAND_IN = "live_table.stand_in"
_all_prompts = Prepared(
    lambda match_id, slot: standing.filter(match_id=match_id, slot=slot).values_list(
        "pk", "chat_id", "priority"
    )
)
_stand_in = Prepared(
    lambda chat_id, slot: Outgoing.objects.filter(chat_id=chat_id, slot=slot, screen=STAND_IN)
)


def prompt(table: Table, seats: Sequence[Seat], screen: ScreenKind, params: Params = None) -> None:
    """Send each seat the message on which it moves, in place of the one before.

    The match's clock starts only once these have arrived. Somebody at the live table has no need
    of it, and keeps one message that leads back to the chat, until `release_prompt`.
    """
    match = table.match
    present = set() if match.slow else at_table(match)
    for seat in seats:
        if seat.player_id in present and seat.by_person and seat.player and seat.player.reachable:
            _hold_prompt(table, seat, seat.player, screen, params)
    rows = [
        Outgoing(
            chat_id=seat.player.telegram_id,
            slot=slot_name(match, PROMPT),
            screen=screen.name,
            params=params or {},
            priority=priority_of(match),
            gate_phase=match.phase,
            room_id=match.room_id,
            match_id=match.pk,
            player_id=seat.player_id,
            seat_id=seat.pk,
        )
        for seat in seats
        if seat.by_person and seat.player and seat.player.telegram_id is not None
        if seat.player_id not in present
    ]
    if rows:
        chats = [row.chat_id for row in rows]
        in_slots.update(chats, [slot_name(match, PROMPT)], **AGAIN, **REMOVED, gate_phase=None)
        prepared.insert_all(rows)
    for row in rows:
        wake(row.chat_id, row.priority)


def _hold_prompt(
    table: Table, seat: Seat, player: Player, screen: ScreenKind, params: Params
) -> None:
    match, held = table.match, {"screen": screen.name, "params": params or {}}
    fields = {"player": player, "seat": seat, "match": match, "room": match.room}
    more = {"priority": priority_of(match), "gate_phase": None}
    post(player.telegram_id, slot_name(match, PROMPT), STAND_IN, held, **fields, **more)


def release_prompt(table: Table, seat: Seat, screens: Screens) -> None:
    """Send the prompt that was held back while the seat's person was at the live table."""
    chat_id = seat.player.telegram_id if seat.player and seat.player.reachable else None
    if row := _stand_in.one(chat_id, slot_name(table.match, PROMPT)):
        prompt(table, [seat], screens.by_name[row.params["screen"]], row.params["params"])


def edit_prompt(
    table: Table,
    seat: Seat,
    screen: ScreenKind,
    params: Params = None,
    *,
    message_id: int | None = None,
) -> None:
    """Change the seat's prompt. A send that timed out can leave two, so name the tapped one."""
    if not message_id and seat.player and _keeps_holding(table, seat.player, screen, params):
        return
    fields: dict[str, Any] = {"seat": seat, "gate_phase": table.match.phase}
    if message_id:
        fields |= {"message_id": message_id, "priority": Priority.MATCH}
    if seat.player:
        post_privately(seat.player, screen, params, table.match, PROMPT, **fields)


def _keeps_holding(table: Table, player: Player, screen: ScreenKind, params: Params) -> bool:
    """Whether the person has no prompt in the chat that a move at the table could outdate."""
    if player.pk not in at_table(table.match):
        return False
    held = {"screen": screen.name, "params": params or {}}
    slot = slot_name(table.match, PROMPT)
    return not player.reachable or bool(_stand_in.update(player.telegram_id, slot, params=held))


def refresh_prompt(table: Table, seat: Seat) -> None:
    """Render the seat's prompt again as it is, if there is one."""
    if seat.by_person and seat.player:
        refresh(seat.player.telegram_id, PROMPT, table.match)


def refresh_prompts(table: Table) -> None:
    """Render every prompt again, also that of somebody who no longer holds their seat."""
    render_again(_all_prompts.rows(table.match.pk, slot_name(table.match, PROMPT)))


def remove_prompt(table: Table, seat: Seat) -> None:
    if seat.player:
        slot, priority = slot_name(table.match, PROMPT), priority_of(table.match)
        change(seat.player.telegram_id, slot, priority, **REMOVED, gate_phase=None)


def free_slot(player: Player, match: Match, slot: str) -> None:
    """Leave the slot's private message as it is, so that the next one is sent anew."""
    if not _stand_in.one(player.telegram_id, slot_name(match, slot)):
        in_slots.update([player.telegram_id], [slot_name(match, slot)], slot="")
