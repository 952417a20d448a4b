"""Messages that wait for the group to have seen what came before, as the steps of an ending do.

A pause counts from when the group's last message was sent, so a restart or a busy minute delays the
steps without bunching them up, and no private note gets ahead of them. A reader's copies are paced
in the same way within their own chat, and wait for the group too.
"""

import time

from django.db.models import Q

from gamecore.db.prepared import Prepared
from gamecore.models import Match
from gamecore.table import Table
from telegrambot.models import Outgoing, Priority
from telegrambot.outbound import audience, outbox, queueing

# More than any ending has steps, in the group and in one reader's chat together.
LOOK_BACK = 20
LOOK_AGAIN_SECONDS = 1.0
# A page waits no longer than this for a group that Telegram is slow to reach.
LONGEST_ENDING_SECONDS = 60

_PENDING = Outgoing.Status.PENDING
_earlier_in_group = Prepared(
    lambda match_id, chat_id, pk: (
        Outgoing.objects.filter(match_id=match_id, pk__lt=pk)
        .filter(Q(player=None) | Q(copy=True, chat_id=chat_id))
        .filter(priority__in=(Priority.MATCH, Priority.SLOW_MATCH))
        .filter(remove=False, slot="", status__in=(_PENDING, Outgoing.Status.SENT))
        .order_by("-pk")[:LOOK_BACK]
    )
)
_waiting = Outgoing.objects.filter(status=_PENDING, pause__isnull=False)
_waiting_in_match = Prepared(
    lambda match_id: _waiting.filter(match_id=match_id).values_list("chat_id", "priority", "player")
)
_waiting_in_chat = Prepared(lambda chat_id: _waiting.filter(chat_id=chat_id, pause__gt=0))


def held_until(row: Outgoing) -> float:
    """When the row may go, or when to ask again if that is not known yet."""
    if row.pause is None or row.message_id is not None:
        return 0.0
    if not (row.room and row.room.reachable) and not (row.match and row.match.in_private):
        return 0.0
    earlier = _earlier_in_group.all(row.match_id, row.chat_id, row.pk)
    if any(other.status == _PENDING and other.message_id is None for other in earlier):
        retries = (other.not_before.timestamp() for other in earlier if other.not_before)
        return max(time.time() + LOOK_AGAIN_SECONDS, max(retries, default=0.0))
    own = (other for other in earlier if other.copy == row.copy)
    sent_at = next((other.sent_at for other in own if other.sent_at), None)
    return sent_at.timestamp() + row.pause if sent_at and row.pause else 0.0


def is_unfolding(match: Match) -> bool:
    """Whether it ended so lately that its group may not know the result yet."""
    if match.status != Match.Status.ENDED or match.ended_at is None:
        return False
    return time.time() - match.ended_at.timestamp() < LONGEST_ENDING_SECONDS


def steps_to_come(match: Match, steps: int) -> int:
    """How many steps of the ending the group has yet to hear. With no chat, it has `steps`."""
    if not is_unfolding(match) or match.ended_at is None:
        return 0
    if match.room.chat_id is not None and not match.in_private:
        return _waiting.filter(match=match, pause__gt=0, message_id=None, copy=False).count()
    passed = time.time() - match.ended_at.timestamp()
    if passed < -outbox.PAUSE_SECONDS:  # The clock has stepped back since.
        return 0
    return sum(passed < step * outbox.PAUSE_SECONDS for step in range(1, steps + 1))


def wake_those_waiting(sent: Outgoing) -> None:
    """After the group's last step, the private notes need not wait to be looked at again."""
    if sent.private or sent.match is None or sent.match.live:
        return
    waiting = _waiting_in_match.rows(sent.match_id)
    if all(player for _chat_id, _priority, player in waiting):
        for chat_id, priority, _player in waiting:
            queueing.wake(chat_id, priority)


def hurry_earlier_endings(table: Table) -> None:
    """The chat has moved on to this match, so what is left goes at once, ahead of its messages."""
    match = table.match
    for recipient in audience.of(table):
        for row in _waiting_in_chat.all(recipient.chat_id):
            if row.match and (row.room_id, row.match.topic_id) == (match.room_id, match.topic_id):
                Outgoing.objects.filter(pk=row.pk).update(pause=0)
                queueing.wake(row.chat_id, row.priority)
