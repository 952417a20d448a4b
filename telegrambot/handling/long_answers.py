"""Keeps a quick match's lobby or board in view while people ask for help, rules or standings."""

from gamecore.models import LIVE, Room
from gamecore.presenter import presenter
from gamecore.table import locked_table
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox, queueing
from telegrambot.ui.folding import FOLDED

MOST_UNDER_THE_BOARD = 2


def board_in_view(room: Room, topic_id: int) -> Outgoing | None:
    """The lobby or board of the topic's quick match. A slow match's board is pinned instead."""
    live = room.matches.filter(status__in=LIVE, slow=False).defer("state")
    slots = [
        queueing.slot_name(match, outbox.BOARD if match.began_at else outbox.LOBBY)
        for match in live
        if match.is_quick_and_current and match.thread_id == topic_id
    ]
    return Outgoing.objects.filter(chat_id=room.chat_id or 0, slot__in=slots).last()


def bring_back_if_buried(board: Outgoing, topic_id: int) -> None:
    """Call it before another answer is queued. Even folded ones add up."""
    below = Outgoing.objects.filter(
        chat_id=board.chat_id, thread_id=topic_id, pk__gt=board.pk, slot="", params__has_key=FOLDED
    )
    if board.message_id is not None and below.count() >= MOST_UNDER_THE_BOARD:
        with locked_table(pk=board.match_id) as table:
            if table.match.live:
                presenter().show_again(table)
