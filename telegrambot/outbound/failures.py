"""What each of Telegram's errors means for a message, its chat and its match."""

import logging
from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from gamecore.actions import timers
from gamecore.actions.community import people, rooms
from gamecore.actions.turns import pauses
from gamecore.db.transaction import writing
from gamecore.models import PLAYING, Player, Room
from gamecore.site.logs import redact
from gamecore.table import locked_table
from telegrambot.models import Outgoing, Priority, UploadedPicture
from telegrambot.outbound import delivery_results, relocation, wording_fallback
from telegrambot.outbound.delivery import Delivery
from telegrambot.ui import Screens

logger = logging.getLogger(__name__)

MAX_BACKOFF_SECONDS = 15
# No update says that a whole group was unmuted, so a match's waiting message keeps trying.
CLOSED_ROOM_RETRY_SECONDS = 60
MAX_ATTEMPTS = 20_000

_CLOSED_CHAT = ("chat not found", "not enough rights", "have no rights", "chat_write_forbidden")


def flood_wait(error: RetryAfter) -> float:
    return error._retry_after.total_seconds()  # The public property warns that its type changes.


def handle(delivery: Delivery, error: TelegramError, screens: Screens) -> None:
    row, reason = delivery.row, redact(error.message)
    with writing():
        if isinstance(error, ChatMigrated):
            relocation.move_room(row.chat_id, error.new_chat_id, screens)
        elif isinstance(error, RetryAfter):
            _try_again(row, flood_wait(error), reason)
        elif isinstance(error, Forbidden):
            _chat_is_closed(row, reason)
        elif isinstance(error, BadRequest):
            _was_refused(delivery, reason)
        else:
            _try_again(row, min(2 ** min(row.attempts, 10), MAX_BACKOFF_SECONDS), reason)


def _was_refused(delivery: Delivery, reason: str) -> None:
    row, said = delivery.row, reason.lower()
    if "not modified" in said:
        delivery_results.delivered(delivery, None)
    elif "message to edit not found" in said or "message can't be edited" in said:
        # Only a new message tells that a group has become a supergroup.
        if row.slot or ("edited" in said and not row.private):
            delivery_results.update(row, message_id=None, digest="", page=0)
        else:
            delivery_results.skip(row, Outgoing.Status.DROPPED)
    elif delivery.thread_id and ("thread not found" in said or "topic_" in said):
        if row.match and row.match.thread_id == delivery.thread_id:
            with locked_table(pk=row.match_id) as table:
                relocation.lose_topic(table)
        delivery_results.update(row, thread_id=0)
    elif "topic_closed" in said:
        _general_is_closed(row, reason)
    elif delivery.file_id and "file" in said:
        UploadedPicture.objects.filter(file_id=delivery.file_id).delete()
    elif delivery.screen.picture and row.message_id is None:
        delivery_results.update(row, without_picture=True)
    elif any(words in said for words in _CLOSED_CHAT):
        _chat_is_closed(row, reason)
    elif wording_fallback.applies(row, delivery.language):
        wording_fallback.report(row, delivery.language, reason)
        delivery_results.update(row, own_wording=True, page=0)
    else:
        logger.error("Telegram refused message %s: %s", row.pk, reason)
        delivery_results.give_up(row, reason)


def _general_is_closed(row: Outgoing, reason: str) -> None:
    """The forum's other topics are open, so only a match that is played in General waits."""
    reason = f"The chat's General topic is closed: {reason}"
    if row.match and row.priority != Priority.REPLY and _still_matters(row):
        with locked_table(pk=row.match_id) as table:
            if table.match.status in PLAYING and not table.match.thread_id:
                pauses.wait_for_room(table)
        _try_again(row, CLOSED_ROOM_RETRY_SECONDS, reason)
    else:
        delivery_results.give_up(row, reason)


def _chat_is_closed(row: Outgoing, reason: str) -> None:
    if row.private:
        if player := Player.objects.filter(telegram_id=row.chat_id).first():
            people.lost(player)
    elif room := Room.objects.filter(chat_id=row.chat_id).first():
        rooms.lost(room)
        if row.match and _still_matters(row):
            _try_again(row, CLOSED_ROOM_RETRY_SECONDS, reason)
            return
    if row.leaves:
        delivery_results.skip(row, Outgoing.Status.DROPPED)  # The bot is out already.
    else:
        delivery_results.give_up(row, reason)


def _still_matters(row: Outgoing) -> bool:
    """A live match's messages wait for the room to open again, and so does a fresh result."""
    ended_at = row.match.ended_at if row.match else None
    return not row.remove and (ended_at is None or timezone.now() - ended_at < timedelta(hours=1))


def _try_again(row: Outgoing, seconds: float, reason: str) -> None:
    if row.attempts >= MAX_ATTEMPTS:
        delivery_results.give_up(row, reason)
        return
    delivery_results.update(
        row, attempts=F("attempts") + 1, not_before=timers.after(seconds), error=reason[:200]
    )
    if not row.attempts:
        delivery_results.add_to_timeline(row, "delayed", reason=reason[:200])
