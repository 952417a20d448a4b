"""A room's time zone and quiet hours, and what a change of them means for its matches."""

from zoneinfo import ZoneInfo

from django.utils import timezone

from gamecore.actions.community import rooms
from gamecore.actions.gathering import room_defaults, series, starts
from gamecore.actions.turns import clock
from gamecore.db.transaction import save_fields, writing
from gamecore.models import LIVE, Match, Room
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing.pace import WAKING_TIME, QuietHours
from gamecore.timing.zones import zone_label


def set_zone(room: Room, zone: ZoneInfo) -> None:
    """Starts and running turns keep their moment. Later fixed times follow the new clock.

    A sheet whose start is now in quiet hours says so, and is posted again to be seen.
    """
    former = room.zone
    with writing():
        _save(room, time_zone=zone.key)
        for table in rooms.live_tables(room):
            series.count_from_this_week(table.match, former)
            if series.start_in_quiet_hours(table.match):
                presenter().show_again(table)


def set_quiet_hours(room: Room, quiet: QuietHours | None) -> None:
    if quiet:
        for match in room.matches.filter(status__in=LIVE).defer("state"):
            fixed = list(match.pace.daily_at)
            fixed += [start.astimezone(room.zone).time() for start in series.coming_starts(match)]
            for time in fixed:
                if time in quiet:
                    shown = f"{time:%H:%M} {zone_label(room.zone)}"
                    raise Refusal("quiet_hours_clash", code=match.code, time=shown)
    with writing():
        if quiet:
            room_defaults.fix_zone(room)
        _save(room, quiet_from=quiet and quiet.start, quiet_until=quiet and quiet.end)


def _save(room: Room, **fields: object) -> None:
    with writing():
        save_fields(room, **fields)
        for table in rooms.live_tables(room):
            _keep_out_of_quiet_hours(table)


def _keep_out_of_quiet_hours(table: Table) -> None:
    match, pace = table.match, table.match.pace
    if match.starts_at and match.status == Match.Status.LOBBY:
        starts.set_timers(table)
    elif match.slow and match.deadline and match.deadline > timezone.now():
        deadline = match.deadline
        if pace.is_quiet(deadline):
            deadline = pace.after_quiet(deadline) + WAKING_TIME
        clock.move_deadline(table, deadline)  # Even to the same moment, for its reminder.
    # Any deadline that is still in quiet hours by now is the end of a moderator's overtime.
    for timer in match.timers.filter(kind__in=("last_day", "draw", "deadline", "break_limit")):
        if match.slow and pace.is_quiet(timer.due_at):
            due_at = pace.after_quiet(timer.due_at) + WAKING_TIME
            save_fields(timer, due_at=due_at, queued_until=None)
    presenter().table_changed(table)
