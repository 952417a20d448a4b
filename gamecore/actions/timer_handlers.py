"""What each kind of timer does, and how one is fired. A lost, late or doubled task is harmless."""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

from django.utils import timezone

from gamecore.actions import evenings, receiving
from gamecore.actions.gathering import lobby, starts
from gamecore.actions.hosting import bot_switch, deadlines, votes
from gamecore.actions.talk import computer_talk, scripted_talk, summons
from gamecore.actions.timers import WAIT_FOR_TAPS, after
from gamecore.actions.tournaments import rounds, sign_up
from gamecore.actions.tournaments.locking import locked_tournament
from gamecore.actions.turns import (
    chosen_moves,
    clock,
    computer_moves,
    daily_paper,
    pauses,
    side_moves,
)
from gamecore.db.prepared import Prepared
from gamecore.db.transaction import DATABASE_OUTAGE, writing
from gamecore.models import Timer, Tournament
from gamecore.table import Table, locked_table

logger = logging.getLogger(__name__)

# Celery's timer and the wall clock can disagree by this much.
EARLY_TOLERANCE = timedelta(milliseconds=50)

_with_match = Prepared(lambda pk: Timer.objects.select_related("match__room").filter(pk=pk))
_unmoved = Prepared(lambda pk, due_at: Timer.objects.filter(pk=pk, due_at=due_at))
_urgent = Prepared(
    lambda now: (
        Timer.objects.filter(due_at__lte=now, failures=0, match__slow=False)
        .order_by("due_at", "id")
        .values_list("pk")
    )
)

Handler = TypeVar("Handler", bound=Callable[..., None])
Preparation = Callable[[Table, Timer], Any]


@dataclass(frozen=True)
class TimerHandler:
    handle: Callable[..., None]
    """Called as `handle(table, timer)`, under the match's lock."""
    prepare: Preparation | None = None
    """Does slow thinking first, with no lock. Its result is a third argument to `handle`."""


HANDLERS: dict[str, TimerHandler] = {
    "ahead": TimerHandler(chosen_moves.make_chosen_move),
    "answer": TimerHandler(computer_talk.answer, prepare=computer_talk.choose_saying),
    "aside": TimerHandler(computer_talk.aside),
    "break_limit": TimerHandler(pauses.break_is_over),
    "computer": TimerHandler(computer_moves.move_for_seat, prepare=computer_moves.choose_move),
    "confirmation": TimerHandler(starts.ask_to_confirm),
    "cue": TimerHandler(scripted_talk.take_cue),
    "deadline": TimerHandler(deadlines.time_is_up),
    "delivery": TimerHandler(clock.check_delivery),
    "draw": TimerHandler(deadlines.draw_is_overdue),
    "evening_over": TimerHandler(evenings.close_if_over),
    "last_day": TimerHandler(starts.end_as_it_stands),
    "lobby_expiry": TimerHandler(lobby.expire),
    "new_bot": TimerHandler(bot_switch.check_who_has_come),
    "paper": TimerHandler(daily_paper.publish),
    "remark": TimerHandler(computer_talk.remark, prepare=computer_talk.choose_saying),
    "roll_call": TimerHandler(deadlines.call_the_roll),
    "side_move": TimerHandler(side_moves.make, prepare=side_moves.choose),
    "start": TimerHandler(starts.start_is_due),
    "summons": TimerHandler(summons.call_to_answer),
    "unreachable_limit": TimerHandler(pauses.give_up_on_room),
    "vote": TimerHandler(votes.time_is_up),
    "warning": TimerHandler(clock.warn_of_deadline),
}
TOURNAMENT_HANDLERS: dict[str, Callable[[Tournament, Timer], None]] = {
    "final": rounds.begin_final,
    "round_limit": rounds.call_time,
    "sign_up_expiry": sign_up.expire,
    "table_over": rounds.table_is_over,
}


def on_timer(kind: str, prepare: Preparation | None = None) -> Callable[[Handler], Handler]:
    """A decorator with which another program adds a kind of its own to `HANDLERS`."""

    def register(handler: Handler) -> Handler:
        HANDLERS[kind] = TimerHandler(handler, prepare)
        return handler

    return register


def fire(*timer_ids: int) -> None:
    gave_way = False
    for timer in filter(None, map(_ready_to_fire, timer_ids)):
        if timer.match and timer.match.slow and not gave_way:
            # At 21:00 a thousand collections can stand in the queue before a quick match's timer.
            fire(*(pk for (pk,) in _urgent.rows(timezone.now())))
            gave_way = True
        _handle(timer)


def _ready_to_fire(timer_id: int) -> Timer | None:
    """The timer, if it may fire now. One that may not goes back to the sweep."""
    timer = _with_match.one(timer_id)
    if timer is None:
        return None
    taps_until = timer.due_at if timer.kind in WAIT_FOR_TAPS else None
    if timer.due_at > timezone.now() + EARLY_TOLERANCE or not receiving.is_receiving(taps_until):
        with writing():
            Timer.objects.filter(pk=timer_id).update(queued_until=None)
        return None
    return timer


def _handle_under_lock(timer: Timer) -> None:
    if timer.match is None:
        with locked_tournament(timer.tournament_id or 0) as tournament:
            if _unmoved.delete(timer.pk, timer.due_at):
                TOURNAMENT_HANDLERS[timer.kind](tournament, timer)
        return
    kind = HANDLERS[timer.kind]
    prepared = [kind.prepare(Table(timer.match), timer)] if kind.prepare else []
    with locked_table(pk=timer.match_id) as table:
        if _unmoved.delete(timer.pk, timer.due_at):
            kind.handle(table, timer, *prepared)


def _handle(timer: Timer) -> None:
    try:
        _handle_under_lock(timer)
    except DATABASE_OUTAGE:
        raise
    except Exception as error:
        # The traceback stays out of the log, because it can give a role away.
        name = type(error).__name__
        logger.error("The %s timer of %s failed (%s)", timer.kind, timer.owner, name)
        with writing():
            Timer.objects.filter(pk=timer.pk).update(
                failures=timer.failures + 1,
                traceback=traceback.format_exc().replace("\0", ""),
                queued_until=after(min(5 * 2**timer.failures, 600)),
            )
