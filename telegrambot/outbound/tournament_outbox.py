"""Queues a tournament's messages. They have no match, but are as urgent as a match's.

Each chat has one slot for the tournament, and one for each question that somebody has been asked.
"""

from django.db.models import Q, QuerySet

from gamecore.models import Player, Room, Tournament
from telegrambot.models import Outgoing, Priority
from telegrambot.outbound import outbox, queueing
from telegrambot.ui import ScreenKind


def to_group(tournament: Tournament, screen: ScreenKind) -> None:
    _post(tournament, tournament.room.chat_id, screen, thread_id=tournament.topic_id)


def to_entrant(tournament: Tournament, player: Player, screen: ScreenKind) -> None:
    if player.reachable:
        _post(tournament, player.telegram_id, screen, player=player)


def refresh_in_group(room: Room, tournament_id: int) -> None:
    outbox.refresh(room.chat_id, _slot(tournament_id))


def refresh_in_private(tournament: Tournament) -> None:
    # A refused edit changes the tournament, and so would be tried again without end.
    rows = _rows(tournament).filter(slot=_slot(tournament.pk), player__reachable=True)
    for chat_id in rows.values_list("chat_id", flat=True):
        outbox.refresh(chat_id, _slot(tournament.pk))


def remove_from(chat_id: int | None, tournament: Tournament) -> None:
    outbox.remove(chat_id, _slot(tournament.pk))


def remove_all(tournament: Tournament) -> None:
    for chat_id, slot in _rows(tournament).values_list("chat_id", "slot"):
        outbox.remove(chat_id, slot)


def question_slot(tournament: Tournament, player: Player) -> str:
    return f"{_slot(tournament.pk)}:{player.pk}"


def _slot(tournament_id: int) -> str:
    return f"tournament:{tournament_id}"


def _rows(tournament: Tournament) -> QuerySet[Outgoing]:
    slot = _slot(tournament.pk)
    own = Q(slot=slot) | Q(slot__startswith=f"{slot}:")
    return Outgoing.objects.filter(own, room=tournament.room, match=None).order_by("pk")


def _post(tournament: Tournament, chat_id: int | None, screen: ScreenKind, **more: object) -> None:
    """The last messages take no slot, so that they are pruned in time."""
    slot = _slot(tournament.pk) if tournament.live else ""
    if slot and outbox.in_slot(chat_id, slot).exists():
        outbox.refresh(chat_id, slot)
    elif chat_id is not None:
        fields = {"priority": Priority.MATCH, "room": tournament.room, "slot": slot, **more}
        params = {"tournament": tournament.pk}
        Outgoing.objects.create(chat_id=chat_id, screen=screen.name, params=params, **fields)
        queueing.wake(chat_id, Priority.MATCH)
