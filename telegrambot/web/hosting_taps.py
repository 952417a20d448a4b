"""The host's taps on a page. Where the chat would ask in a message, the page has asked already."""

from gamecore.actions.community import parties
from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import absences, big_screens, invitations, table_controls
from gamecore.games import GAMES
from gamecore.models import PLAYING, Match, Player, Seat
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.features.hosting.table_control_handlers import actor_of
from telegrambot.features.lobby.lobby_handlers import require_may_open
from telegrambot.games.live_table import move_key
from telegrambot.handling import Answer, Request, Routes, number
from telegrambot.text import _

routes = Routes()


def may_open_rematch(match: Match, player: Player | None) -> bool:
    """A guest posts no lobby in a group that has not made them its host."""
    if player is None or not player.is_guest:
        return not (match.room.private or match.tournament_id)
    invited = invitations.key_of(match) is not None
    return invited and (parties.is_party(match) or match.host_id == player.pk)


def may_set_up_screen(match: Match, player: Player | None) -> bool:
    """The key would outlast a guest's removal, so only the host among them gets it."""
    return player is None or not player.is_guest or table_controls.runs_table(match, player)


def removable(table: Table) -> dict[str, Player]:
    """By a key made from their label, since a page shows no row's id."""
    labels = {seat.player_id: seat.label for seat in table.seats}
    return {move_key({"kick": labels.get(who.pk)}): who for who in absences.removable(table)}


@routes.tap("collect")
def collect(request: Request, code: str, phase: str, sure: str = "") -> None:
    table = request.table(code)
    actor = actor_of(request, table)
    table.require_phase(number(phase))
    if table_controls.would_force_passes(table) and not sure:
        raise Refusal("stale")
    table_controls.collect(table, actor)


@routes.tap("kick")
def kick(request: Request, code: str, key: str) -> None:
    table = request.table(code)
    actor = actor_of(request, table)
    if (target := removable(table).get(key)) is None:
        raise Refusal("nobody_to_kick")
    table_controls.kick(table, actor, target)


@routes.tap("abort")
def abort(request: Request, code: str) -> None:
    table = request.table(code)
    table_controls.abort(table, actor_of(request, table))


@routes.tap("quit")
def leave_match(request: Request, code: str) -> Answer:
    table = request.table(code)
    table.require(*PLAYING)
    if table.match.active_moderator != request.player:
        table.own_seat(request.player)
    absences.withdraw(table, request.player, Seat.Absence.LEFT)
    return Answer(_("You have left the match."))


@routes.tap("rematch")
def rematch(request: Request, code: str) -> None:
    previous = request.table(code).match
    if not may_open_rematch(previous, request.player):
        raise Refusal("host_or_admin_only")
    require_may_open(request, previous.room)
    lobby.open_rematch(previous, request.player)


@routes.tap("game")
def choose_game(request: Request, code: str, game: str) -> None:
    table = request.table(code)
    if game not in GAMES or not parties.is_party(table.match):
        raise Refusal("unknown_button")
    actor_of(request, table)
    lobby.change_game(table, game)


@routes.tap("screen")
def set_big_screen(request: Request, code: str, on: str = "1") -> None:
    table = request.table(code)
    if not may_set_up_screen(table.match, request.player):
        raise Refusal("host_or_admin_only")
    if number(on):
        big_screens.set_up(table)
    elif parties.is_party(table.match):
        raise Refusal("unknown_button")
    else:
        big_screens.switch_off(table, actor_of(request, table))
