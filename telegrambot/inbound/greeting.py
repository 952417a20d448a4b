"""A group's first moments with the bot: its one welcome, and learning its language."""

from datetime import timedelta

from django.utils import timezone
from telegram import Chat

from gamecore.actions.community import languages, rooms
from gamecore.actions.community.languages import Evidence
from gamecore.models import Room
from gamecore.models.matches import LIVE
from gamecore.presenter import presenter
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox

WELCOME = "welcome"
# One arrival is told up to three times: as a new status, a service message and a /start.
SAME_ARRIVAL = timedelta(minutes=1)


def room_of(chat: Chat) -> Room:
    guess = languages.evidence(None, chat.title or "")
    return rooms.get_or_create_room(chat.id, chat.title or "", guess.language, language_known=False)


def learn_language(room: Room, found: Evidence) -> None:
    """What the group still has before it is drawn again in the new language."""
    if languages.teach_room(room, found):
        for table in rooms.live_tables(room):
            presenter().table_changed(table)
        if outbox.in_slot(room.chat_id, WELCOME).exists():
            outbox.to_chat(room.chat_id or 0, WELCOME, slot=WELCOME)


def welcome(room: Room, topic_id: int = 0) -> None:
    """Once for each arrival, and never into the middle of a match."""
    Room.objects.select_for_update(no_key=True).get(pk=room.pk)
    earlier = outbox.in_slot(room.chat_id, WELCOME).exclude(status=Outgoing.Status.FAILED)
    fresh = earlier.filter(created_at__gt=timezone.now() - SAME_ARRIVAL)
    if not fresh.exists() and not room.matches.filter(status__in=LIVE).exists():
        forget_welcome(room)
        outbox.to_chat(room.chat_id or 0, WELCOME, slot=WELCOME, room=room, thread_id=topic_id)


def forget_welcome(room: Room) -> None:
    outbox.in_slot(room.chat_id, WELCOME).update(slot="")
