"""A tournament's buttons and links, and the command that opens one."""

from collections.abc import Callable

from gamecore.actions.hosting import tournament_controls
from gamecore.actions.hosting.table_controls import Actor
from gamecore.actions.tournaments import afterwards, rounds, sign_up
from gamecore.actions.tournaments.locking import locked_tournament, require_live
from gamecore.games import GAMES, TOURNAMENT_GAMES
from gamecore.models import Match, Tournament
from gamecore.queries import tournaments
from gamecore.refusal import Refusal
from telegrambot.features.lobby import crowded_lobbies
from telegrambot.features.lobby.lobby_handlers import host_for, invite_host, require_may_open
from telegrambot.features.play.play_handlers import take_up_seat
from telegrambot.features.tournament import messages, question_screens
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.outbound import outbox, tournament_outbox
from telegrambot.text import _

routes = Routes()

Action = Callable[[Request, Tournament], Answer | None]


@routes.command("tournament", Where.GROUP)
def tournament_command(request: Request, text: str) -> Answer | None:
    """It shows the one that is on, turns a lobby into one, or else opens one."""
    if live := tournaments.live_in(request.room):
        return show(request, locked(request, live.pk))
    return open_tap(request, TOURNAMENT_GAMES[0], _code_of_open_lobby(request))


def _code_of_open_lobby(request: Request) -> str:
    lobbies = request.room.matches.filter(status=Match.Status.LOBBY, topic_id=request.topic_id)
    return next((lobby.code for lobby in lobbies if sign_up.may_lead_to_tournament(lobby)), "")


@routes.tap("cupopen", Where.GROUP)
def open_tap(request: Request, game: str, code: str = "") -> Answer | None:
    if game not in TOURNAMENT_GAMES:
        raise Refusal("unknown_button")
    require_may_open(request, request.room)
    if not code:
        opened = sign_up.open_sign_up(
            request.room, host_for(request), game, topic_id=request.topic_id
        )
    elif (table := request.table_here(code)).match.live:
        opened = sign_up.open_from_lobby(
            table, request.player, crowded_lobbies.turned_away(table.match)
        )
    elif rematch := _code_of_open_lobby(request):
        # Somebody was quicker to tap Rematch, and the people of that result now sit there.
        return open_tap(request, game, rematch)
    else:
        opened = sign_up.open_after(table.match, request.player)
    return None if request.anonymous or request.player.reachable else _start_first(opened)


@routes.tap("cup")
def action_tap(request: Request, pk: str, action: str) -> Answer | None:
    """The action may be a game, whose lobby is to follow the tournament."""
    if action in GAMES and not request.private:
        return _open_lobby(request, locked(request, number(pk)), action)
    # A private chat has only the Leave button, and does not show who is in the group.
    if action not in ACTIONS or (request.private and action != "leave"):
        raise Refusal("unknown_button")
    return ACTIONS[action](request, locked(request, number(pk)))


@routes.tap("cupset", Where.GROUP)
def option_tap(request: Request, pk: str, name: str, value: str) -> None:
    tournament = locked(request, number(pk))
    offered = TELEGRAM_GAMES[tournament.game].lobby_options
    if name == "length":
        sign_up.set_turn_length(tournament, request.player, number(value))
    elif any(option.name == name and number(value) in option.values for option in offered):
        sign_up.set_option(tournament, request.player, name, number(value))
    else:
        raise Refusal("unknown_button")


@routes.tap("cupsure")
def answer_tap(request: Request, pk: str, about: str, asker: str, sure: str) -> Answer | None:
    tournament = locked(request, number(pk))
    if number(asker) != request.player.pk:
        raise Refusal("not_your_question")
    slot = tournament_outbox.question_slot(tournament, request.player)
    if not outbox.in_slot(request.chat.id, slot).filter(params__about=about).exists():
        raise Refusal("stale")
    outbox.remove(request.chat.id, slot)
    if not number(sure):
        return None
    if about == "leave":
        return _leave_now(request, tournament)
    tournament_controls.cancel(tournament, actor_of(request, tournament))
    return None


@routes.start("cupjoin")
def join_link(request: Request, pk: str) -> Answer | None:
    tournament = locked(request, number(pk))
    request.require_member(tournament.room)
    answer = join(request, tournament)
    if tournament.began_at:
        return answer
    messages.show_standing(tournament, request.player)
    return None


@routes.start("cup")
def my_table_link(request: Request, pk: str) -> None:
    show_in_private(request, locked(request, number(pk)))


def locked(request: Request, pk: int) -> Tournament:
    """In a group it must be that group's."""
    with locked_tournament(pk) as tournament:
        if not request.private and tournament.room.chat_id != request.chat.id:
            raise Refusal("no_tournament")
        return tournament


def actor_of(request: Request, tournament: Tournament) -> Actor:
    """Refuses anybody without rights. For the host, Telegram need not be asked."""
    require_live(tournament)
    player = request.person
    hosts = player is not None and player.pk == tournament.host_id
    actor = Actor(player, admin=not hosts and request.is_admin(tournament.room))
    tournament_controls.require_rights(tournament, actor)
    return actor


def show(request: Request, tournament: Tournament) -> Answer | None:
    require_live(tournament)
    messages.show_scoreboard(tournament)
    return None


def show_in_private(request: Request, tournament: Tournament) -> None:
    """Their cards if their table is playing, and otherwise what comes next."""
    if match := tournaments.playing_at(tournament, request.player):
        take_up_seat(request, match.code)
    else:
        tournament_controls.require_entered(tournament, request.player)
        messages.show_standing(tournament, request.player)


def join(request: Request, tournament: Tournament) -> Answer:
    if tournament.began_at:
        return _queue(request, tournament)
    sign_up.require_may_join(tournament, request.player)
    if not request.player.reachable:
        return _start_first(tournament)
    sign_up.join(tournament, request.player)
    return Answer(_("You are signed up. Your table and your cards will come in our private chat."))


def leave(request: Request, tournament: Tournament) -> Answer | None:
    tournament_controls.require_entered(tournament, request.player)
    if tournament.stage == Tournament.Stage.SIGN_UP:
        return _leave_now(request, tournament)
    _ask(request, tournament, "leave")
    return None


def begin(request: Request, tournament: Tournament) -> None:
    rounds.begin(tournament, request.player)


def pause(request: Request, tournament: Tournament) -> None:
    tournament_controls.pause(tournament, actor_of(request, tournament))


def resume(request: Request, tournament: Tournament) -> None:
    tournament_controls.resume(tournament, actor_of(request, tournament))


def cancel(request: Request, tournament: Tournament) -> None:
    actor = actor_of(request, tournament)
    if actor.player is None:  # An anonymous admin's answer could not be told from anybody's.
        tournament_controls.cancel(tournament, actor)
    else:
        _ask(request, tournament, "cancel")


def _play_at_one_table(request: Request, tournament: Tournament) -> None:
    sign_up.turn_into_lobby(tournament, request.player)


def _again(request: Request, tournament: Tournament) -> Answer | None:
    require_may_open(request, tournament.room)
    opened = afterwards.open_again(tournament, request.player)
    return None if request.player.reachable else _start_first(opened)


def _open_lobby(request: Request, tournament: Tournament, game: str) -> Answer | None:
    require_may_open(request, tournament.room)
    return invite_host(request, afterwards.open_lobby(tournament, request.player, game))


ACTIONS: dict[str, Action] = {
    "join": join,
    "leave": leave,
    "begin": begin,
    "pause": pause,
    "resume": resume,
    "cancel": cancel,
    "lobby": _play_at_one_table,
    "again": _again,
}


def _queue(request: Request, tournament: Tournament) -> Answer:
    require_live(tournament)
    if not request.player.reachable:
        return _start_first(tournament)
    sign_up.queue(tournament, request.player)
    text = _(
        "The tournament has begun, so I will seat you in whatever is played next. "
        "Until then, you can watch a table from the scoreboard."
    )
    return Answer(text, alert=True)


def _leave_now(request: Request, tournament: Tournament) -> Answer:
    tournament_controls.leave(tournament, request.player)
    return Answer(_("You have left the tournament."))


def _ask(request: Request, tournament: Tournament, about: str) -> None:
    slot = tournament_outbox.question_slot(tournament, request.player)
    outbox.remove(request.chat.id, slot)
    params = {"tournament": tournament.pk, "about": about, "by": request.player.pk}
    request.reply(question_screens.question, params, slot=slot, room=tournament.room)


def _start_first(tournament: Tournament) -> Answer:
    return Answer(
        _("Your cards come in private, so open our chat and press Start to take your seat."),
        start=f"cupjoin_{tournament.pk}",
    )
