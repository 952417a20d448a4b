"""Menus that remember something, or that people answer by a reply."""

from telegrambot.handling.request import Request
from telegrambot.models import Outgoing
from telegrambot.ui.screens import ScreenKind


def row_showing(request: Request, message_id: int | None, screen: ScreenKind) -> Outgoing | None:
    """The row behind a message, if the message still shows this screen."""
    rows = Outgoing.objects.filter(chat_id=request.chat.id, message_id=message_id or 0)
    row = rows.order_by("pk").last()
    return row if row and row.screen == screen.name and not row.remove else None
