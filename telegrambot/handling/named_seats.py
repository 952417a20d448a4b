"""Which player a command points at: by a mention, by a name, or by being a reply."""

from gamecore.models import Seat
from gamecore.names import COMPUTER_MARK
from gamecore.table import Table
from telegrambot.handling.request import Request


def named_seat(request: Request, table: Table, text: str) -> Seat | None:
    """None if it is nobody, or could be several. What was typed comes before a reply."""
    if request.mentioned is not None:
        return _of_account(table, request.mentioned)
    if not text:
        return _of_account(table, request.replied_to)
    typed = _comparable(text)
    if text.startswith("@") and (seat := _of_username(request, table, typed)):
        return seat
    labels = [(seat, _comparable(seat.label)) for seat in table.seats]
    found = [seat for seat, label in labels if label == typed]
    # The start of a username says nothing about a name.
    if not found and typed and not text.startswith("@"):
        found = [seat for seat, label in labels if f" {typed}" in f" {label}"]
    return found[0] if len(found) == 1 else None


def _comparable(name: str) -> str:
    bare = name.replace(COMPUTER_MARK, "").replace("\u200e", "").removeprefix("@")
    return " ".join(bare.casefold().split())


def _of_account(table: Table, telegram_id: int | None) -> Seat | None:
    return next((seat for seat, held_by in _accounts(table) if held_by == telegram_id), None)


def _of_username(request: Request, table: Table, username: str) -> Seat | None:
    """Usernames are not stored, and a bot cannot look one up, so Telegram is asked seat by seat."""
    for seat, telegram_id in _accounts(table):
        if request.has_username(table.match.room, telegram_id, username):
            return seat
    return None


def _accounts(table: Table) -> list[tuple[Seat, int]]:
    return [
        (seat, seat.player.telegram_id)
        for seat in table.seats
        if seat.player and seat.player.telegram_id is not None
    ]
