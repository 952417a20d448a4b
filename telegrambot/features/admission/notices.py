"""Queues what a group hears of its admission. A flood of replies drops none of it."""

from gamecore.actions.community import admission
from gamecore.models import Room
from telegrambot.features.admission import admission_screens
from telegrambot.models import Priority
from telegrambot.outbound import leaving, queueing
from telegrambot.outbound.usual_topic import usual_topic
from telegrambot.ui import ScreenKind


def tell_why_not(room: Room, topic_id: int | None = None) -> None:
    """Once, until the bot is added again or the operator decides anew."""
    if admission.claim_telling(room):
        _post(room, admission_screens.refused, topic_id)


def tell_admitted(room: Room) -> None:
    if room.reachable:
        _post(room, admission_screens.admitted)


def leave(room: Room) -> bool:
    """Call off all that is on there, say goodbye and go. False if the bot is on its way out."""
    admission.call_off_everything(room)
    if leaving.is_queued(room):
        return False
    # Any other group has been told why already.
    if room.reachable and room.served:
        _post(room, admission_screens.goodbye)
    leaving.queue(room)
    return True


def _post(room: Room, screen: ScreenKind, topic_id: int | None = None) -> None:
    thread_id = usual_topic(room) if topic_id is None else topic_id
    fields = {"room": room, "thread_id": thread_id, "priority": Priority.REPLY}
    queueing.post(room.chat_id, "", screen.name, None, **fields)
