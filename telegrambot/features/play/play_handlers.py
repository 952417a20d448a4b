"""A game's buttons, the Ready button, /status and /me."""

from gamecore.actions.hosting import absences, presence
from gamecore.actions.turns import play
from gamecore.models import LIVE, PLAYING, Match, Seat
from gamecore.presenter import presenter
from telegrambot.features.play import my_matches_screens
from telegrambot.games.base import GameTap
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.handling import (
    Answer,
    Request,
    Routes,
    Where,
    find_table,
    matches_at_hand,
    named_table,
    number,
)
from telegrambot.outbound import copies
from telegrambot.text import _

routes = Routes()


@routes.tap("g")
def pass_tap_to_game(request: Request, code: str, phase: str, *arguments: str) -> Answer:
    table = request.table(code)
    table.require(*PLAYING)
    message_id = request.message_id if request.private else None
    tapped = GameTap(request.player, number(phase), arguments, message_id)
    return TELEGRAM_GAMES[table.match.game].tapped(table, tapped)


@routes.tap("ready")
def set_ready(request: Request, code: str, phase: str, ready: str) -> Answer:
    table = request.table(code)
    play.set_ready(table, request.player, number(phase), ready=bool(number(ready)))
    if table.match.phase != number(phase) or not table.phase.actors:
        return Answer(_("Everyone is ready."))
    people = [seat for seat in table.people if table.in_play(seat)]
    count = sum(seat.ready_phase == table.match.phase for seat in people)
    return Answer(_("{ready} of {people} ready.", ready=count, people=len(people)))


@routes.command("status", Where.ANYWHERE)
def status_command(request: Request, text: str) -> None:
    if request.private:
        named, _rest = named_table(request, text)
        matches = [named.match] if named else matches_at_hand(request)
        if len(matches) == 1 and matches[0].in_private:
            table = request.table(matches[0].code)
            if request.hears(table):
                copies.show_again(table, request.player)
                return
        request.reply(my_matches_screens.my_matches, {"only": named.match.pk} if named else None)
    else:
        presenter().show_again(find_table(request, text)[0])


@routes.tap("status")
def status_tap(request: Request, code: str) -> None:
    table = request.table_here(code)
    table.require(*LIVE)
    if request.private and not table.match.room.private:
        copies.show_again(table, request.player)
    else:
        presenter().show_again(table)


@routes.command("me", Where.ANYWHERE)
def me_command(request: Request, text: str) -> Answer | None:
    if not request.private:
        return Answer(_("Your cards are in our private chat."), start="me_all")
    named, _rest = named_table(request, text)
    matches = [named.match] if named else list(absences.live_matches_of(request.player))
    if len(matches) == 1 and matches[0].status != Match.Status.LOBBY:
        take_up_seat(request, matches[0].code)
    else:
        request.reply(my_matches_screens.my_matches)
    return None


@routes.start("me")
def me_link(request: Request, code: str) -> None:
    if code == "all":
        me_command(request, "")
    else:
        take_up_seat(request, code)


@routes.tap("me", Where.PRIVATE)
def take_up_seat(request: Request, code: str) -> None:
    table = request.table(code)
    seat = table.seat_of(request.player)
    if seat and seat.absence in (Seat.Absence.LEFT, Seat.Absence.RETIRED, Seat.Absence.NO_SHOW):
        request.require_member(table.match.room)
    presence.turn_to_chat(table, request.player)
    absences.take_up_seat(table, request.player)
