"""Queues messages, inside the caller's transaction.

A row names a screen, which is drawn when it is sent. Its `params` are mostly ids and numbers, but a
reply to a command keeps text, which may name people, until the row is pruned.
"""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import F, Q, QuerySet

from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.models import Match, Player, Room, Seat
from gamecore.table import Table
from telegrambot.models import Outgoing, Priority
from telegrambot.outbound import audience
from telegrambot.outbound.queueing import (
    AGAIN,
    REMOVED,
    Params,
    change,
    post,
    post_privately,
    priority_of,
    render_again,
    slot_name,
    standing,
    wake,
)
from telegrambot.ui import ScreenKind, Screens

# A slot names a message that is edited rather than sent again.
LOBBY = "lobby"
BOARD = "board"
TALK_MENU = "ask"
TABLE_MENU = "table"
WELCOME = "welcome"
MAX_WAITING_REPLIES = 6
SPACED_EDIT_GAP = timedelta(seconds=6)
MAX_WAITING_TALK = 4
PAUSE_SECONDS = 5
_private_in_slots = Prepared(
    lambda match_id, slots: Outgoing.objects.filter(
        match_id=match_id, slot__in=slots, player__isnull=False
    ).values_list("pk", "chat_id", "priority")
)
_perishable = Prepared(
    lambda match_id, screens: standing.filter(match_id=match_id, screen__in=screens).values_list(
        "pk", "chat_id", "priority", "gate_phase"
    )
)
_perishable_in_chat = Prepared(
    lambda match_id, chat_id, screens: standing.filter(
        match_id=match_id, chat_id=chat_id, screen__in=screens
    )
)
_waiting_replies = Prepared(
    lambda chat_id: Outgoing.objects.filter(
        status=Outgoing.Status.PENDING, chat_id=chat_id, priority=Priority.REPLY
    ).values_list("pk")
)


def to_group(
    table: Table,
    screen: ScreenKind,
    params: Params = None,
    *,
    slot: str = "",
    talk: bool = False,
    only: int | None = None,
    players_too: bool = True,
) -> None:
    """Send a public message to the match's whole `audience`, or edit the slot's message.

    `talk` has the lowest priority. `only` names the one chat that is to get it. `players_too` is
    off for what the people of a match in private already see in their prompt.
    """
    match = table.match
    priority = Priority.TALK if talk else priority_of(match)
    for recipient in audience.of(table, players_too=players_too):
        if only in (None, recipient.chat_id):
            fields = {"room": match.room, "match": match}
            fields |= recipient.fields(priority, slotted=bool(slot))
            post(recipient.chat_id, slot_name(match, slot), screen.name, params, **fields)


def to_group_in_steps(table: Table, *screens: ScreenKind) -> None:
    """Send each to the match's audience a pause after the message before it."""
    match, recipients = table.match, audience.of(table)
    for screen in screens:
        for recipient in recipients:
            fields = recipient.fields(priority_of(match), slotted=False)
            fields |= {"room": match.room, "match": match, "pause": PAUSE_SECONDS}
            post(recipient.chat_id, "", screen.name, None, **fields)


def after_the_group(
    table: Table, player: Player, screen: ScreenKind, seat: Seat | None = None
) -> None:
    """Send in private, once the group has been sent all that is queued for it so far."""
    post_privately(player, screen, None, table.match, "", seat=seat, pause=0)


def refresh_in_group(table: Table, slot: str) -> None:
    """Render the slot's message again, if there is one."""
    _change_everywhere(table.match, [slot], max(priority_of(table.match), Priority.EDIT))


def space_out_edits(table: Table, slot: str) -> None:
    """After a refresh that players can cause in bursts, which would leave no room for talk."""
    chat_id = table.match.room.chat_id
    if settings.SASIN_RATE_LIMITS and chat_id is not None:
        Outgoing.objects.filter(
            chat_id=chat_id,
            slot=slot_name(table.match, slot),
            player=None,
            attempts=0,
            message_id__isnull=False,
        ).update(not_before=F("sent_at") + SPACED_EDIT_GAP)


def close_in_group(table: Table, slot: str) -> None:
    """Render the slot's message one last time, and free the slot."""
    _change_everywhere(table.match, [slot], priority_of(table.match), slot="")


def remove_from_group(table: Table, *slots: str) -> None:
    _change_everywhere(table.match, slots, priority_of(table.match), **REMOVED)


def replace_in_group(
    table: Table, screen: ScreenKind, params: Params = None, *, slot: str, players_too: bool = True
) -> None:
    remove_from_group(table, slot)
    to_group(table, screen, params, slot=slot, players_too=players_too)


def withdraw(row_id: int, chat_id: int) -> None:
    """Delete the row's message, or never send it."""
    prepared.by_pk(Outgoing).update(row_id, **AGAIN, **REMOVED)
    wake(chat_id, Priority.REPLY)


def to_seat(
    table: Table, seat: Seat, screen: ScreenKind, params: Params = None, *, slot: str = ""
) -> None:
    """Send in private, with the seat's view. Nothing goes to a seat that no person holds."""
    if seat.by_person and seat.player:
        post_privately(seat.player, screen, params, table.match, slot, seat=seat)


def refresh_perishable(table: Table, screens: Screens, *, except_new_prompts: bool = False) -> None:
    """Render again each message that can go out of date. It is edited or deleted if it has."""
    rows = _perishable.rows(table.match.pk, screens.perishable)
    new = table.match.phase if except_new_prompts else -1
    render_again([row[:3] for row in rows if row[3] != new])


def refresh_perishable_of(table: Table, seat: Seat, screens: Screens) -> None:
    """As `refresh_perishable`, in one person's private chat."""
    chat_id = seat.player.telegram_id if seat.by_person and seat.player else None
    if chat_id and _perishable_in_chat.update(table.match.pk, chat_id, screens.perishable, **AGAIN):
        wake(chat_id, priority_of(table.match))


def post_perishable_again(chat_id: int, match_ids: Collection[int], screens: Screens) -> None:
    """Queue anew what still holds, for a chat whose messages can no longer be tapped."""
    rows = standing.filter(chat_id=chat_id, match__in=match_ids, screen__in=screens.perishable)
    rows.update(message_id=None, digest="", page=0, **AGAIN)


def talk_is_backed_up(table: Table) -> bool:
    waiting = table.match.outgoing.filter(status=Outgoing.Status.PENDING, priority=Priority.TALK)
    # Nobody's question waits for an outsider, nor for one person whose chat is slow.
    chats = [each.chat_id for each in audience.of(table) if not each.outsider]
    unsent = list(waiting.filter(message_id=None).values_list("chat_id", flat=True))
    return min(map(unsent.count, chats), default=0) >= MAX_WAITING_TALK


def to_player(
    player: Player,
    screen: ScreenKind,
    params: Params = None,
    *,
    match: Match | None = None,
    slot: str = "",
) -> None:
    """Send in private or edit the slot, with no seat's view."""
    if player.reachable:
        post_privately(player, screen, params, match, slot)


def to_watcher(
    table: Table, player: Player, screen: ScreenKind, params: Params = None, *, slot: str = ""
) -> None:
    """As `to_player`, giving way to everybody who plays."""
    if player.reachable:
        post_privately(player, screen, params, table.match, slot, priority=Priority.SLOW_MATCH)


def to_chat(
    chat_id: int, screen: ScreenKind, params: Params = None, *, slot: str = "", **context: Any
) -> None:
    """Send a reply that is no part of a match's own messages. In a flooded chat it is dropped.

    `context` may name `room`, `player`, `match`, `thread_id`, and a `message_id` to edit.
    """
    if "message_id" in context or len(_waiting_replies.rows(chat_id)) < MAX_WAITING_REPLIES:
        post(chat_id, slot, screen.name, params, priority=Priority.REPLY, **context)


def edit(row: Outgoing, params: dict[str, Any]) -> None:
    """Render a message that has no slot again, with other parameters."""
    prepared.by_pk(Outgoing).update(row.pk, params=params, **AGAIN)
    wake(row.chat_id, row.priority)


def close_menu(row: Outgoing, room: Room) -> None:
    """Delete the message that this row showed."""
    fields = {"message_id": row.message_id, "room": room, "priority": Priority.REPLY}
    post(row.chat_id, f"menu:{row.message_id}", row.screen, None, remove=True, **fields)


def refresh(chat_id: int | None, slot: str, match: Match | None = None) -> None:
    """Render the slot's message again. With a match, the slot is that match's own."""
    change(chat_id, slot_name(match, slot), priority_of(match))


def remove(chat_id: int | None, slot: str, match: Match | None = None) -> bool:
    """Delete the slot's message. False if it has none."""
    return change(chat_id, slot_name(match, slot), Priority.REPLY, **REMOVED)


def retry(rows: QuerySet[Outgoing]) -> None:
    """Try these now, whether they failed or are waiting to be tried again."""
    for chat_id, priority in set(rows.values_list("chat_id", "priority")):
        wake(chat_id, priority)
    rows.update(status=Outgoing.Status.PENDING, not_before=None)


def retry_chat(chat_id: int | None) -> None:
    """For a chat that is open again: send what waits, and repeat refused edits and deletions."""
    refused = Q(status=Outgoing.Status.FAILED, message_id__isnull=False)
    unsent = Q(status=Outgoing.Status.PENDING) | refused
    retry(Outgoing.objects.filter(unsent, chat_id=chat_id or 0))


def in_slot(chat_id: int | None, slot: str) -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(chat_id=chat_id or 0, slot=slot)


def _change_everywhere(match: Match, slots: Sequence[str], urgency: int, /, **fields: Any) -> None:
    """In the room's chat, and in each private chat that has one of these slots."""
    names = [slot_name(match, slot) for slot in slots]
    if not match.in_private:
        change(match.room.chat_id, names, urgency, **fields)
    if match.in_private or match.followed:
        for pk, chat_id, priority in _private_in_slots.rows(match.pk, names):
            prepared.by_pk(Outgoing).update(pk, **AGAIN, **fields)
            wake(chat_id, max(urgency, priority))
