"""A phase's clock: it starts once the players have their prompts, and can stop or be moved."""

from datetime import datetime, timedelta

from django.utils import timezone

from gamecore import chance
from gamecore.actions import timers
from gamecore.actions.turns import daily_paper, no_shows, speaking_times
from gamecore.db.prepared import Prepared
from gamecore.models import Match, Seat, TimelineEntry, Timer
from gamecore.presenter import presenter
from gamecore.table import Table

# The longest that a clock waits for a prompt that Telegram neither accepts nor refuses.
DELIVERY_LIMIT_SECONDS = 15 * 60
DELIVERY_CHECK_SECONDS = 30
COMPUTER_DELAY_SECONDS = (2.0, 5.0)
# A computer player's first side move comes this long before the move that lets the turn close.
SIDE_MOVE_LEAD_SECONDS = 1.0
# Its second look comes within this share of the time left, so that people can still answer.
SECOND_LOOK_WINDOW = (0.2, 0.5)
# A move chosen in advance is made about as fast as a person at their phone would make it.
CHOSEN_MOVE_DELAY_SECONDS = (10.0, 60.0)
# A turn with no person in play lasts long enough for those who are out to read its news and guess.
SPECTATOR_TURN_SECONDS = 30
RESTART_MINIMUM_SECONDS = 15
# How long a turn with no clock may stay open, and how long before that the players are asked.
IDLE_SECONDS = 30 * 60
IDLE_WARNING_SECONDS = 5 * 60
# A first case keeps nobody else waiting, and its computer players have nothing to hide.
GUIDED_IDLE_SECONDS = 24 * 3600
GUIDED_COMPUTER_DELAY_SECONDS = 1.5

_warnings = Prepared(
    lambda match_id, phase: TimelineEntry.objects.filter(
        match_id=match_id, phase=phase, kind="warning"
    )
)


def start_when_delivered(table: Table) -> None:
    if presenter().prompts_undelivered(table):
        timers.set_phase_timer(table, "delivery", timers.after(DELIVERY_CHECK_SECONDS), checks=1)
    else:
        start(table)


def start_if_delivered(table: Table) -> None:
    """For the sender, after a prompt has been sent or has been refused for good."""
    match = table.match
    standing = match.status == Match.Status.RUNNING and match.deadline is None
    if standing and table.phase.actors and not presenter().prompts_undelivered(table):
        start(table)


def start(table: Table, *, gave_up_waiting: bool = False) -> None:
    match, phase = table.match, table.phase
    whole_turn = match.seconds_left is None
    timers.cancel(table, "delivery")
    if gave_up_waiting:
        excuse_seats_without_prompt(table)
    if match.untimed and only_computers_write(table):
        table.update(timed_phase=match.phase)
    _set_deadline(table, _deadline(table), final=gave_up_waiting)
    for seat in table.seats:
        if seat.number in phase.waiting and not seat.by_person:
            wake_computer(table, seat)
        elif seat.number in phase.waiting and match.slow and not phase.closing_move:
            # Set even if no move was chosen, so that the timer does not give the choice away.
            delay = chance.secure.uniform(*CHOSEN_MOVE_DELAY_SECONDS)
            timers.set_phase_timer(table, "ahead", timers.after(delay), seat=seat.number)
    _plan_second_looks(table)
    no_shows.plan_roll_call(table)
    daily_paper.plan(table)
    speaking_times.plan_remark(table)
    speaking_times.plan_summons(table)
    presenter().clock_started(table, whole_turn=whole_turn)


def stop(table: Table, *, at_least: int = RESTART_MINIMUM_SECONDS) -> None:
    """Keep what is left of the turn for the next start."""
    timers.cancel_phase_timers(table)
    if table.match.deadline is not None:
        left = round((table.match.deadline - timezone.now()).total_seconds())
        table.update(deadline=None, seconds_left=max(left, at_least))


def move_deadline(table: Table, deadline: datetime) -> None:
    timers.cancel(table, "deadline", "warning")
    _set_deadline(table, deadline)
    presenter().table_changed(table)


def cut_short(table: Table, deadline: datetime) -> None:
    """Bring the deadline forward. A turn that had no clock now has one."""
    if table.match.untimed:
        table.update(timed_phase=table.match.phase)
    move_deadline(table, deadline)


def renew_idle_limit(table: Table) -> None:
    move_deadline(table, _idle_limit(table.match))


def _idle_limit(match: Match) -> datetime:
    return timers.after(GUIDED_IDLE_SECONDS if match.guided else IDLE_SECONDS)


def only_computers_write(table: Table) -> bool:
    """Whether this is a turn that nobody need wait out: no person moves in it or closes it."""
    match, phase = table.match, table.phase
    if match.daily_at or match.moderated or not phase.closing_move:
        return False
    return not any(seat.number in phase.actors for seat in table.people)


def shorten_if_only_computers(table: Table, seconds: int = SPECTATOR_TURN_SECONDS) -> None:
    deadline, sooner = table.match.deadline, timers.after(seconds)
    if deadline and (sooner < deadline or table.match.open_ended) and only_computers_write(table):
        cut_short(table, sooner)


def leave_at_least(table: Table, seconds: int) -> None:
    """Put the deadline off if need be, for somebody who has only now got their cards."""
    match = table.match
    if match.deadline and not match.daily_at and not match.open_ended:
        least = match.pace.deadline(timezone.now(), at_least=seconds)
        if least > match.deadline:
            move_deadline(table, least)


def excuse_seats_without_prompt(table: Table) -> None:
    unprompted = presenter().seats_without_prompt(table)
    for seat in table.owing:
        if seat.pk in unprompted:
            table.update_seat(seat, excused_phase=table.match.phase)


def wake_computer(table: Table, seat: Seat) -> None:
    # Drawn without a look at the seat's cards, so that the delay gives nothing away.
    delay = chance.secure.uniform(*COMPUTER_DELAY_SECONDS)
    if table.match.guided:
        delay = GUIDED_COMPUTER_DELAY_SECONDS
    timers.set_phase_timer(table, "computer", timers.after(delay), seat=seat.number)
    if table.side_moves(seat):
        due_at = timers.after(delay - SIDE_MOVE_LEAD_SECONDS)
        timers.set_phase_timer(table, "side_move", due_at, seat=seat.number)


def _plan_second_looks(table: Table) -> None:
    match = table.match
    assert match.deadline is not None
    left = (match.deadline - timezone.now()).total_seconds()
    seconds = match.turn_seconds if match.open_ended else left
    for seat in table.seats:
        if not seat.by_person and table.side_moves(seat):
            due_at = timers.after(seconds * chance.secure.uniform(*SECOND_LOOK_WINDOW))
            timers.set_phase_timer(
                table, "side_move", match.pace.after_quiet(due_at), seat=seat.number
            )


def _deadline(table: Table) -> datetime:
    match = table.match
    if match.daily_at:
        return match.pace.deadline(timezone.now())
    if match.open_ended:
        return _idle_limit(match)
    if only_computers_write(table):
        return timers.after(min(SPECTATOR_TURN_SECONDS, match.turn_seconds))
    return match.pace.deadline(timezone.now(), at_least=match.seconds_left)


def _set_deadline(table: Table, deadline: datetime, *, final: bool = False) -> None:
    table.update(deadline=deadline, seconds_left=None)
    timers.set_phase_timer(table, "deadline", deadline, final=final)
    if table.match.guided:
        return  # Somebody who has wandered off is not nagged.
    if table.match.open_ended:
        timers.set_phase_timer(table, "warning", deadline - timedelta(seconds=IDLE_WARNING_SECONDS))
        return
    reminder = table.match.pace.reminder(timezone.now(), deadline)
    if reminder and table.owing and not _warnings.rows(table.match.pk, table.match.phase):
        timers.set_phase_timer(table, "warning", reminder)


def check_delivery(table: Table, timer: Timer) -> None:
    checks = timer.data["checks"]
    if not presenter().prompts_undelivered(table):
        start(table)
    elif checks * DELIVERY_CHECK_SECONDS >= DELIVERY_LIMIT_SECONDS:
        start(table, gave_up_waiting=True)
    else:
        due_at = timers.after(DELIVERY_CHECK_SECONDS)
        timers.set_phase_timer(table, "delivery", due_at, checks=checks + 1)
        if table.match.seconds_left is None and not table.match.slow:
            # The others' countdowns are running out, although the turn has not begun.
            table.update(seconds_left=table.match.turn_seconds)
            presenter().table_changed(table)


def warn_of_deadline(table: Table, timer: Timer) -> None:
    if table.match.open_ended:
        table.announce("idle")
        return
    table.add_to_timeline("warning", public=True)
    presenter().time_is_short(table, table.owing)
