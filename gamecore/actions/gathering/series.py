"""A weekly series: when its next match is, and that match's sheet."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone

from gamecore.actions.gathering import lobby, room_defaults
from gamecore.db.transaction import save_fields
from gamecore.models import Match, Player, Schedule
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import Pace, same_time_next_week


def usual_start(match: Match) -> datetime:
    """When this week's match would begin if it had not been moved on its own."""
    usual = match.schedule.moved_from or match.starts_at
    assert usual is not None
    return usual


def usual_pace(match: Match) -> Pace:
    """The series' pace, whatever has been chosen for this week alone."""
    if usual := match.schedule.usual_pace:
        daily_at = tuple(map(time.fromisoformat, usual["daily_at"]))
        return replace(match.pace, seconds=usual["seconds"], daily_at=daily_at)
    return match.pace


def usual_last_day(match: Match) -> date | None:
    """A slow series keeps its last day through a week that is played quickly."""
    kept = match.schedule.usual_pace.get("ends_on")
    return date.fromisoformat(kept) if kept and not match.slow else match.schedule.ends_on


def pace_to_return_to(match: Match) -> dict[str, Any]:
    """For `Schedule.usual_pace`."""
    last_day = usual_last_day(match)
    own = {"seconds": match.turn_seconds, "daily_at": match.daily_at}
    return (match.schedule.usual_pace or own) | {"ends_on": last_day and last_day.isoformat()}


def next_pace(match: Match) -> Pace:
    return room_defaults.pace_after(match, usual_pace(match))


def next_start(match: Match) -> datetime:
    """The series' start after this one. Weeks that have passed are skipped."""
    usual = usual_start(match)
    after = max(timezone.now(), usual, match.starts_at or usual)
    return same_time_next_week(match.schedule.named_at, match.room.zone, after)


def coming_starts(match: Match) -> list[datetime]:
    """A sheet's start and, if that is not the usual time, its series' next one."""
    if match.starts_at is None or match.status != Match.Status.LOBBY:
        return []
    unusual = hasattr(match, "schedule") and match.schedule.weekly and match.schedule.moved_from
    return [match.starts_at, next_start(match)] if unusual else [match.starts_at]


def start_in_quiet_hours(match: Match) -> datetime | None:
    return next(filter(match.pace.is_quiet, coming_starts(match)), None)


def count_from_this_week(match: Match, zone: ZoneInfo) -> None:
    """For a room that leaves this zone. The new one's clocks may have changed since week one."""
    if coming_starts(match) and hasattr(match, "schedule") and match.schedule.weekly:
        usual = usual_start(match)
        latest = same_time_next_week(match.schedule.named_at, zone, usual - timedelta(weeks=1))
        if latest <= usual:
            save_fields(match.schedule, named_at=latest)


def open_next(
    match: Match, host: Player | None, preset: str, options: dict[str, Any], *, idle_weeks: int
) -> Table:
    """The caller sets the new sheet's timers."""
    schedule, zone, starts_at = match.schedule, match.room.zone, next_start(match)
    shift = starts_at.astimezone(zone).date() - usual_start(match).astimezone(zone).date()
    try:
        if host:
            lobby.require_not_banned(host)
    except Refusal:
        host = None
    following = lobby.open_lobby(
        match.room,
        host,
        match.game,
        topic_id=match.thread_id,
        pace=next_pace(match),
        preset=preset,
        options=room_defaults.options_after(match, preset, options),
        starts_at=starts_at,
        repeat=True,
    )
    following.update(level=match.level)
    last_day = usual_last_day(match)
    Schedule.objects.create(
        match=following.match,
        fill=schedule.fill,
        ends_on=last_day + shift if last_day and following.match.slow else None,
        named_at=schedule.named_at,
        weekly=True,
        idle_weeks=idle_weeks,
    )
    return following
