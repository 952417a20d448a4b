"""Hands a database to another bot, which has met nobody and can edit none of the old messages."""

from collections.abc import Collection

from django.db.models import Q

from gamecore.actions import timers
from gamecore.actions.hosting import bot_switch
from gamecore.db.transaction import writing
from gamecore.models import LIVE, UNFINISHED, Room
from telegrambot.features.tournament import scoreboard_screens
from telegrambot.models import (
    FailedUpdate,
    Installation,
    Outgoing,
    ReceivedUpdate,
    RelayFocus,
    UploadedPicture,
)


def groups_in_play() -> list[int]:
    playing = Q(matches__status__in=LIVE) | Q(tournaments__stage__in=UNFINISHED)
    rooms = Room.objects.filter(playing, private=False)
    return [chat_id for chat_id in rooms.values_list("chat_id", flat=True).distinct() if chat_id]


def switch(bot_id: int, joined: Collection[int]) -> int:
    """`joined` are the groups that have the new bot already. Returns how many matches wait."""
    with writing():
        Installation.objects.update(bot_id=bot_id)
        waiting = bot_switch.hold_all(joined)
        _forget_messages(joined)
        # Each bot has file ids, update ids and message ids of its own.
        for model in (UploadedPicture, ReceivedUpdate, FailedUpdate, RelayFocus):
            model.objects.all().delete()
    return waiting


def _forget_messages(joined: Collection[int]) -> None:
    """An old message's id could name another message of the new bot."""
    in_group = Q(chat_id__lt=0, match__isnull=False, remove=False)
    unsent = Q(status=Outgoing.Status.PENDING, message_id=None)
    # A lobby or board without an id is posted anew. Cards are sent again when a match goes on.
    editable = Q(match__status__in=LIVE) & ~Q(slot="")
    scoreboard = Q(chat_id__lt=0, screen=scoreboard_screens.scoreboard.name, remove=False)
    Outgoing.objects.exclude(in_group & (unsent | editable) | scoreboard).delete()
    Outgoing.objects.update(message_id=None, digest="", page=0, has_picture=False)
    # The bot's arrival in a group releases these.
    waiting = Outgoing.objects.filter(unsent).exclude(chat_id__in=joined)
    waiting.update(not_before=timers.after(bot_switch.FIRST_WAIT_SECONDS))
