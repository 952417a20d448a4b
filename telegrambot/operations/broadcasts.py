"""Starts and cancels broadcasts, and hands them to the outbox a few rooms at a time."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from gamecore.db.transaction import save_fields, writing
from gamecore.models import LIVE, Match, Room
from gamecore.queries.served import served_rooms
from telegrambot.features.service.broadcast_screens import broadcast_screen, quiet_until
from telegrambot.models import Broadcast, BroadcastRoom, Outgoing, Priority
from telegrambot.outbound import queueing
from telegrambot.outbound.usual_topic import usual_topic

State = BroadcastRoom.State

ACTIVE_WITHIN = timedelta(days=30)
MOST_IN_OUTBOX = 50
UNSENT = (State.WAITING, State.IN_OUTBOX)
_AFTER_OUTBOX = {
    Outgoing.Status.SENT.value: State.SENT,
    Outgoing.Status.FAILED.value: State.FAILED,
    # The screen declined it, or the chat has changed. `_hand_over` decides what follows.
    Outgoing.Status.DROPPED.value: State.WAITING,
}


def audience(*, active_only: bool) -> QuerySet[Room]:
    groups = served_rooms().filter(chat_id__isnull=False, private=False, reachable=True)
    if not active_only:
        return groups
    lately = Q(began_at__isnull=False, ended_at__gt=timezone.now() - ACTIVE_WITHIN)
    matches = Match.objects.filter(Q(status__in=LIVE) | lately, room=OuterRef("pk"))
    return groups.filter(Exists(matches))


def start(draft: Broadcast) -> bool:
    """False if one with the same key has been started."""
    fields = {name: getattr(draft, name) for name in ("texts", "fallback", "active_only")}
    with writing():
        broadcast, is_new = Broadcast.objects.get_or_create(key=draft.key, defaults=fields)
        if is_new:
            rooms = audience(active_only=draft.active_only).order_by("pk")
            BroadcastRoom.objects.bulk_create(
                BroadcastRoom(broadcast=broadcast, room_id=pk)
                for pk in rooms.values_list("pk", flat=True)
            )
        return is_new


def cancel(pk: int) -> bool:
    """False if nothing was left to cancel. The screen declines what is in the outbox."""
    with writing():
        broadcast = Broadcast.objects.select_for_update().get(pk=pk)
        if broadcast.cancelled or not broadcast.rooms.filter(state__in=UNSENT).exists():
            return False
        save_fields(broadcast, cancelled=True)
        broadcast.rooms.filter(state=State.WAITING).update(state=State.CANCELLED)
        return True


def carry_on() -> None:
    """For a task that runs every few seconds. The oldest broadcast goes first."""
    unsent = BroadcastRoom.objects.filter(state__in=UNSENT)
    for pk in sorted(set(unsent.values_list("broadcast", flat=True).distinct())):
        with writing():
            broadcast = Broadcast.objects.select_for_update().get(pk=pk)
            _note_results(broadcast)
            space = MOST_IN_OUTBOX - unsent.filter(state=State.IN_OUTBOX).count()
            for share in _ready(broadcast)[: max(space, 0)]:
                _hand_over(broadcast, share)


def _note_results(broadcast: Broadcast) -> None:
    shares = list(broadcast.rooms.filter(state=State.IN_OUTBOX))
    rows = Outgoing.objects.filter(pk__in=[share.outgoing_id for share in shares])
    statuses: dict[int | None, str] = dict(rows.values_list("pk", "status"))
    for share in shares:
        status = statuses.get(share.outgoing_id)
        if status != Outgoing.Status.PENDING:
            save_fields(share, state=_AFTER_OUTBOX[status] if status else State.SKIPPED)


def _ready(broadcast: Broadcast) -> QuerySet[BroadcastRoom]:
    """Not while a match has something to say there, such as the next step of its ending."""
    speaking = Outgoing.objects.filter(
        status=Outgoing.Status.PENDING,
        chat_id=OuterRef("room__chat_id"),
        match__isnull=False,
        attempts=0,
    )
    awake = Q(not_before=None) | Q(not_before__lte=timezone.now())
    waiting = broadcast.rooms.filter(awake, ~Exists(speaking), state=State.WAITING)
    return waiting.select_related("room").order_by("pk")


def _hand_over(broadcast: Broadcast, share: BroadcastRoom) -> None:
    room = share.room
    if room.chat_id is None or not broadcast.may_go_to(room):
        save_fields(share, state=State.CANCELLED if broadcast.cancelled else State.SKIPPED)
    elif morning := quiet_until(room):
        save_fields(share, not_before=morning)
    else:
        row = Outgoing.objects.create(
            chat_id=room.chat_id,
            room=room,
            thread_id=usual_topic(room),
            screen=broadcast_screen.name,
            params={"broadcast": broadcast.pk},
            priority=Priority.BROADCAST,
        )
        save_fields(share, state=State.IN_OUTBOX, outgoing_id=row.pk)
        queueing.wake(row.chat_id, row.priority)
