"""Menus that remember something, or that people answer by a reply."""

from telegrambot.inbound.request import Request
from telegrambot.models import Outgoing
from telegrambot.outbound import outbox


def showing(request: Request, message_id: int | None, screen: str) -> Outgoing | None:
    """The row behind a message, if the message still shows this screen."""
    rows = Outgoing.objects.filter(chat_id=request.chat.id, message_id=message_id or 0)
    row = rows.order_by("pk").last()
    return row if row and row.screen == screen and not row.remove else None


def close(request: Request, row: Outgoing) -> None:
    """Delete a menu's message."""
    outbox.to_chat(
        request.chat.id,
        row.screen,
        slot=f"menu:{row.message_id}",
        message_id=row.message_id,
        room=request.room,
        remove=True,
    )
