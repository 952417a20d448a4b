"""How fast a match goes: when a turn ends, when to warn of it, and when to keep quiet.

Moments come in with any time zone and go out in UTC, where arithmetic ignores daylight saving.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from gamecore.timing.durations import DAY, HOUR, MINUTE
from gamecore.timing.errors import Code, TimeError

MIN_SECONDS = 15
MAX_SECONDS = 7 * DAY
SLOW_SECONDS = HOUR
MIN_WRITING_SECONDS = 30 * MINUTE
MAX_DAILY_TIMES = 4
MAX_QUIET_HOURS = 16
# How long after quiet hours a deadline waits, so that people can wake up and write.
WAKING_TIME = timedelta(hours=1)

_UTC_ZONE = ZoneInfo("UTC")
# A turn of at least this length is warned this long before its end.
_LEADS = (
    (2 * DAY, 6 * HOUR),
    (12 * HOUR, 2 * HOUR),
    (3 * HOUR, 30 * MINUTE),
    (HOUR, 15 * MINUTE),
    (20 * MINUTE, 5 * MINUTE),
    (5 * MINUTE, MINUTE),
    (2 * MINUTE, 30),
    (MINUTE, 20),
    (30, 10),
)
# The least that a reminder moved by quiet hours stays from the turn's ends and from bedtime.
_REMINDER_MARGIN = timedelta(minutes=15)


@dataclass(frozen=True)
class QuietHours:
    """Local times from `start` up to but not including `end`, which may be on the next day."""

    start: time
    end: time

    def __post_init__(self) -> None:
        span = datetime.combine(date.min, self.end) - datetime.combine(date.min, self.start)
        if not 0 < span.total_seconds() % DAY <= MAX_QUIET_HOURS * HOUR:
            raise TimeError(Code.BAD_QUIET_HOURS, hours=MAX_QUIET_HOURS)

    def __contains__(self, clock: time) -> bool:
        if self.start < self.end:
            return self.start <= clock < self.end
        return clock >= self.start or clock < self.end


@dataclass(frozen=True)
class Pace:
    """Turns of `seconds` each or, if `daily_at` is given, turns that end at those local times."""

    seconds: int
    daily_at: tuple[time, ...] = ()
    zone: ZoneInfo = _UTC_ZONE
    quiet: QuietHours | None = None

    def __post_init__(self) -> None:
        if not self.daily_at and self.seconds < MIN_SECONDS:
            raise TimeError(Code.TURN_TOO_SHORT, seconds=MIN_SECONDS)
        if self.seconds > MAX_SECONDS:
            raise TimeError(Code.TURN_TOO_LONG, days=MAX_SECONDS // DAY)
        if len(self.daily_at) > MAX_DAILY_TIMES:
            raise TimeError(Code.TOO_MANY_TIMES, limit=MAX_DAILY_TIMES)

    def require_waking_times(self) -> None:
        """For a pace that is being chosen. One that is in use copes with any quiet hours."""
        for clock in self.daily_at:
            if self.quiet and clock in self.quiet:
                raise TimeError(Code.IN_QUIET_HOURS, time=clock, zone=self.zone)

    @property
    def slow(self) -> bool:
        return bool(self.daily_at) or self.seconds >= SLOW_SECONDS

    def is_quiet(self, moment: datetime) -> bool:
        return self.quiet is not None and moment.astimezone(self.zone).time() in self.quiet

    def after_quiet(self, moment: datetime) -> datetime:
        """The moment itself, or the end of the quiet hours that it falls in.

        A quick match waits for no morning: its players are awake and at the table.
        """
        moment = moment.astimezone(UTC)
        if self.quiet is None or not self.slow or not self.is_quiet(moment):
            return moment
        ends = self._around(moment, self.quiet.end) + self._around(moment, self.quiet.end, fold=1)
        return min(end for end in ends if end > moment and not self.is_quiet(end))

    def deadline(self, start: datetime, at_least: int | None = None) -> datetime:
        """When a turn that begins at `start` ends.

        `at_least` replaces a plain length. With fixed times it is the time to write that the
        chosen one must leave. A fixed time that daylight saving repeats counts the first time,
        and one that it skips comes as much later as the clocks jumped.
        """
        start = start.astimezone(UTC)
        if self.daily_at:
            writing = MIN_WRITING_SECONDS if at_least is None else max(at_least, 1)
            earliest = start + timedelta(seconds=writing)
            times = (due for clock in self.daily_at for due in self._around(earliest, clock))
            return self.after_quiet(min(due for due in times if due >= earliest))
        due = start + timedelta(seconds=at_least or self.seconds)
        if self.slow:
            for moment in (due, due - WAKING_TIME):
                if self.is_quiet(moment):
                    return self.after_quiet(moment) + WAKING_TIME
        return due

    def reminder(self, start: datetime, deadline: datetime) -> datetime | None:
        """When to warn of the deadline, or None if the turn has no good moment for it."""
        start, deadline = start.astimezone(UTC), deadline.astimezone(UTC)
        length = (deadline - start).total_seconds()
        lead = next((lead for shortest, lead in _LEADS if length >= shortest), None)
        if lead is None:
            return None
        moment = deadline - timedelta(seconds=lead)
        return self.waking_moment(moment, start, deadline) if self.slow else moment

    def waking_moment(
        self, moment: datetime, start: datetime, deadline: datetime
    ) -> datetime | None:
        """The moment or, if it is in quiet hours, one next to them that suits the same wait."""
        if self.quiet is None or not self.is_quiet(moment):
            return moment
        morning = self.after_quiet(moment)
        if morning <= deadline - _REMINDER_MARGIN:
            return morning
        bedtime = max(begin for begin in self._around(moment, self.quiet.start) if begin <= morning)
        evening = bedtime - _REMINDER_MARGIN
        fits = start + _REMINDER_MARGIN <= evening < deadline and not self.is_quiet(evening)
        return evening if fits else None

    def _around(self, moment: datetime, clock: time, fold: int = 0) -> list[datetime]:
        """The local time `clock` on each of the days around a moment."""
        today = moment.astimezone(self.zone).date()
        days = (today + timedelta(days=offset) for offset in range(-1, 3))
        return [_in_utc(day, clock.replace(fold=fold), self.zone) for day in days]


def same_time_next_week(moment: datetime, zone: ZoneInfo, after: datetime) -> datetime:
    """The first weekly repeat of `moment`, by the local clock, that is later than `after`.

    Missed weeks are passed over. A repeat that daylight saving skips comes late that week, so
    pass the first moment of a series rather than its latest repeat.
    """
    local = moment.astimezone(zone)
    clock = local.time().replace(fold=0)
    weeks = max(1, (after - moment).days // 7)
    while (repeat := _in_utc(local.date() + timedelta(weeks=weeks), clock, zone)) <= after:
        weeks += 1
    return repeat


def _in_utc(day: date, clock: time, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, clock, zone).astimezone(UTC)
