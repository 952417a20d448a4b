"""Buttons for a day, an hour and a pace, which the planner and the sign-up sheet share."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta

from django.utils import timezone

from gamecore.games import length_for
from gamecore.models import Room
from gamecore.timing.days import MAX_DAYS_AHEAD
from gamecore.timing.durations import DAY, HOUR
from gamecore.timing.pace import Pace
from gamecore.timing.when import daily_pace
from telegrambot.text import N_, Markup, _, duration, listed
from telegrambot.ui import Button, Rows, in_rows
from telegrambot.ui.pace_arguments import pace_argument

MakeButton = Callable[[str, str, object], Button]
"""Makes a button from its label, the step that it takes, and the value that it carries."""

DAYS_A_PAGE = 12
_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
_TURN_LENGTHS = (6 * HOUR, 12 * HOUR, DAY, 2 * DAY)
_MOVE_LIMITS = (HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY)
_USUAL_COLLECTION = time(21)


def day_name(day: date) -> Markup:
    weekday = _(_WEEKDAYS[day.weekday()])
    return _(
        "{weekday} {year}-{month:02}-{day:02}",
        weekday=weekday,
        year=day.year,
        month=day.month,
        day=day.day,
    )


def day_buttons(room: Room, first: date, page: int, make: MakeButton, step: str) -> Rows:
    """A page of days from `first` on. The arrows' step is `step` with an s, as in "days"."""
    today = timezone.localdate(timezone=room.zone)
    near = {today: _("Today"), today + timedelta(days=1): _("Tomorrow")}
    pages = in_rows([first + timedelta(days=n) for n in range(MAX_DAYS_AHEAD)], DAYS_A_PAGE)
    page = min(page, len(pages) - 1)

    def label(day: date) -> Markup:
        weekday = _(_WEEKDAYS[day.weekday()])
        return near.get(day) or _("{weekday} {day}", weekday=weekday, day=f"{day.month}/{day.day}")

    return [
        *in_rows([make(label(day), step, day.toordinal()) for day in pages[page]], 3),
        [
            make(_("‹ Earlier"), f"{step}s", page - 1) if page else None,
            make(_("Later ›"), f"{step}s", page + 1) if page < len(pages) - 1 else None,
        ],
    ]


def hour_buttons(room: Room, day: date, make: MakeButton, *, half: bool) -> Rows:
    """The hours of a day at which a match could begin."""
    clocks = (time(hour, 30 if half else 0) for hour in range(24))
    buttons = [
        make(f"{clock:%H:%M}", "at", moment_argument(at))
        for clock in clocks
        if (at := possible_start(room, day, clock))
    ]
    other = (_("On the hour"), "day") if half else (_("Half past"), "half")
    return [*in_rows(buttons, 4), [make(*other, day.toordinal()), make(_("‹ Back"), "days", 0)]]


def possible_start(room: Room, day: date, clock: time) -> datetime | None:
    """None if that time has passed, is in quiet hours, or is skipped by daylight saving."""
    at = datetime.fromtimestamp(datetime.combine(day, clock, room.zone).timestamp(), room.zone)
    quiet = room.quiet_hours and clock in room.quiet_hours
    return at if at.time() == clock and at > timezone.now() and not quiet else None


def pace_buttons(
    room: Room, game: str, at: datetime, quick: Sequence[int], make: MakeButton
) -> Rows:
    in_turns = length_for(game).in_turns
    paces = [Pace(seconds) for seconds in (*quick, *(_TURN_LENGTHS if in_turns else _MOVE_LIMITS))]
    clocks = {at.astimezone(room.zone).time().replace(second=0, microsecond=0), _USUAL_COLLECTION}
    waking = [clock for clock in clocks if not (room.quiet_hours and clock in room.quiet_hours)]
    fixed = [daily_pace((clock,)) for clock in sorted(waking)] if in_turns else []

    def button(pace: Pace) -> Button:
        return make(pace_name(pace), "pace", pace_argument(pace))

    return [*in_rows(list(map(button, dict.fromkeys(paces))), 3), list(map(button, fixed))]


def pace_name(pace: Pace) -> Markup:
    if pace.daily_at:
        return _("📅 Daily at {times}", times=listed(f"{clock:%H:%M}" for clock in pace.daily_at))
    return Markup("🐢 " if pace.slow else "⚡ ") + duration(pace.seconds)


def pace_question(game: str) -> Markup:
    if length_for(game).in_turns:
        return _(
            "How long is a turn? ⚡ is played in one sitting, and the others over days. "
            "You can also reply, as in 8h or daily 9am, 9pm."
        )
    return _(
        "How long may one move take? ⚡ is played in one sitting, and 🐢 over days. "
        "Play goes on as soon as a move is made. You can also reply, as in 8h."
    )


def moment_argument(at: datetime) -> int:
    return int(at.timestamp()) // 60
