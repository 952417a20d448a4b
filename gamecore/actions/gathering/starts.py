"""A scheduled match's timers: ask players to confirm, begin, repeat weekly, and end on time."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from gamecore.actions import timers
from gamecore.actions.gathering import lobby, series, topics
from gamecore.actions.turns import endings, play
from gamecore.db.transaction import save_fields
from gamecore.games import length_for
from gamecore.models import AwaitedConfirmation, Match, Player, Timer
from gamecore.presenter import PrivateNotice, presenter
from gamecore.queries import maintenance
from gamecore.refusal import Refusal
from gamecore.rules.base import IllegalMove
from gamecore.table import Table
from gamecore.timing import forecast
from gamecore.timing.pace import SLOW_SECONDS, Pace

QUICK_CONFIRMATION = timedelta(minutes=30)
SLOW_CONFIRMATION = timedelta(hours=3)
# People who met for a quick match have gone home after this.
TOO_LATE = timedelta(hours=1)
MOST_IDLE_WEEKS = 3
# A start that waits for another match looks again this often.
BUSY_RECHECK_SECONDS = 30
# Being called off for these says nothing about whether people still want to play.
_NOT_THEIR_FAULT = ("missed", "topic_busy")
PAUSED_RECHECK_SECONDS = 3600
# People who have confirmed get this long to come back after maintenance.
_AFTER_MAINTENANCE = timedelta(minutes=2)


def confirmation_time(match: Match) -> timedelta:
    return SLOW_CONFIRMATION if match.slow else QUICK_CONFIRMATION


def start_of(match: Match) -> datetime:
    assert match.starts_at is not None
    return match.starts_at


def unconfirmed(match: Match) -> set[int]:
    """The ids of the seats whose person has yet to confirm."""
    awaited = AwaitedConfirmation.objects.filter(seat__match=match)
    return set(awaited.values_list("seat_id", flat=True))


def await_start(table: Table) -> None:
    """For a newly scheduled match. If the start is near, signing up is confirmation enough."""
    if start_of(table.match) - confirmation_time(table.match) <= timezone.now():
        save_fields(table.match.schedule, confirming=True)
    set_timers(table)


def set_timers(table: Table) -> None:
    match, starts_at = table.match, start_of(table.match)
    timers.cancel(table, "confirmation", "start")
    timers.set_timer(table, "start", starts_at)
    if not match.schedule.confirming:
        usual = starts_at - confirmation_time(match)
        waking = _pace_with_quiet_hours(match).waking_moment(usual, timezone.now(), starts_at)
        timers.set_timer(table, "confirmation", waking or usual)


def begin_now(table: Table, player: Player) -> None:
    """The host does not wait for the set time, and takes everybody who has signed up."""
    require_may_begin_now(table, player)
    _begin(table)


def require_may_begin_now(table: Table, player: Player) -> None:
    table.require(Match.Status.LOBBY)
    if player.pk != table.match.host_id:
        raise Refusal("host_only")
    if not table.match.slow:
        maintenance.require_off()
    if not table.people:
        raise Refusal("nobody_seated")
    missing = table.rules.min_seats - len(table.seats)
    if missing > 0 and not table.match.schedule.fill:
        raise Refusal("too_few", missing=missing, least=table.rules.min_seats)
    topics.lock_rivals(table)
    topics.require_free(table.match)


def put_off_or_call_off(table: Table, since: datetime) -> None:
    """Nobody could confirm since then: put the start off, or give up one that is long past."""
    match, now = table.match, timezone.now()
    if match.status != Match.Status.LOBBY:
        return
    starts_at, schedule = start_of(match), match.schedule
    if starts_at <= now and maintenance.holds(match):
        return  # `release` gives it a new time.
    owed = min(now - since, confirmation_time(match))
    all_in = schedule.confirming and not unconfirmed(match)
    if starts_at >= now + owed or (all_in and starts_at > now):
        return
    if now - starts_at > TOO_LATE and not match.slow:
        _call_off(table, "missed")
        return
    later = now + owed
    if match.slow and match.pace.is_quiet(later):
        later = match.pace.after_quiet(later) + owed
    if schedule.ends_on:
        zone = match.room.zone
        schedule.ends_on += later.astimezone(zone).date() - starts_at.astimezone(zone).date()
        schedule.save(update_fields=["ends_on"])
    table.update(starts_at=later)
    set_timers(table)
    table.announce("start_put_off")
    if schedule.confirming:
        tell_everyone(table, "start_put_off")
    presenter().table_changed(table)


def release(table: Table) -> None:
    """Give a start that maintenance has held a new time. After a long wait, all are asked anew."""
    match, now = table.match, timezone.now()
    # A held start has no timer, and is in the future again if the clock has stepped back.
    if start_of(match) > now and match.timers.filter(kind="start").exists():
        return
    if match.schedule.confirming and now - start_of(match) <= TOO_LATE:
        table.update(starts_at=now + _AFTER_MAINTENANCE)
    else:
        AwaitedConfirmation.objects.filter(seat__match=match).delete()
        save_fields(match.schedule, confirming=False)
        later = _pace_with_quiet_hours(match).after_quiet(now)
        table.update(starts_at=later + confirmation_time(match))
    set_timers(table)
    table.announce("maintenance_over")
    tell_everyone(table, "maintenance_over")
    presenter().table_changed(table)


def tell_called_off(table: Table, why: str) -> None:
    table.announce("start_called_off", why=why)
    tell_everyone(table, "start_called_off", why=why)


def tell_everyone(table: Table, kind: PrivateNotice, **data: Any) -> None:
    """Tell those who have signed up, as players or as the moderator."""
    for player in (*(seat.player for seat in table.people), table.match.moderator):
        table.tell(player, kind, **data)


def ask_to_confirm(table: Table, timer: Timer) -> None:
    match = table.match
    if match.status != Match.Status.LOBBY:
        return
    # A late timer must not cost people their time to answer.
    if timezone.now() >= start_of(match):
        put_off_or_call_off(table, start_of(match) - confirmation_time(match))
        return
    save_fields(table.match.schedule, confirming=True)
    AwaitedConfirmation.objects.bulk_create(AwaitedConfirmation(seat=seat) for seat in table.people)
    table.announce("confirm")
    tell_everyone(table, "confirm")
    presenter().table_changed(table)


def start_is_due(table: Table, timer: Timer) -> None:
    match = table.match
    if match.status != Match.Status.LOBBY:
        return
    if maintenance.holds(match):
        table.announce("maintenance")
        tell_everyone(table, "maintenance")
        return
    waiting = timer.data.get("waiting", False)
    due_at = timer.due_at if waiting else start_of(match)
    if not match.schedule.confirming or timezone.now() - due_at > TOO_LATE:
        put_off_or_call_off(table, start_of(match) - confirmation_time(match))
        return
    topics.lock_rivals(table)
    if other := topics.match_in_the_way(match):
        _wait_for(table, other, announced=waiting)
        return
    awaited = unconfirmed(match)
    absent = [seat for seat in table.people if seat.pk in awaited]
    too_few = len(table.seats) - len(absent) < table.rules.min_seats
    if not match.room.reachable:
        _call_off(table, "no_room")
    elif len(absent) == len(table.people) or (too_few and not match.schedule.fill):
        _call_off(table, "too_few")
    else:
        for seat in absent:
            table.tell(seat.player, "not_confirmed")
            table.remove_seat(seat)
        _begin(table)


def end_as_it_stands(table: Table, timer: Timer) -> None:
    move = length_for(table.match.game).final_move
    if table.match.status == Match.Status.PAUSED:
        timers.set_timer(table, "last_day", timers.after(PAUSED_RECHECK_SECONDS))
    elif move:
        table.announce("last_day")
        play.advance(table, move, play.Source.HOST)


def _pace_with_quiet_hours(match: Match) -> Pace:
    """Quiet hours hold before any match, however quick its turns are."""
    return replace(match.pace, seconds=SLOW_SECONDS)


def _wait_for(table: Table, other: Match, *, announced: bool) -> None:
    """The set time stays as it is, so the wait has an end."""
    limit = start_of(table.match) + TOO_LATE
    if timezone.now() >= limit:
        _call_off(table, "topic_busy")
        return
    timers.set_timer(table, "start", min(timers.after(BUSY_RECHECK_SECONDS), limit), waiting=True)
    if not announced:
        table.announce("start_put_off", behind=other.code)
        tell_everyone(table, "start_put_off", behind=other.code)


def _begin(table: Table) -> None:
    match, rules = table.match, table.rules
    timers.cancel(table, "confirmation", "start")
    series_host = match.host
    if match.host_id not in (match.moderator_id, *(seat.player_id for seat in table.people)):
        table.change_host(table.people[0].player)
    if len(table.seats) < rules.min_seats:
        lobby.seat_computers(table, rules.best_seats - len(table.people))
    chosen = (match.preset, match.options)
    try:
        rules.start(len(table.seats), match.options)
    except IllegalMove:
        # The options do not suit the number who came, and nobody is there to change them.
        preset = rules.default_preset
        table.update(preset=preset, options={**match.options, **rules.presets[preset]})
        table.announce("preset_replaced")
    _fit_to_last_day(table)
    play.begin(table)
    _repeat(table, series_host, *chosen, idle_weeks=0)


def _fit_to_last_day(table: Table) -> None:
    match, length = table.match, length_for(table.match.game)
    if match.schedule.ends_on is None:
        return
    end = forecast.end_of_day(match.schedule.ends_on, match.room.zone)
    turns = max(1, forecast.turns_between(match.pace, timezone.now(), end))
    table.update(options=length.limited_to(turns, match.options))
    if length.final_move:
        timers.set_timer(table, "last_day", forecast.last_waking_moment(match.pace, end))


def _call_off(table: Table, why: str) -> None:
    match = table.match
    tell_called_off(table, why)
    endings.abandon(table, why)
    idle_weeks = match.schedule.idle_weeks + (why not in _NOT_THEIR_FAULT)
    _repeat(table, match.host, match.preset, match.options, idle_weeks=idle_weeks)


def _repeat(
    table: Table, host: Player | None, preset: str, options: dict[str, Any], *, idle_weeks: int
) -> None:
    if not table.match.schedule.weekly:
        return
    if idle_weeks >= MOST_IDLE_WEEKS:
        table.announce("series_over", weeks=idle_weeks)
    else:
        await_start(series.open_next(table.match, host, preset, options, idle_weeks=idle_weeks))
