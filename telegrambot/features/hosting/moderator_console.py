"""Sends, redraws and removes the private console of a person who is the moderator."""

from gamecore.table import Table
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.outbound import outbox

CONSOLE = "console"


def show_console(table: Table) -> None:
    """Posts it at the bottom of the moderator's chat, and deletes the one before."""
    remove_console(table)
    set_console_page(table)


def set_console_page(table: Table, *, asking: bool = False) -> None:
    """With `asking`, it asks whether to collect although some notes are not written yet."""
    match = table.match
    screen = TELEGRAM_GAMES[match.game].console_screen
    if match.moderator and screen:
        params = {"asking": match.phase} if asking else {}
        outbox.to_player(match.moderator, screen, params, match=match, slot=CONSOLE)


def refresh_console(table: Table) -> None:
    match = table.match
    if match.began_at and match.moderator:
        outbox.refresh(match.moderator.telegram_id, CONSOLE, match)


def remove_console(table: Table) -> None:
    if moderator := table.match.moderator:
        outbox.remove(moderator.telegram_id, CONSOLE, table.match)
