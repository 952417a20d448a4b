"""Opening a lobby, joining it, changing its options, and beginning the match."""

from gamecore.actions.gathering import lobby, starts
from gamecore.actions.hosting import handovers
from gamecore.ai.base import Level
from gamecore.games import DEFAULT_GAME, GAMES
from gamecore.models import PLAYING, Match, Player, Room
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import Pace
from telegrambot.features.lobby import lobby_screens
from telegrambot.features.room_times import room_time_screens
from telegrambot.games.registry import TELEGRAM_GAMES, split_game
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.handling.typed_times import typed_pace
from telegrambot.text import _

routes = Routes()

IN_LOBBY = (Match.Status.LOBBY,)


@routes.command("new", Where.GROUP)
def new_command(request: Request, text: str) -> Answer | None:
    game, length = split_game(text)
    game = game or DEFAULT_GAME
    pace = typed_pace(request.room, game, length, "new_usage") if length else None
    if pace and pace.daily_at and not request.room.time_zone:
        request.reply(room_time_screens.zone_menu)
    return _open(request, game, pace)


@routes.tap("new", Where.GROUP)
def new_tap(request: Request, game: str) -> Answer | None:
    if game not in GAMES:
        raise Refusal("unknown_button")
    return _open(request, game, None)


@routes.tap("rematch")
def rematch(request: Request, code: str) -> Answer | None:
    previous = request.table_here(code).match
    require_may_open(request, previous.room)
    return invite_host(request, lobby.open_rematch(previous, request.player))


@routes.command("join", Where.GROUP)
def join_command(request: Request, text: str) -> Answer | None:
    answer = _join(request, request.find_table(text, IN_LOBBY)[0])
    return answer if answer.start else None


@routes.tap("join")
def join_tap(request: Request, code: str) -> Answer:
    return _join(request, request.table_here(code))


@routes.start("join")
def join_link(request: Request, code: str) -> None:
    table = request.table(code)
    request.require_member(table.match.room)
    if not table.seat_of(request.player):
        handovers.join(table, request.player)
    if table.match.began_at is None:
        request.reply(lobby_screens.seated, match=table.match)


@routes.tap("leave")
def leave_tap(request: Request, code: str) -> Answer:
    lobby.leave(request.table_here(code), request.player)
    return Answer(_("You have left the lobby."))


@routes.command("addbot", Where.GROUP)
def addbot_command(request: Request, text: str) -> None:
    table, text = request.find_table(text, IN_LOBBY)
    most = table.rules.max_seats - 1
    if text and not (text.isdecimal() and 1 <= int(text) <= most):
        raise Refusal("addbot_usage", limit=most)
    computers = len(table.seats) - len(table.people)
    lobby.set_computers(table, request.player, computers + int(text or 1))


@routes.tap("bots")
def set_computers(request: Request, code: str, count: str) -> None:
    lobby.set_computers(request.table_here(code), request.player, number(count))


@routes.tap("level")
def set_level(request: Request, code: str, level: str) -> None:
    if level not in (Level.EASY, Level.HARD):
        raise Refusal("unknown_button")
    lobby.set_level(request.table_here(code), request.player, Level(level))


@routes.tap("preset")
def set_preset(request: Request, code: str, preset: str) -> None:
    lobby.set_preset(request.table_here(code), request.player, preset)


@routes.tap("length")
def set_turn_length(request: Request, code: str, seconds: str) -> None:
    lobby.set_turn_length(request.table_here(code), request.player, number(seconds))


@routes.tap("option")
def set_option(request: Request, code: str, name: str, value: str) -> None:
    table = request.table_here(code)
    offered = TELEGRAM_GAMES[table.match.game].lobby_options
    if not any(option.name == name and number(value) in option.values for option in offered):
        raise Refusal("unknown_button")
    lobby.set_option(table, request.player, name, number(value))


@routes.command("begin", Where.GROUP)
def begin_command(request: Request, text: str) -> None:
    table, rest = request.find_table(text, IN_LOBBY)
    # A /begin that comes a second late for a quick match must not start Friday's.
    if table.match.starts_at and rest == text:
        quick = request.room.matches.filter(status__in=PLAYING, slow=False).defer("state")
        if any(match.thread_id == request.topic_id for match in quick):
            raise Refusal("match_is_running")
    _begin(request, table)


@routes.tap("begin")
def begin_tap(request: Request, code: str) -> None:
    _begin(request, request.table_here(code))


def _begin(request: Request, table: Table) -> None:
    begin = starts.begin_now if table.match.starts_at else lobby.begin
    begin(table, request.player)


def _open(request: Request, game: str, pace: Pace | None) -> Answer | None:
    require_may_open(request, request.room)
    table = lobby.open_lobby(
        request.room, host_for(request), game, topic_id=request.topic_id, pace=pace
    )
    return invite_host(request, table)


def _join(request: Request, table: Table) -> Answer:
    if not request.player.reachable:
        handovers.require_open(table)
        return start_first(table)
    handovers.join(table, request.player)
    return Answer(_("You have a seat. Your cards will come in our private chat."))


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
