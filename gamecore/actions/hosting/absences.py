"""People who leave a match or are removed from it, and people who take their seat back."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from gamecore.actions import timers
from gamecore.actions.gathering import lobby
from gamecore.actions.talk import questions
from gamecore.actions.tournaments import leaving
from gamecore.actions.turns import clock, endings, no_shows, play
from gamecore.db.prepared import Prepared
from gamecore.models import LIVE, PLAYING, Match, Player, Room, Seat, TimelineEntry
from gamecore.presenter import presenter
from gamecore.queries.presence import at_table
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_table

_kicks = Prepared(
    lambda match_id: TimelineEntry.objects.filter(match_id=match_id, kind="kicked").values_list(
        "data"
    )
)


def live_matches_of(player: Player) -> QuerySet[Match]:
    """Those in which the person has a seat or runs the game, oldest first."""
    seated = Seat.objects.filter(player=player, match__status__in=LIVE).values_list("match_id")
    moderated = Match.objects.filter(moderator=player, moderated=True, status__in=LIVE)
    ids = [pk for (pk,) in (*seated, *moderated.values_list("pk"))]
    return Match.objects.filter(pk__in=ids).select_related("room").order_by("pk")


def withdraw_everywhere(player: Player, why: Seat.Absence, room: Room | None = None) -> None:
    """Take a person out of all their lobbies and matches, or those of one room."""
    leaving.withdraw_everywhere(player, why, room)
    # Whoever opens a lobby before pressing Start is its host without a seat.
    hosted = Match.objects.filter(host=player, status__in=LIVE)
    matches = (live_matches_of(player) | hosted).order_by("pk")
    for match in matches.filter(room=room) if room else matches:
        with locked_table(pk=match.pk) as table:
            # Somebody at the live table needs no message.
            stays = why == Seat.Absence.UNREACHABLE and player.pk in at_table(table.match)
            if table.match.live and not stays:
                withdraw(table, player, why)


def withdraw(table: Table, player: Player, why: Seat.Absence) -> None:
    match, seat = table.match, table.seat_of(player)
    if seat is None and player != match.active_moderator:
        if match.host_id == player.pk:
            pass_host_on(table)
            presenter().table_changed(table)
    elif match.status == Match.Status.LOBBY:
        lobby.leave(table, player)
        if match.live and match.host_id == player.pk:  # A sheet outlasts a host who is gone.
            pass_host_on(table)
    elif player == match.active_moderator:
        unseat_moderator(table, "left")
    elif seat is not None:
        hand_to_computer(table, seat, why)


def hand_to_computer(table: Table, seat: Seat, why: Seat.Absence) -> None:
    match = table.match
    if seat.absence:
        # A walk-out stays one, or a friendly kick would wipe out the loss.
        if why in (Seat.Absence.KICKED, Seat.Absence.LEFT):
            table.update(gone_since=sorted({*match.gone_since, seat.player_id}))
            presenter().readers_changed(table)
        return
    if why != Seat.Absence.KICKED and not table.in_play(seat):
        why = Seat.Absence.RETIRED
    elif why != Seat.Absence.KICKED and seat.carried_over:
        why = Seat.Absence.NO_SHOW
    table.update_seat(seat, absence=why, ready_phase=None)
    if not table.people:
        endings.abandon(table, "deserted")
        return
    if table.in_play(seat) and seat.player_id not in _removed(table):
        _announce_takeover(table, seat)
        table.tell(seat.player, "kicked" if why == Seat.Absence.KICKED else "seat_lost", why=why)
    else:
        table.add_to_timeline("taken_over", seat, why=why)
    if match.host_id == seat.player_id:
        pass_host_on(table)
    presenter().table_changed(table)
    if not table.in_play(seat):
        return
    questions.pass_questions_on(table, seat)
    if match.deadline is not None:
        if seat.number in table.phase.waiting:
            clock.wake_computer(table, seat)
        clock.shorten_if_only_computers(table)
        play.close_if_ready(table)


def _announce_takeover(table: Table, seat: Seat) -> None:
    if seat.absence != Seat.Absence.NO_SHOW:
        table.announce("taken_over", seat, why=seat.absence)
        return
    # Half a table can go at once, so they share one message.
    table.add_to_timeline("taken_over", seat, public=True, why=seat.absence)
    shared = {"why": seat.absence, "slot": f"no_shows{table.match.phase}"}
    presenter().announce(table, "taken_over", shared)


def pass_host_on(table: Table) -> None:
    table.change_host(table.next_host or table.match.active_moderator)


def removable(table: Table) -> list[Player]:
    """Everybody who is at the table or could come back to it."""
    people = [table.match.active_moderator, *(seat.player for seat in table.seats)]
    removed = _removed(table)
    return [person for person in people if person and person.pk not in removed]


def remove(table: Table, player: Player, **signature: Any) -> None:
    """Kick a person out for good. A move that they have made stays valid."""
    seat = table.seat_of(player) if table.match.began_at else None
    table.announce("kicked", seat, player=player.pk, **signature)
    table.tell(player, "kicked")
    if (room := table.match.room).by_invitation:
        room.invitees.filter(player=player).update(removed=True)
        room.lobby_watches.filter(player=player).delete()
        table.match.readers.filter(player=player).delete()
    withdraw(table, player, Seat.Absence.KICKED)


def require_not_removed(table: Table, player: Player) -> None:
    if player.pk in _removed(table):
        raise Refusal("kicked")


def _removed(table: Table) -> set[int]:
    return {data["player"] for (data,) in _kicks.rows(table.match.pk)}


def take_up_seat(table: Table, player: Player) -> None:
    """Show a person their cards again, first taking their seat back from a computer player."""
    table.require(*PLAYING)
    if table.match.moderator_id == player.pk:
        if not table.match.moderated:
            raise Refusal("chair_lost")
        presenter().chair_taken_up(table)
        return
    seat = table.seat_of(player)
    if seat is None:
        raise Refusal("not_seated")
    if seat.absence == Seat.Absence.KICKED:
        raise Refusal("kicked")
    if seat.absence:
        require_not_removed(table, player)
        lobby.require_not_banned(player)
        leaving.come_back(table.match, player)
        if player.pk in (gone := table.match.gone_since):
            table.update(gone_since=[pk for pk in gone if pk != player.pk])
        # Once a turn, or going and coming back could keep it open for ever.
        cut_short = clock.only_computers_write(table) and seat.excused_phase != table.match.phase
        table.update_seat(seat, absence="", missed_in_a_row=0, excused_phase=table.match.phase)
        if table.in_play(seat):
            no_shows.note_act(table, seat)
            table.announce("taken_back", seat)
            if cut_short:
                clock.leave_at_least(table, table.match.turn_seconds)
            questions.pass_questions_on(table, seat)
        presenter().table_changed(table)
    presenter().seat_taken_up(table, seat)


def unseat_moderator(table: Table, why: str) -> None:
    """The bot runs the game from here on."""
    match = table.match
    table.update(moderated=False)
    table.announce("bot_takes_chair", why=why)
    if match.host_id == match.moderator_id and table.people:
        pass_host_on(table)
    if why == "stalled":
        table.tell(match.moderator, "chair_lost")
    presenter().table_changed(table)
    if match.status == Match.Status.RUNNING and not table.phase.actors:
        play.go_to_next_phase(table)
    elif why != "stalled" and match.deadline and match.deadline <= timezone.now():
        clock.move_deadline(table, timers.after(clock.RESTART_MINIMUM_SECONDS))
    else:
        clock.shorten_if_only_computers(table)
