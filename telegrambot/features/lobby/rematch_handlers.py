"""The buttons that lead from one match to the next: Rematch, the other game, and a kept seat."""

from gamecore.actions.gathering import lobby
from gamecore.games import GAMES
from gamecore.models import Match
from gamecore.refusal import Refusal
from telegrambot.features.lobby.lobby_handlers import invite_host, require_may_open, take_seat
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.text import _

routes = Routes()


@routes.tap("rematch")
def rematch(request: Request, code: str, game: str = "") -> Answer | None:
    previous = request.table_here(code).match
    if game and game not in GAMES:
        raise Refusal("unknown_button")
    if opened := _opened_since(previous, game or previous.game):
        # Several tap at once, and all of them want to play.
        table = request.table(opened.code)
        seat = table.seat_of(request.player)
        if request.player.pk == table.match.moderator_id or (seat and not seat.carried_over):
            raise Refusal("lobby_already_open", code=opened.code)
        return take_seat(request, table)
    require_may_open(request, previous.room)
    return invite_host(request, lobby.open_rematch(previous, request.player, game or None))


def _opened_since(previous: Match, game: str) -> Match | None:
    lobbies = previous.room.matches.filter(status=Match.Status.LOBBY, starts_at=None, game=game)
    here = lobbies.filter(topic_id=previous.thread_id, slow=previous.slow)
    return here.filter(pk__gt=previous.pk).first()


@routes.tap("kept", Where.PRIVATE)
def kept_seat_tap(request: Request, code: str, staying: str) -> Answer:
    table = request.table(code)
    seat = table.own_seat(request.player)
    if not number(staying):
        lobby.leave(table, request.player)
        return Answer(_("You have given up your seat."))
    if seat.carried_over:
        lobby.join(table, request.player)
    return Answer(_("✅ You have a seat"))
