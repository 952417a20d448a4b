"""Writes the outbox's rows, and wakes the sender once they are committed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F

from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.models import Match, Player
from telegrambot.models import Outgoing, Priority
from telegrambot.ui import ScreenKind

Params = dict[str, Any] | None

_listeners: list[Callable[[int, int], object]] = []

AGAIN: dict[str, Any] = {"status": Outgoing.Status.PENDING, "revision": F("revision") + 1}
REMOVED: dict[str, Any] = {"slot": "", "remove": True}
in_slots = Prepared(
    lambda chat_ids, slots: Outgoing.objects.filter(chat_id__in=chat_ids, slot__in=slots)
)
standing = Outgoing.objects.filter(remove=False).exclude(
    status__in=(Outgoing.Status.DROPPED, Outgoing.Status.FAILED)
)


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


def priority_of(match: Match | None) -> Priority:
    if match is None:
        return Priority.REPLY
    return Priority.SLOW_MATCH if match.slow else Priority.MATCH


def post_privately(
    player: Player, screen: ScreenKind, params: Params, match: Match | None, slot: str, **more: Any
) -> None:
    room = match.room if match else None
    fields = {
        "player": player,
        "match": match,
        "room": room,
        "priority": priority_of(match),
        **more,
    }
    post(player.telegram_id, slot_name(match, slot), screen.name, params, **fields)


def render_again(rows: Sequence[Sequence[Any]]) -> None:
    """Each row is its id, its chat and its priority."""
    for pk, chat_id, priority in rows:
        prepared.by_pk(Outgoing).update(pk, **AGAIN)
        wake(chat_id, priority)


def post(chat_id: int | None, slot: str, screen: str, params: Params, /, **fields: Any) -> None:
    """Edit the slot's message if there is one, or else queue a new one."""
    fields |= {"screen": screen, "params": params or {}}
    if chat_id is None or (slot and change(chat_id, slot, fields["priority"], **fields)):
        return
    prepared.insert(Outgoing(chat_id=chat_id, slot=slot, **fields))
    wake(chat_id, fields["priority"])


def change(chat_id: int | None, slots: str | list[str], urgency: int, /, **fields: Any) -> bool:
    names = [slots] if isinstance(slots, str) else slots
    changed = in_slots.update([chat_id], names, **AGAIN, **fields)
    if changed and chat_id is not None:
        wake(chat_id, urgency)
    return bool(changed)
