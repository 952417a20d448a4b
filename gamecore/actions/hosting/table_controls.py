"""Extend, collect, pause, kick, replace and abort, from the chat or the panel.

Each use is announced and goes on the timeline. The limits, the same for all, are counted there.
"""

import math
from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from gamecore.actions.gathering import starts
from gamecore.actions.hosting import absences, deadlines, handovers, votes
from gamecore.actions.turns import clock, endings, last_day, pauses
from gamecore.db.prepared import Prepared
from gamecore.models import LIVE, PLAYING, FormerHolder, Match, Player, Seat, TimelineEntry, Vote
from gamecore.refusal import Refusal
from gamecore.table import Table

EXTENSIONS_A_TURN = 2
EXTENSIONS_A_MATCH = 12
SHORTEST_EXTENSION_SECONDS = 10
PAUSES_A_MATCH = 3
QUICK_PAUSE_SECONDS = 10 * 60
SLOW_PAUSE_SECONDS = 24 * 3600
# Where players move one after another, cutting the time short is aimed at one of them.
HURRIED_MOVES_A_MATCH = 5

_extensions = Prepared(
    lambda match_id, phase: TimelineEntry.objects.filter(
        match_id=match_id, kind=deadlines.EXTENDED, phase=phase
    ).values_list("pk")
)


@dataclass(frozen=True)
class Actor:
    player: Player | None = None
    """For an operator, their linked account if they have one."""
    admin: bool = False
    """Of the match's group."""
    operator_id: int | None = None
    """The panel's user, if that is an operator."""

    @property
    def signature(self) -> dict[str, Any]:
        """Who acted, as the data of a timeline entry. Other actions take it as `**signature`."""
        if self.operator_id is not None:
            return {"operator": self.operator_id}
        return {"by": self.player.pk if self.player else None}


def runs_table(match: Match, player: Player | None) -> bool:
    """Whether they may act without being an admin."""
    if player is None:
        return False
    if match.tournament:
        return player.pk == match.tournament.host_id
    return player.pk == match.host_id or (match.moderated and player.pk == match.moderator_id)


def require_rights(table: Table, actor: Actor) -> None:
    if not (actor.admin or actor.operator_id is not None or runs_table(table.match, actor.player)):
        raise Refusal("host_only" if table.match.room.chat_id is None else "host_or_admin_only")


def has_stake(table: Table, actor: Actor) -> bool:
    """Whether the result counts for them. Getting up from the table does not change that."""
    if actor.player is None or table.match.began_at is None:
        return False
    former = FormerHolder.objects.filter(seat__match=table.match, player=actor.player)
    return table.seat_of(actor.player) is not None or former.exists()


def extensions_this_turn(match: Match) -> int:
    return len(_extensions.rows(match.pk, match.phase))


def pauses_left(match: Match) -> int:
    return PAUSES_A_MATCH - match.timeline.filter(kind="paused").count()


def usual_extension(match: Match) -> int:
    return max(match.turn_seconds // 2, SHORTEST_EXTENSION_SECONDS)


def extend(table: Table, actor: Actor, seconds: int | None = None) -> None:
    """Put the deadline off, by half a turn unless told otherwise."""
    match = table.match
    _require_clock_control(table, actor)
    if match.deadline is None:
        raise Refusal("clock_stands")
    if match.open_ended:
        raise Refusal("no_clock")
    seconds = usual_extension(match) if seconds is None else seconds
    if not SHORTEST_EXTENSION_SECONDS <= seconds <= match.turn_seconds:
        raise Refusal("extension_length", least=SHORTEST_EXTENSION_SECONDS)
    if extensions_this_turn(match) >= EXTENSIONS_A_TURN:
        raise Refusal("turn_extended_enough", limit=EXTENSIONS_A_TURN)
    if _uses(table, deadlines.EXTENDED) >= EXTENSIONS_A_MATCH:
        raise Refusal("match_extended_enough", limit=EXTENSIONS_A_MATCH)
    start = max(match.deadline, timezone.now())
    deadline = match.pace.deadline(start, at_least=seconds)
    last_day.require_time_after(table, deadline)
    clock.move_deadline(table, deadline)
    table.announce(deadlines.EXTENDED, seconds=seconds, **actor.signature)


def would_force_passes(table: Table) -> bool:
    """Whether `collect` would close the phase at once, although people have yet to move."""
    deadline = table.match.countdown_to
    overdue = deadline is not None and deadline <= timezone.now()
    return overdue and table.phase.closing_move is not None and bool(table.owing)


def collect(table: Table, actor: Actor) -> None:
    """End the turn now, or leave a quarter of it to the people who have yet to move."""
    match, now = table.match, timezone.now()
    _require_clock_control(table, actor)
    if match.deadline is None:
        raise Refusal("clock_stands")
    closable = table.phase.closing_move is not None
    if would_force_passes(table) or (closable and not table.owing):
        deadlines.collect_now(table, **actor.signature)
        return
    if not table.owing:
        raise Refusal("nobody_to_hurry")
    deadline = match.pace.deadline(now, at_least=math.ceil(match.turn_seconds / 4))
    if deadline >= match.deadline and not match.open_ended:
        raise Refusal("soon_anyway")
    # With no clock, it is the only way past somebody who does not move.
    limited = not closable and not match.untimed
    if limited and _uses(table, deadlines.HURRIED) >= HURRIED_MOVES_A_MATCH:
        raise Refusal("hurried_enough", limit=HURRIED_MOVES_A_MATCH)
    clock.cut_short(table, deadline)
    table.announce(deadlines.HURRIED, notes=closable, **actor.signature)
    if not match.room.private:
        for seat in table.owing:
            table.tell(seat.player, deadlines.HURRIED)


def pause(table: Table, actor: Actor) -> None:
    _require_clock_control(table, actor)
    left = pauses_left(table.match)
    if left <= 0:
        raise Refusal("paused_enough", limit=PAUSES_A_MATCH)
    seconds = SLOW_PAUSE_SECONDS if table.match.slow else QUICK_PAUSE_SECONDS
    pauses.take_break(table, seconds)
    table.announce("paused", seconds=seconds, left=left - 1, **actor.signature)


def resume(table: Table, actor: Actor) -> None:
    require_rights(table, actor)
    table.require(Match.Status.PAUSED)
    if table.match.stop_reason != pauses.BREAK:
        raise Refusal("room_unreachable")
    table.announce("resumed", **actor.signature)
    pauses.end_break(table)


def kick(table: Table, actor: Actor, target: Player) -> Vote | None:
    """Remove a person from a lobby, a seat or the moderator's role. Returns any vote it takes."""
    require_rights(table, actor)
    table.require(*LIVE)
    if target == actor.player:
        raise Refusal("kick_yourself")
    if target not in absences.removable(table):
        raise Refusal("nobody_to_kick")
    if actor.player and has_stake(table, actor):
        return votes.put(table, actor.player, Vote.Question.KICK, target)
    absences.remove(table, target, **actor.signature)
    return None


def replace(table: Table, actor: Actor, seat: Seat, newcomer: Player | None = None) -> Vote | None:
    """Give a seat to a computer player, which is a kick, or to another person."""
    require_rights(table, actor)
    table.require(*PLAYING)
    if seat not in table.seats:
        raise Refusal("nobody_to_kick")
    seat = table.seats[seat.index]
    if newcomer is None:
        if seat.player is None:
            raise Refusal("nobody_to_kick")
        return kick(table, actor, seat.player)
    if newcomer == actor.player or has_stake(table, actor):
        raise Refusal("not_impartial")
    handovers.hand_over(table, seat, newcomer, **actor.signature)
    return None


def abort(table: Table, actor: Actor) -> Vote | None:
    """Call a lobby or a match off. Returns the vote, if it takes one."""
    require_rights(table, actor)
    table.require(*LIVE)
    if actor.player and has_stake(table, actor) and not table.match.room.private:
        if [seat.player for seat in table.people] != [actor.player]:
            return votes.put(table, actor.player, Vote.Question.ABORT)
        # With nobody to ask, it is a walk-out by another name and is recorded as one.
        table.update_seat(table.people[0], absence=Seat.Absence.LEFT)
    table.announce("aborted", **actor.signature)
    if table.match.starts_at and table.match.status == Match.Status.LOBBY:
        starts.tell_everyone(table, "start_called_off", why="cancelled")
    endings.abandon(table, "aborted")
    return None


def _require_clock_control(table: Table, actor: Actor) -> None:
    require_rights(table, actor)
    table.require(Match.Status.RUNNING)
    if table.match.guided:
        raise Refusal("guided")
    if table.match.daily_at:
        raise Refusal("fixed_collection")


def _uses(table: Table, kind: str) -> int:
    return table.match.timeline.filter(kind=kind).count()
