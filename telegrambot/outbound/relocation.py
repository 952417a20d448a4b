"""A match whose chat or topic is gone carries on somewhere else, with its board posted again."""

from gamecore.actions import rooms
from gamecore.actions.table import Table
from gamecore.actions.transaction import writing
from gamecore.models import Match, Room
from gamecore.models.moderation import Vote
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox
from telegrambot.screens.game import screens_for


def move_room(old_chat_id: int, new_chat_id: int) -> None:
    with writing():
        room = rooms.move(old_chat_id, new_chat_id)
        tables = list(rooms.live_tables(room)) if room else []
        waiting = Outgoing.objects.filter(status=Outgoing.Status.PENDING, chat_id=old_chat_id)
        # Message ids do not survive the move, so there is nothing left to edit.
        waiting.exclude(message_id=None, slot="").update(status=Outgoing.Status.DROPPED)
        waiting.update(chat_id=new_chat_id)
        if room := room or Room.objects.filter(chat_id=new_chat_id).first():
            outbox.retry_room(room)
        for table in tables:
            show_again(table)


def lose_topic(table: Table) -> None:
    if not table.match.topic_lost:
        rooms.lose_topic(table)
        show_again(table)


def show_again(table: Table) -> None:
    """Post the lobby or the board at the bottom of the chat, and any open vote."""
    if table.match.status == Match.Status.LOBBY:
        outbox.replace_in_group(table, "lobby", slot=outbox.LOBBY)
    elif table.match.live:
        screens_for(table.match.game).show_board(table)
        for vote in table.match.votes.filter(status=Vote.Status.OPEN):
            outbox.replace_in_group(table, "notice.vote", {"vote": vote.pk}, slot=vote.slot)
