"""Queues messages, inside the caller's transaction.

A row names a screen, which is drawn when it is sent. Its `params` are mostly ids and numbers, but a
reply to a command keeps text, which may name people, until the row is pruned.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet

from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.models import Match, Player, Room, Seat
from gamecore.queries.presence import at_table
from gamecore.table import Table
from telegrambot.models import Outgoing, Priority
from telegrambot.outbound import audience
from telegrambot.ui import ScreenKind, Screens

Params = dict[str, Any] | None

# A slot names a message that is edited rather than sent again.
LOBBY = "lobby"
BOARD = "board"
PROMPT = "prompt"
TALK_MENU = "ask"
TABLE_MENU = "table"
WELCOME = "welcome"
# The screen in the prompt's slot of somebody at the live table. Its params are the prompt's.
STAND_IN = "live_table.stand_in"
MAX_WAITING_REPLIES = 6
SPACED_EDIT_GAP = timedelta(seconds=6)
MAX_WAITING_TALK = 4
PAUSE_SECONDS = 5

_listeners: list[Callable[[int, int], object]] = []

_AGAIN: dict[str, Any] = {"status": Outgoing.Status.PENDING, "revision": F("revision") + 1}
_REMOVED: dict[str, Any] = {"slot": "", "remove": True}
_in_slots = Prepared(
    lambda chat_ids, slots: Outgoing.objects.filter(chat_id__in=chat_ids, slot__in=slots)
)
_private_in_slots = Prepared(
    lambda match_id, slots: Outgoing.objects.filter(
        match_id=match_id, slot__in=slots, player__isnull=False
    ).values_list("pk", "chat_id", "priority")
)
_standing = Outgoing.objects.filter(remove=False).exclude(
    status__in=(Outgoing.Status.DROPPED, Outgoing.Status.FAILED)
)
_perishable = Prepared(
    lambda match_id, screens: _standing.filter(match_id=match_id, screen__in=screens).values_list(
        "pk", "chat_id", "priority", "gate_phase"
    )
)
_perishable_in_chat = Prepared(
    lambda match_id, chat_id, screens: _standing.filter(
        match_id=match_id, chat_id=chat_id, screen__in=screens
    )
)
_all_prompts = Prepared(
    lambda match_id, slot: _standing.filter(match_id=match_id, slot=slot).values_list(
        "pk", "chat_id", "priority"
    )
)
_stand_in = Prepared(
    lambda chat_id, slot: Outgoing.objects.filter(chat_id=chat_id, slot=slot, screen=STAND_IN)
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
    priority = Priority.TALK if talk else _priority(match)
    for recipient in audience.of(table, players_too=players_too):
        if only in (None, recipient.chat_id):
            fields = {"room": match.room, "match": match}
            fields |= recipient.fields(priority, slotted=bool(slot))
            _post(recipient.chat_id, slot_name(match, slot), screen.name, params, **fields)


def to_group_in_steps(table: Table, *screens: ScreenKind) -> None:
    """Send each to the match's audience a pause after the message before it."""
    match, recipients = table.match, audience.of(table)
    for screen in screens:
        for recipient in recipients:
            fields = recipient.fields(_priority(match), slotted=False)
            fields |= {"room": match.room, "match": match, "pause": PAUSE_SECONDS}
            _post(recipient.chat_id, "", screen.name, None, **fields)


def after_the_group(
    table: Table, player: Player, screen: ScreenKind, seat: Seat | None = None
) -> None:
    """Send in private, once the group has been sent all that is queued for it so far."""
    _post_privately(player, screen, None, table.match, "", seat=seat, pause=0)


def refresh_in_group(table: Table, slot: str) -> None:
    """Render the slot's message again, if there is one."""
    _change_everywhere(table.match, [slot], max(_priority(table.match), Priority.EDIT))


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
    _change_everywhere(table.match, [slot], _priority(table.match), slot="")


def remove_from_group(table: Table, *slots: str) -> None:
    _change_everywhere(table.match, slots, _priority(table.match), **_REMOVED)


def replace_in_group(
    table: Table, screen: ScreenKind, params: Params = None, *, slot: str, players_too: bool = True
) -> None:
    remove_from_group(table, slot)
    to_group(table, screen, params, slot=slot, players_too=players_too)


def withdraw(row_id: int, chat_id: int) -> None:
    """Delete the row's message, or never send it."""
    prepared.by_pk(Outgoing).update(row_id, **_AGAIN, **_REMOVED)
    wake(chat_id, Priority.REPLY)


def to_seat(
    table: Table, seat: Seat, screen: ScreenKind, params: Params = None, *, slot: str = ""
) -> None:
    """Send in private, with the seat's view. Nothing goes to a seat that no person holds."""
    if seat.by_person and seat.player:
        _post_privately(seat.player, screen, params, table.match, slot, seat=seat)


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
            priority=_priority(match),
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
        _in_slots.update(chats, [slot_name(match, PROMPT)], **_AGAIN, **_REMOVED, gate_phase=None)
        prepared.insert_all(rows)
    for row in rows:
        wake(row.chat_id, row.priority)


def _hold_prompt(
    table: Table, seat: Seat, player: Player, screen: ScreenKind, params: Params
) -> None:
    match, held = table.match, {"screen": screen.name, "params": params or {}}
    fields = {"player": player, "seat": seat, "match": match, "room": match.room}
    more = {"priority": _priority(match), "gate_phase": None}
    _post(player.telegram_id, slot_name(match, PROMPT), STAND_IN, held, **fields, **more)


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
        _post_privately(seat.player, screen, params, table.match, PROMPT, **fields)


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
    _render_again(_all_prompts.rows(table.match.pk, slot_name(table.match, PROMPT)))


def refresh_perishable(table: Table, screens: Screens, *, except_new_prompts: bool = False) -> None:
    """Render again each message that can go out of date. It is edited or deleted if it has."""
    rows = _perishable.rows(table.match.pk, screens.perishable)
    new = table.match.phase if except_new_prompts else -1
    _render_again([row[:3] for row in rows if row[3] != new])


def refresh_perishable_of(table: Table, seat: Seat, screens: Screens) -> None:
    """As `refresh_perishable`, in one person's private chat."""
    chat_id = seat.player.telegram_id if seat.by_person and seat.player else None
    if chat_id and _perishable_in_chat.update(
        table.match.pk, chat_id, screens.perishable, **_AGAIN
    ):
        wake(chat_id, _priority(table.match))


def post_perishable_again(chat_id: int, match_ids: Collection[int], screens: Screens) -> None:
    """Queue anew what still holds, for a chat whose messages can no longer be tapped."""
    rows = _standing.filter(chat_id=chat_id, match__in=match_ids, screen__in=screens.perishable)
    rows.update(message_id=None, digest="", page=0, **_AGAIN)


def remove_prompt(table: Table, seat: Seat) -> None:
    if seat.player:
        slot, priority = slot_name(table.match, PROMPT), _priority(table.match)
        _change(seat.player.telegram_id, slot, priority, **_REMOVED, gate_phase=None)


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
        _post_privately(player, screen, params, match, slot)


def to_watcher(
    table: Table, player: Player, screen: ScreenKind, params: Params = None, *, slot: str = ""
) -> None:
    """As `to_player`, giving way to everybody who plays."""
    if player.reachable:
        _post_privately(player, screen, params, table.match, slot, priority=Priority.SLOW_MATCH)


def free_slot(player: Player, match: Match, slot: str) -> None:
    """Leave the slot's private message as it is, so that the next one is sent anew."""
    if not _stand_in.one(player.telegram_id, slot_name(match, slot)):
        _in_slots.update([player.telegram_id], [slot_name(match, slot)], slot="")


def to_chat(
    chat_id: int, screen: ScreenKind, params: Params = None, *, slot: str = "", **context: Any
) -> None:
    """Send a reply that is no part of a match's own messages. In a flooded chat it is dropped.

    `context` may name `room`, `player`, `match`, `thread_id`, and a `message_id` to edit.
    """
    if "message_id" in context or len(_waiting_replies.rows(chat_id)) < MAX_WAITING_REPLIES:
        _post(chat_id, slot, screen.name, params, priority=Priority.REPLY, **context)


def edit(row: Outgoing, params: dict[str, Any]) -> None:
    """Render a message that has no slot again, with other parameters."""
    prepared.by_pk(Outgoing).update(row.pk, params=params, **_AGAIN)
    wake(row.chat_id, row.priority)


def close_menu(row: Outgoing, room: Room) -> None:
    """Delete the message that this row showed."""
    fields = {"message_id": row.message_id, "room": room, "priority": Priority.REPLY}
    _post(row.chat_id, f"menu:{row.message_id}", row.screen, None, remove=True, **fields)


def refresh(chat_id: int | None, slot: str, match: Match | None = None) -> None:
    """Render the slot's message again. With a match, the slot is that match's own."""
    _change(chat_id, slot_name(match, slot), _priority(match))


def remove(chat_id: int | None, slot: str, match: Match | None = None) -> bool:
    """Delete the slot's message. False if it has none."""
    return _change(chat_id, slot_name(match, slot), Priority.REPLY, **_REMOVED)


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


@contextmanager
def listening(listener: Callable[[int, int], object]) -> Iterator[None]:
    """The listener is told the chat and the priority of each message, after its commit."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def wake(chat_id: int, priority: int) -> None:
    for listener in _listeners:
        transaction.on_commit(partial(listener, chat_id, priority), robust=True)


def slot_name(match: Match | None, name: str) -> str:
    return f"{name}:{match.pk}" if match and name else name


def _priority(match: Match | None) -> Priority:
    if match is None:
        return Priority.REPLY
    return Priority.SLOW_MATCH if match.slow else Priority.MATCH


def _post_privately(
    player: Player, screen: ScreenKind, params: Params, match: Match | None, slot: str, **more: Any
) -> None:
    room = match.room if match else None
    fields = {"player": player, "match": match, "room": room, "priority": _priority(match), **more}
    _post(player.telegram_id, slot_name(match, slot), screen.name, params, **fields)


def _render_again(rows: Sequence[Sequence[Any]]) -> None:
    """Each row is its id, its chat and its priority."""
    for pk, chat_id, priority in rows:
        prepared.by_pk(Outgoing).update(pk, **_AGAIN)
        wake(chat_id, priority)


def _post(chat_id: int | None, slot: str, screen: str, params: Params, /, **fields: Any) -> None:
    """Edit the slot's message if there is one, or else queue a new one."""
    fields |= {"screen": screen, "params": params or {}}
    if chat_id is None or (slot and _change(chat_id, slot, fields["priority"], **fields)):
        return
    prepared.insert(Outgoing(chat_id=chat_id, slot=slot, **fields))
    wake(chat_id, fields["priority"])


def _change_everywhere(match: Match, slots: Sequence[str], urgency: int, /, **fields: Any) -> None:
    """In the room's chat, and in each private chat that has one of these slots."""
    names = [slot_name(match, slot) for slot in slots]
    if not match.in_private:
        _change(match.room.chat_id, names, urgency, **fields)
    if match.in_private or match.followed:
        for pk, chat_id, priority in _private_in_slots.rows(match.pk, names):
            prepared.by_pk(Outgoing).update(pk, **_AGAIN, **fields)
            wake(chat_id, max(urgency, priority))


def _change(chat_id: int | None, slots: str | list[str], urgency: int, /, **fields: Any) -> bool:
    names = [slots] if isinstance(slots, str) else slots
    changed = _in_slots.update([chat_id], names, **_AGAIN, **fields)
    if changed and chat_id is not None:
        wake(chat_id, urgency)
    return bool(changed)
