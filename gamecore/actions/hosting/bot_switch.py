"""Holds a match while its group and its people move to a new bot, then lets it go on."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import F, Q
from django.utils import timezone

from gamecore.actions import receiving, timers
from gamecore.actions.hosting import absences
from gamecore.actions.turns import clock, endings, pauses
from gamecore.actions.turns.pauses import NEW_BOT
from gamecore.db.transaction import writing
from gamecore.models import LIVE, UNFINISHED, Match, Player, Room, Seat, Timer, Tournament
from gamecore.presenter import presenter
from gamecore.table import Table, locked_tables

QUICK_CHECK_SECONDS = 10
SLOW_CHECK_SECONDS = 60
# For the group to add the bot, and for the first person to press Start.
FIRST_WAIT_SECONDS = 7 * 24 * 3600
# From then, for the others.
QUICK_WAIT_SECONDS = 15 * 60
SLOW_WAIT_SECONDS = 24 * 3600


def hold_all(joined: Collection[int]) -> int:
    """Only the groups in `joined` have the new bot yet. Returns how many matches now wait."""
    with writing():
        receiving.interrupt()
        Player.objects.update(reachable=False)
        groups = Room.objects.filter(private=False, chat_id__isnull=False)
        groups.update(reachable=False, told_why_not=False)
        Room.objects.filter(chat_id__in=joined).update(reachable=True)
        on_telegram = Q(room__chat_id__isnull=False) | Q(room__link_key__isnull=False)
        live = Match.objects.filter(on_telegram, status__in=LIVE)
        for table in locked_tables(live):
            hold(table)
        for tournament in Tournament.objects.filter(stage__in=UNFINISHED):
            _hold_tournament(tournament)
        return live.count()


def _hold_tournament(tournament: Tournament) -> None:
    """Only somebody who has pressed Start can reach the final, so give them the time to."""
    tournament.timers.update(due_at=F("due_at") + timedelta(seconds=QUICK_WAIT_SECONDS))
    presenter().tournament_changed(tournament)


def hold(table: Table) -> None:
    """It queues no message, because the new bot could not deliver one."""
    if table.match.status != Match.Status.LOBBY:
        clock.stop(table)
        timers.cancel(table, "break_limit", "unreachable_limit")
        table.update(status=Match.Status.PAUSED, stop_reason=NEW_BOT, seconds_left=None)
    timers.cancel(table, NEW_BOT)
    timers.set_timer(table, NEW_BOT, timezone.now(), announced=False, begun=False, until=None)


def _awaited(table: Table) -> list[Player]:
    """Those who have yet to press Start."""
    return [person for person in _people(table) if not person.reachable]


def _people(table: Table) -> list[Player]:
    people = [table.match.active_moderator, *(seat.player for seat in table.people)]
    return [person for person in people if person and not person.is_guest]


def check_who_has_come(table: Table, timer: Timer) -> None:
    match, wait = table.match, dict(timer.data)
    if match.room.reachable and not wait["announced"]:
        wait["announced"] = True
        if not match.room.private and _awaited(table):
            table.announce(NEW_BOT)
        if match.status == Match.Status.LOBBY:
            presenter().table_changed(table)
            return
    if match.status != Match.Status.LOBBY:
        people = _people(table)  # None at all if only guests are left.
        playable = match.room.reachable and (not people or any(one.reachable for one in people))
        if playable and not wait["begun"]:
            seconds = SLOW_WAIT_SECONDS if match.slow else QUICK_WAIT_SECONDS
            wait |= {"begun": True, "until": timers.after(seconds).isoformat()}
        # Counted from the first check, which comes only once the new bot runs.
        wait["until"] = wait["until"] or timers.after(FIRST_WAIT_SECONDS).isoformat()
        late = timezone.now() >= datetime.fromisoformat(wait["until"])
        if playable and (late or not _awaited(table)):
            _go_on(table)
            return
        if late:
            endings.abandon(table, pauses.UNREACHABLE)
            return
    seconds = QUICK_CHECK_SECONDS if match.is_quick_and_current else SLOW_CHECK_SECONDS
    timers.set_timer(table, NEW_BOT, timers.after(seconds), **wait)


def _go_on(table: Table) -> None:
    for person in _awaited(table):
        absences.withdraw(table, person, Seat.Absence.UNREACHABLE)
    if not table.match.live:
        return
    if not table.match.room.private:
        table.announce("room_regained")
    for seat in table.people:
        presenter().seat_taken_up(table, seat)
    if table.match.moderated:
        presenter().chair_taken_up(table)
    if table.match.status == Match.Status.PAUSED:
        pauses.resume(table)
