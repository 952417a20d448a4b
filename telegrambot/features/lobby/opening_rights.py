"""Who may open a lobby or a sign-up sheet, and who becomes its host."""

from gamecore.models import Player, Room
from gamecore.refusal import Refusal
from telegrambot.handling.request import Request


def require_may_open(request: Request, room: Room) -> None:
    if not room.anyone_may_open and not request.is_admin(room):
        raise Refusal("admins_open_lobbies")


def host_for(request: Request) -> Player | None:
    """Nobody yet, where an anonymous admin's right is needed: it cannot pass to a tap.

    The first to join becomes the host.
    """
    return None if request.as_group and not request.room.anyone_may_open else request.player
