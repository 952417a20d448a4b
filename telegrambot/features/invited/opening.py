"""Opens a table from a private chat, and hands its host the invitation."""

from datetime import timedelta

from django.utils import timezone

from gamecore.actions.community import invited_rooms
from gamecore.actions.gathering import lobby, schedules
from gamecore.games import rules_for
from gamecore.models import Match
from gamecore.queries import invited
from gamecore.table import Table
from gamecore.timing.pace import Pace
from telegrambot.features.invited import invited_screens
from telegrambot.features.room_times import room_time_screens
from telegrambot.handling import Request, typed_times
from telegrambot.outbound import copies, outbox
from telegrambot.text import _, plain

SENT_TWICE_WITHIN = timedelta(seconds=30)


def open_table(request: Request, game: str, pace: Pace | None) -> None:
    if earlier := _lobby_to_reuse(request, game, pace):
        change_game(request, request.table(earlier.code), game, pace)
        return
    room = invited_rooms.open_room(request.player, lambda n: plain(_("Table {number}", number=n)))
    if pace:
        with typed_times.refusing_bad_times():
            schedules.require_pace(room, game, pace)
    _ask_for_zone(request, lobby.open_lobby(room, request.player, game, pace=pace, in_private=True))


def change_game(request: Request, table: Table, game: str, pace: Pace | None) -> None:
    """With no pace, a lobby for the same game keeps the one that it has."""
    match = table.match
    if pace or game != match.game:
        pace = pace or lobby.default_pace(match.room, game)
        with typed_times.refusing_bad_times():
            schedules.require_pace(match.room, game, pace)
        invited_rooms.change_game(table, request.player, game, pace)
    copies.bring_down(table, request.chat.id, outbox.LOBBY, invited_screens.SLOT)
    _ask_for_zone(request, table)


def show_to_host(table: Table) -> None:
    """Whoever is the host of such a lobby has its invitation, also after taking over."""
    match = table.match
    if match.room.by_invitation and match.status == Match.Status.LOBBY and match.host:
        screen, slot = invited_screens.invitation, invited_screens.SLOT
        outbox.to_player(match.host, screen, match=match, slot=slot)


def quick_pace(table: Table, game: str) -> Pace:
    usual = lobby.default_pace(table.match.room, game)
    return Pace(rules_for(game).turn_seconds) if usual.slow else usual


def _lobby_to_reuse(request: Request, game: str, pace: Pace | None) -> Match | None:
    """A person can sit at one quick table at a time, but at slow ones with different friends."""
    for match in invited.hosted_by(request.player).filter(status=Match.Status.LOBBY):
        slow = (pace or lobby.default_pace(match.room, game)).slow
        again = match.game == game and timezone.now() - match.created_at < SENT_TWICE_WITHIN
        if match.slow == slow and (again or not slow):
            return match
    return None


def _ask_for_zone(request: Request, table: Table) -> None:
    room = table.match.room
    if table.match.daily_at and not room.time_zone:
        request.reply(room_time_screens.zone_menu, room=room)
