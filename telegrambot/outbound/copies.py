"""Keeps the private copies of a match's public messages in step with who reads them."""

from django.db.models import Q

from gamecore.db.prepared import Prepared
from gamecore.models import Player, Vote
from gamecore.presenter import presenter
from gamecore.table import Table
from telegrambot.models import Outgoing
from telegrambot.outbound import audience, outbox, prompts, queueing
from telegrambot.ui import ScreenKind

_STANDING = (outbox.LOBBY, outbox.BOARD, outbox.TALK_MENU)
_KEPT = (
    "chat_id", "slot", "screen", "params", "priority", "copy", "room_id", "match_id", "player_id",
    "seat_id", "gate_phase",
)  # fmt: skip
_open_copies = Prepared(
    lambda match_id, slots: (
        Outgoing.objects.filter(match_id=match_id, copy=True, remove=False)
        .filter(Q(slot__in=slots) | Q(status=Outgoing.Status.PENDING, message_id=None))
        .values_list("pk", "chat_id", "slot")
    )
)


def show_again(table: Table, reader: Player) -> None:
    """The lobby or the board, any open vote and their own move, which talk has scrolled away."""
    match, chat_id = table.match, reader.telegram_id or 0
    votes = [vote.slot for vote in match.votes.filter(status=Vote.Status.OPEN)]
    outbox.remove(chat_id, outbox.TABLE_MENU, match)
    bring_down(table, chat_id, outbox.LOBBY, outbox.BOARD, *votes, prompts.PROMPT)
    presenter().readers_changed(table)  # They may have none, as after blocking the bot.


def bring_down(table: Table, chat_id: int, *slots: str) -> None:
    """Post these messages anew at the foot of one private chat, and leave all other chats alone."""
    for slot in slots:
        if row := outbox.in_slot(chat_id, queueing.slot_name(table.match, slot)).first():
            outbox.withdraw(row.pk, chat_id)
            Outgoing.objects.create(**{field: getattr(row, field) for field in _KEPT})
            queueing.wake(chat_id, row.priority)


def catch_up(table: Table, screen: ScreenKind, *, slot: str, players_too: bool = True) -> None:
    """Show a new reader the lobby or the board, and take it from whoever reads no longer."""
    match = table.match
    rows = _open_copies.rows(match.pk, [queueing.slot_name(match, name) for name in _STANDING])
    reading = {recipient.chat_id for recipient in audience.of(table)}
    for pk, chat_id, _slot in rows:
        if chat_id not in reading:
            outbox.withdraw(pk, chat_id)
    shown = {chat_id for _pk, chat_id, name in rows if name == queueing.slot_name(match, slot)}
    for recipient in audience.of(table, players_too=players_too):
        if recipient.reader and recipient.chat_id not in shown:
            outbox.to_group(table, screen, slot=slot, only=recipient.chat_id)
