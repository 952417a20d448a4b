"""Records what became of a message, and starts the clock that waited for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils import timezone
from telegram import Message

from gamecore.actions import chat_diagnostics
from gamecore.actions.community import rooms
from gamecore.actions.turns import clock, pauses
from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.db.transaction import writing, writing_one_statement
from gamecore.models import Match
from gamecore.table import locked_table
from telegrambot.art import picture_language
from telegrambot.models import Outgoing, Priority, UploadedPicture
from telegrambot.outbound import outbox, pacing
from telegrambot.outbound.delivery import Delivery

_unchanged = Prepared(lambda pk, revision: Outgoing.objects.filter(pk=pk, revision=revision))


def delivered(delivery: Delivery, message: Message | None) -> None:
    row = delivery.row
    fields: dict[str, Any] = {"attempts": 0, "not_before": None, "error": ""}
    if message is None and delivery.last_page and not row.attempts and not _holds_clock(row):
        digest = f"{row.message_id}:{delivery.digest}"
        with writing_one_statement():
            _set_status(row, Outgoing.Status.SENT, digest=digest, sent_at=timezone.now(), **fields)
        return
    with writing():
        if message and row.room and not row.private and not row.room.reachable:
            rooms.regained(row.room)
            outbox.retry_chat(row.room.chat_id)
        elif message and not row.private and row.match and _waits_for_its_topic(row.match, row):
            with locked_table(pk=row.match_id) as table:
                rooms.resume_if_cut_off(table)
        if not delivery.last_page:
            update(row, page=row.page + 1, **fields)
            return
        if message:
            fields |= {"message_id": message.message_id, "has_picture": bool(message.photo)}
        digest = f"{fields.get('message_id', row.message_id)}:{delivery.digest}"
        with _releasing_clock(row):
            _set_status(row, Outgoing.Status.SENT, digest=digest, sent_at=timezone.now(), **fields)
            if message or row.attempts:
                add_to_timeline(row, "delivered")
        if message and message.photo and not delivery.file_id:
            UploadedPicture.objects.update_or_create(
                name=delivery.screen.picture,
                language=picture_language(delivery.language),
                defaults={"file_id": message.photo[-1].file_id},
            )


def skip(row: Outgoing, status: Outgoing.Status) -> None:
    with _releasing_clock(row):
        _set_status(row, status, attempts=0, not_before=None)


def turn_into_removal(row: Outgoing) -> bool:
    """For a message that is no longer wanted. False if the row has changed since it was read."""
    with writing():
        row.remove = bool(_unchanged.update(row.pk, row.revision, remove=True, slot=""))
    return row.remove


def give_up(row: Outgoing, reason: str) -> None:
    with _releasing_clock(row):
        _set_status(row, Outgoing.Status.FAILED, error=reason[:200], attempts=0, not_before=None)
        add_to_timeline(row, "undelivered", reason=reason[:200])


def update(row: Outgoing, **fields: Any) -> None:
    with writing():
        prepared.by_pk(Outgoing).update(row.pk, **fields)


def add_to_timeline(row: Outgoing, kind: str, **data: Any) -> None:
    """On the seat's timeline, which outlives the outbox."""
    if row.match and row.seat:
        phase = row.match.phase if row.gate_phase is None else row.gate_phase
        chat_diagnostics.record_delivery(
            row.match, row.seat, phase, kind, screen=row.screen, holder=row.player_id, **data
        )


def _set_status(row: Outgoing, status: Outgoing.Status, **fields: Any) -> None:
    """A row that was changed while in flight stays pending."""
    if not _unchanged.update(row.pk, row.revision, status=status, **fields):
        update(row, **fields)
    pacing.wake_those_waiting(row)


def _waits_for_its_topic(match: Match, row: Outgoing) -> bool:
    """A reply may have gone to another topic, and then shows nothing."""
    return match.stop_reason == pauses.UNREACHABLE and row.priority != Priority.REPLY


def _holds_clock(row: Outgoing) -> bool:
    running = row.match and row.match.deadline and not row.attempts
    return row.gate_phase is not None and not running


@contextmanager
def _releasing_clock(row: Outgoing) -> Iterator[None]:
    """The match is locked before the outbox, as everywhere."""
    if not _holds_clock(row):
        with writing():
            yield
        return
    with locked_table(pk=row.match_id) as table:
        yield
        clock.start_if_delivered(table)
