"""Opening a lobby, joining it, changing its options, and beginning the match."""

from django.utils import timezone

from gamecore.actions.community import invited_rooms
from gamecore.actions.gathering import lobby, schedules, starts, topics, waiting_lists
from gamecore.actions.hosting import handovers
from gamecore.ai.base import Level
from gamecore.games import DEFAULT_GAME, GAMES
from gamecore.models import Player, Room
from gamecore.queries.presence import can_be_dealt_in
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import Pace
from telegrambot.features.invited import opening
from telegrambot.features.lobby import (
    crowded_lobbies,
    lobby_replies,
    lobby_reply_screens,
    lobby_screens,
)
from telegrambot.features.room_times import room_time_screens
from telegrambot.games.registry import TELEGRAM_GAMES, split_game
from telegrambot.handling import (
    Answer,
    Request,
    Routes,
    Where,
    find_table,
    is_sheet,
    number,
    typed_times,
)
from telegrambot.handling.which_match import find_table_here
from telegrambot.outbound import outbox
from telegrambot.text import _
from telegrambot.ui.pace_arguments import pace_argument

routes = Routes()

EARLY_START = "early"
EARLY_START_LASTS_SECONDS = 600


@routes.command("new", Where.ANYWHERE)
def new_command(request: Request, text: str) -> Answer | None:
    game, length = split_game(text)
    game = game or DEFAULT_GAME
    if length and (could_mean := typed_times.unclear_pace(length)) is not None:
        require_may_open(request, request.room)
        paces = list(map(pace_argument, could_mean))
        request.reply(lobby_reply_screens.pace_question, {"game": game, "could_mean": paces})
        return None
    return _open(
        request, game, typed_times.typed_pace(request.room, game, length) if length else None
    )


@routes.tap("new")
def new_tap(request: Request, game: str, chosen_pace: str = "") -> Answer | None:
    if game not in GAMES:
        raise Refusal("unknown_button")
    if not chosen_pace:
        return _open(request, game, None)
    question = request.row_showing(request.message_id, lobby_reply_screens.pace_question)
    if question is None:
        raise Refusal("stale")
    with typed_times.refusing_bad_times():
        pace = typed_times.pace_from(chosen_pace)
        schedules.require_pace(request.room, game, pace)
    outbox.close_menu(question, request.room)
    return _open(request, game, pace)


@routes.command("join", Where.GROUP)
def join_command(request: Request, text: str) -> Answer | None:
    table, _rest = find_table(request, text, _can_join)
    answer = take_seat(request, table)
    if answer.start:
        return answer
    lobby_replies.say_changed(request, table.match, "joined")
    return None


def _can_join(request: Request, table: Table) -> None:
    seat = table.seat_of(request.player)
    if seat and seat.carried_over and table.match.began_at is None:
        return
    if seat:
        table.own_seat(request.player)  # Has a better reason for somebody who is away.
        raise Refusal("already_seated")
    if table.match.moderator_id == request.player.pk:
        raise Refusal("in_the_chair")
    if len(table.people) >= table.rules.max_seats:
        raise Refusal("table_full", limit=table.rules.max_seats)
    handovers.require_open(table)


@routes.tap("join")
def join_tap(request: Request, code: str) -> Answer:
    return take_seat(request, request.table_here(code))


@routes.start("join")
def join_link(request: Request, code: str) -> Answer | None:
    table = request.table(code)
    request.require_member(table.match.room)
    if offer := crowded_lobbies.offer_instead(table, request.player):
        return offer
    if not table.seat_of(request.player):
        handovers.join(table, request.player)
    if table.match.began_at is None and not table.match.in_private:
        request.reply(lobby_screens.seated, match=table.match)
    return None


@routes.tap("leave")
def leave_tap(request: Request, code: str) -> Answer:
    lobby.leave(request.table_here(code), request.player)
    return Answer(_("You have left the lobby."))


@routes.command("addbot", Where.ANYWHERE)
def addbot_command(request: Request, text: str) -> None:
    table, text = find_table_here(request, text, _can_set_up)
    most = table.rules.max_seats - 1
    if text and not (text.isdecimal() and 1 <= int(text) <= most):
        raise Refusal("addbot_usage", limit=most)
    computers = len(table.seats) - len(table.people) + int(text or 1)
    lobby.set_computers(table, request.player, computers)
    lobby_replies.say_changed(request, table.match, "computers", count=computers)


def _can_set_up(request: Request, table: Table) -> None:
    lobby.require_may_set_up(table, request.player)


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


@routes.command("begin", Where.ANYWHERE)
def begin_command(request: Request, text: str) -> None:
    _begin(request, find_table_here(request, text, _can_begin, careful=True)[0])


def _can_begin(request: Request, table: Table) -> None:
    _can_set_up(request, table)
    topics.require_free(table.match)


@routes.tap("begin")
def begin_tap(request: Request, code: str) -> None:
    _begin(request, request.table_here(code))


@routes.tap("early")
def early_start_tap(request: Request, code: str, asked: str, sure: str) -> None:
    """`asked` is when the question was put. An old one is put again."""
    table = request.table_here(code)
    _can_set_up(request, table)
    if not outbox.remove(request.chat.id, EARLY_START, table.match):
        raise Refusal("stale")
    if number(sure):
        age = timezone.now().timestamp() - number(asked)
        _begin(request, table, sure=age <= EARLY_START_LASTS_SECONDS)


def _begin(request: Request, table: Table, *, sure: bool = False) -> None:
    match, now = table.match, timezone.now()
    if not is_sheet(match):
        lobby.begin(table, request.player)
    elif sure or starts.start_of(match) <= now:
        starts.begin_now(table, request.player)
    else:
        starts.require_may_begin_now(table, request.player)
        outbox.remove(request.chat.id, EARLY_START, match)
        request.reply(
            lobby_reply_screens.early_start_question,
            {"asked": int(now.timestamp())},
            match=match,
            slot=f"{EARLY_START}:{match.pk}",
        )


def _open(request: Request, game: str, pace: Pace | None) -> Answer | None:
    if request.private:
        opening.open_table(request, game, pace)
        return None
    require_may_open(request, request.room)
    if pace and pace.daily_at and not request.room.time_zone:
        request.reply(room_time_screens.zone_menu)
    table = lobby.open_lobby(
        request.room, host_for(request), game, topic_id=request.topic_id, pace=pace
    )
    waiting_lists.seat_queue(table)
    return invite_host(request, table)


def take_seat(request: Request, table: Table) -> Answer:
    if not can_be_dealt_in(table.match, request.player):
        handovers.require_open(table)
        return start_first(table)
    if offer := crowded_lobbies.offer_instead(table, request.player):
        return offer
    handovers.join(table, request.player)
    if not request.player.reachable:  # Their cards come at the live table.
        return Answer(_("✅ You have a seat"))
    return Answer(_("You have a seat. Your cards will come in our private chat."))


def require_may_open(request: Request, room: Room) -> None:
    if room.by_invitation:
        invited_rooms.require_may_host(request.player)
    elif not room.anyone_may_open and not request.is_admin(room):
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
