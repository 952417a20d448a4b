"""What opening a lobby and opening a sign-up sheet share: the rights, and the host."""

from gamecore.models import Player, Room
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.handling import Answer, Request
from telegrambot.text import _


def require_may_open(request: Request, room: Room) -> None:
    if not room.anyone_may_open and not request.is_admin(room):
        raise Refusal("admins_open_lobbies")


def host_for(request: Request) -> Player | None:
    """None if an anonymous admin's rights were needed. The first to join then becomes the host."""
    return None if request.as_group and not request.room.anyone_may_open else request.player


def invite_host(request: Request, table: Table) -> Answer | None:
    """Asks a host to press Start, if the bot cannot write to them yet."""
    return None if request.anonymous or request.player.reachable else start_first(table)


def start_first(table: Table) -> Answer:
    return Answer(
        _("Your cards come in private, so open our chat and press Start to take your seat."),
        start=f"join_{table.match.code}",
    )
