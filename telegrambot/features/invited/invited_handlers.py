"""The link to a table with no group, and the buttons of its invitation."""

from gamecore.actions.community import invited_rooms
from gamecore.actions.gathering import waiting_lists
from gamecore.actions.hosting import absences, handovers, watching
from gamecore.games import GAMES
from gamecore.models import Match
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import Pace
from telegrambot.features.invited import invited_screens, opening
from telegrambot.features.invited.invited_screens import LINK_PREFIX, SLOT, SLOW_SECONDS
from telegrambot.features.settings import settings_screens
from telegrambot.features.watching import guess_prompts
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.outbound import copies, outbox
from telegrambot.text import _

routes = Routes()

_GAMES_SLOT = "which:games"
_NO_SEAT = (
    "table_full",
    "no_free_seat",
    "too_late_to_join",
    "seat_was_held",
    "saw_graveyard",
    "closed_to_newcomers",
)


@routes.tap("friends", Where.PRIVATE)
def offer_games(request: Request) -> None:
    outbox.remove(request.chat.id, _GAMES_SLOT)
    request.reply(invited_screens.games, slot=_GAMES_SLOT)


@routes.tap("host", Where.PRIVATE)
def choose_game(request: Request, game: str, seconds: str, code: str) -> None:
    if game not in GAMES or number(seconds) not in (0, SLOW_SECONDS):
        raise Refusal("unknown_button")
    if not outbox.remove(request.chat.id, _GAMES_SLOT):
        raise Refusal("stale")
    pace = Pace(SLOW_SECONDS) if number(seconds) else None
    if code:
        table = request.table_here(code)
        opening.change_game(request, table, game, pace or opening.quick_pace(table, game))
    else:
        opening.open_table(request, game, pace)


@routes.tap("invite", Where.PRIVATE)
def invitation_tap(request: Request, code: str, page: str) -> None:
    table = request.table_here(code)
    invited_rooms.require_host(table, request.player)
    match = table.match
    if page == "games":
        table.require(Match.Status.LOBBY)
        outbox.remove(request.chat.id, _GAMES_SLOT)
        request.reply(invited_screens.games, {"code": code}, slot=_GAMES_SLOT)
    elif page == "settings":
        request.reply(settings_screens.settings, room=match.room)
    elif page == "link":
        outbox.remove(request.chat.id, outbox.TABLE_MENU, match)
        outbox.remove(request.chat.id, SLOT, match)
        outbox.to_player(
            request.player, invited_screens.invitation, {"asked": 1}, match=match, slot=SLOT
        )
    else:
        raise Refusal("unknown_button")


@routes.tap("link", Where.PRIVATE)
def renew_link(request: Request, code: str, replaced: str) -> Answer:
    """The button names the link that it replaces, so a double tap makes only one new link."""
    table = request.table_here(code)
    invited_rooms.require_host(table, request.player)
    if number(replaced) != invited_screens.link_number(table.match.room):
        raise Refusal("stale")
    invited_rooms.renew_link(table, request.player)
    return Answer(_("Here is the new link. The old one no longer works."), alert=True)


@routes.start(LINK_PREFIX)
def come_in(request: Request, key: str) -> None:
    player = request.player
    table = invited_rooms.admit(key, player)
    match = table.match
    if not match.live:
        waiting_lists.set_watching(match.room, player, watching=True)
        request.reply(invited_screens.between_matches, match=match)
    elif not (table.seat_of(player) or match.active_moderator == player):
        _seat_or_queue(request, table)
    elif match.status == Match.Status.LOBBY:
        copies.bring_down(table, request.chat.id, outbox.LOBBY, SLOT)
    else:
        absences.take_up_seat(table, player)


def _seat_or_queue(request: Request, table: Table) -> None:
    try:
        handovers.join(table, request.player)
    except Refusal as refusal:
        if refusal.code not in _NO_SEAT:
            raise
        watching.follow(table, request.player)
        waiting_lists.queue(table, request.player)
        guess_prompts.ask_watchers(table)
