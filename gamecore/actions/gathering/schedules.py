"""Scheduling a match, and changing its schedule. The caller checks who may do so."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from django.utils import timezone

from gamecore.actions.gathering import lobby, room_defaults, series, starts
from gamecore.actions.turns import endings
from gamecore.db.transaction import save_fields, writing
from gamecore.games import length_for, rules_for
from gamecore.models import AwaitedConfirmation, Match, Player, Room, Schedule
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing import forecast
from gamecore.timing.days import MAX_DAYS_AHEAD
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.pace import Pace


def schedule(
    room: Room,
    host: Player | None,
    game: str,
    starts_at: datetime,
    *,
    topic_id: int = 0,
    pace: Pace | None = None,
    weekly: bool = False,
) -> Table:
    require_start(room, starts_at)
    if pace:
        require_pace(room, game, pace)
    preset = rules_for(game).scheduled_preset
    with writing():
        table = lobby.open_lobby(
            room, host, game, topic_id=topic_id, pace=pace, preset=preset, starts_at=starts_at
        )
        twins = room.matches.filter(
            status=Match.Status.LOBBY, game=game, topic_id=topic_id, starts_at=starts_at
        )
        if twin := twins.exclude(pk=table.match.pk).first():
            raise Refusal("already_scheduled", code=twin.code)
        Schedule.objects.create(match=table.match, named_at=starts_at, weekly=weekly)
        starts.await_start(table)
    return table


def require_start(room: Room, starts_at: datetime) -> None:
    now = timezone.now()
    if starts_at <= now:
        raise TimeError(Code.PAST)
    if starts_at > now + timedelta(days=MAX_DAYS_AHEAD):
        raise TimeError(Code.TOO_FAR, days=MAX_DAYS_AHEAD)
    clock = starts_at.astimezone(room.zone).time()
    if room.quiet_hours and clock in room.quiet_hours:
        raise TimeError(Code.IN_QUIET_HOURS, time=clock, zone=room.zone)


def require_pace(room: Room, game: str, pace: Pace) -> None:
    if pace.daily_at and not length_for(game).in_turns:
        raise Refusal("no_fixed_times")
    replace(pace, zone=room.zone, quiet=room.quiet_hours).require_waking_times()


def confirm(table: Table, player: Player) -> None:
    table.require(Match.Status.LOBBY)
    seat = table.seat_of(player)
    if seat is None:
        lobby.join(table, player)
    elif AwaitedConfirmation.objects.filter(seat=seat).delete()[0]:
        presenter().table_changed(table)


def move(table: Table, starts_at: datetime, *, this_week_only: bool = False) -> None:
    """Everybody stays signed up, and is asked afresh before the new time.

    A weekly series moves with its match, unless it is for `this_week_only`.
    """
    match, plan = table.match, _open_schedule(table)
    usual, once = series.usual_start(match), this_week_only and plan.weekly
    if starts_at == match.starts_at and (once or starts_at == usual):
        return
    require_move(table, starts_at)
    if once:
        _change(table, moved_from=None if starts_at == usual else usual)
    else:
        _change(table, named_at=starts_at, moved_from=None)
    if starts_at != match.starts_at:
        table.update(starts_at=starts_at)
        AwaitedConfirmation.objects.filter(seat__match=match).delete()
        _change(table, confirming=False)
        starts.set_timers(table)
    table.announce("start_moved")
    starts.tell_everyone(table, "start_moved")


def require_move(table: Table, starts_at: datetime) -> None:
    require_start(table.match.room, starts_at)
    _require_a_turn(table.match, starts_at, _open_schedule(table).ends_on)


def cancel(table: Table) -> None:
    """This ends a weekly series too."""
    _open_schedule(table)
    starts.tell_called_off(table, "cancelled")
    endings.abandon(table, "cancelled")


def skip_week(table: Table) -> None:
    """Call off this week's match and open the next one's sheet. It is not an idle week."""
    match, plan = table.match, _open_schedule(table)
    if not plan.weekly:
        raise Refusal("not_weekly")
    if series.next_start(match) > timezone.now() + timedelta(days=MAX_DAYS_AHEAD):
        raise TimeError(Code.TOO_FAR, days=MAX_DAYS_AHEAD)
    starts.tell_called_off(table, "skipped")
    endings.abandon(table, "cancelled")
    starts.await_start(
        series.open_next(match, match.host, match.preset, match.options, idle_weeks=plan.idle_weeks)
    )


def set_pace(table: Table, pace: Pace, *, this_week_only: bool = False) -> None:
    """A weekly series takes the pace too, unless it is for `this_week_only`."""
    match, plan = table.match, _open_schedule(table)
    require_pace(match.room, match.game, pace)
    usual, last_day = series.usual_pace(match), series.usual_last_day(match)
    once = this_week_only and plan.weekly
    differs = (pace.seconds, pace.daily_at) != (usual.seconds, usual.daily_at)
    _change(table, usual_pace=series.pace_to_return_to(match) if once and differs else {})
    daily_at = [f"{clock:%H:%M}" for clock in pace.daily_at]
    table.update(turn_seconds=pace.seconds, daily_at=daily_at, slow=pace.slow)
    if not once:
        room_defaults.overrule_length(table)
    set_last_day(table, last_day if pace.slow else None)
    starts.set_timers(table)


def set_last_day(table: Table, day: date | None) -> None:
    if day and not table.match.slow:
        raise Refusal("last_day_needs_slow")
    _require_a_turn(table.match, table.match.starts_at, day)
    _change(table, ends_on=day)


def set_fill(table: Table, *, fill: bool) -> None:
    _change(table, fill=fill)


def set_weekly(table: Table, *, weekly: bool) -> None:
    _change(table, weekly=weekly)


def _open_schedule(table: Table) -> Schedule:
    table.require(Match.Status.LOBBY)
    if table.match.starts_at is None:
        raise Refusal("not_scheduled")
    return table.match.schedule


def _change(table: Table, **fields: object) -> None:
    save_fields(_open_schedule(table), **fields)
    presenter().table_changed(table)


def _require_a_turn(match: Match, starts_at: datetime | None, last_day: date | None) -> None:
    if last_day and starts_at:
        end = forecast.end_of_day(last_day, match.room.zone)
        if not forecast.turns_between(match.pace, starts_at, end):
            raise Refusal("last_day_too_soon")
