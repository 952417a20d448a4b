"""People who go, and people who come back."""

from django.db.models import QuerySet

from gamecore.actions import clock, endings, lobby, play
from gamecore.actions.refusal import Refusal
from gamecore.actions.table import Table, locked_table
from gamecore.models import Match, Player, Room, Seat
from gamecore.models.matches import LIVE, PLAYING
from gamecore.presenter import presenter


def live_matches_of(player: Player) -> QuerySet[Match]:
    """Those in which the person has a seat or runs the game, oldest first."""
    seated = Seat.objects.filter(player=player, match__status__in=LIVE).values_list("match_id")
    chaired = Match.objects.filter(moderator=player, moderated=True, status__in=LIVE)
    ids = [pk for (pk,) in (*seated, *chaired.values_list("pk"))]
    return Match.objects.filter(pk__in=ids).select_related("room").order_by("pk")


def withdraw_everywhere(player: Player, why: Seat.Absence, room: Room | None = None) -> None:
    """Take a person out of all their lobbies and matches, or those of one room."""
    matches = live_matches_of(player)
    for match in matches.filter(room=room) if room else matches:
        with locked_table(pk=match.pk) as table:
            if table.match.live:
                withdraw(table, player, why)


def withdraw(table: Table, player: Player, why: Seat.Absence) -> None:
    match, seat = table.match, table.seat_of(player)
    if match.status == Match.Status.LOBBY:
        lobby.leave(table, player)
    elif match.moderated and match.moderator_id == player.pk:
        unseat_moderator(table, "left")
    elif seat is not None:
        hand_to_computer(table, seat, why)


def hand_to_computer(table: Table, seat: Seat, why: Seat.Absence) -> None:
    match = table.match
    if seat.absence:
        if why == Seat.Absence.KICKED:
            table.update_seat(seat, absence=why)
        return
    table.update_seat(seat, absence=why, ready_phase=None)
    if not table.people:
        endings.abandon(table, "deserted")
        return
    if match.host_id == seat.player_id:
        table.update(host=table.people[0].player)
    if not table.in_play(seat):
        table.note("taken_over", seat, why=why)
        return
    table.announce("taken_over", seat, why=why)
    table.tell(seat.player, "seat_lost", why=why)
    presenter().table_changed(table)
    if match.deadline is not None:
        if seat.number in table.phase.waiting:
            clock.wake_computer(table, seat)
        play.close_if_ready(table)


def take_up_seat(table: Table, player: Player) -> None:
    """Show a person their cards again, first taking their seat back from a computer player."""
    table.require(*PLAYING)
    seat = table.seat_of(player)
    if seat is None:
        raise Refusal("not_seated")
    if seat.absence == Seat.Absence.KICKED:
        raise Refusal("kicked")
    if seat.absence:
        lobby.require_welcome(player)
        table.update_seat(seat, absence="", missed_in_a_row=0)
        if table.in_play(seat):
            table.announce("taken_back", seat)
            presenter().table_changed(table)
    presenter().seat_taken_up(table, seat)


def unseat_moderator(table: Table, why: str) -> None:
    """The bot runs the game from here on."""
    table.update(moderated=False)
    if table.match.host_id == table.match.moderator_id and table.people:
        table.update(host=table.people[0].player)
    table.announce("bot_takes_chair", why=why)
    presenter().table_changed(table)
    if table.match.status == Match.Status.RUNNING and not table.phase.actors:
        play.carry_on(table)
