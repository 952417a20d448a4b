"""When a group becomes a supergroup or a topic is lost, its matches go on in the new place."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from gamecore.actions.community import rooms
from gamecore.db.transaction import writing
from gamecore.models import LIVE, Match, Room
from gamecore.presenter import presenter
from gamecore.table import Table
from telegrambot.models import Outgoing, PanelLink
from telegrambot.outbound import outbox
from telegrambot.ui import Screens


def move_room(old_chat_id: int, new_chat_id: int, screens: Screens) -> None:
    with writing():
        left_behind = Match.objects.filter(room__chat_id=old_chat_id, status__in=LIVE)
        moving = set(left_behind.values_list("pk", flat=True))
        room = rooms.move(old_chat_id, new_chat_id)
        tables = list(rooms.live_tables(room)) if room else []
        outbox.post_perishable_again(old_chat_id, moving, screens)
        _move_waiting_messages(old_chat_id, new_chat_id)
        if room := room or Room.objects.filter(chat_id=new_chat_id).first():
            outbox.retry_chat(room.chat_id)
        for table in tables:
            if table.match.pk in moving:
                presenter().show_again(table)


def _move_waiting_messages(old_chat_id: int, new_chat_id: int) -> None:
    waiting = Outgoing.objects.filter(status=Outgoing.Status.PENDING, chat_id=old_chat_id)
    taken = Outgoing.objects.filter(chat_id=new_chat_id).exclude(slot="").values("slot")
    # Message ids do not survive the move: nothing is left to edit, and a menu's slot names one.
    waiting.filter(slot__startswith="menu:").update(slot="")
    waiting.filter(Q(message_id__isnull=False) | Q(slot__in=taken)).update(
        status=Outgoing.Status.DROPPED
    )
    waiting.update(chat_id=new_chat_id)


@receiver(rooms.room_absorbed)
def _keep_panel_links(room: Room, newcomer: Room, **_rest: Any) -> None:
    newer = PanelLink.objects.filter(room=newcomer)
    PanelLink.objects.filter(room=room, player__in=newer.values("player")).delete()
    newer.update(room=room)


def topic_reopened(room: Room, topic_id: int) -> None:
    rooms.regain_topic(room, topic_id)
    outbox.retry_chat(room.chat_id)


def lose_topic(table: Table) -> None:
    if not table.match.topic_lost:
        rooms.lose_topic(table)
        presenter().show_again(table)
