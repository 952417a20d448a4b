"""A room's time zone and quiet hours, and why a typed time was refused."""

from datetime import date, time
from zoneinfo import ZoneInfo

from django.utils import timezone

from gamecore.refusal import Refusal
from gamecore.timing.errors import Code, TimeError
from telegrambot.screens.base import Button, Scene, Screen, in_rows, screen, tap
from telegrambot.screens.refusals import reasons
from telegrambot.text import N_, _, blocks, bold, lines

ZONES = {
    "Asia/Seoul": N_("Seoul"),
    "Asia/Tokyo": N_("Tokyo"),
    "Asia/Singapore": N_("Singapore"),
    "Asia/Kolkata": N_("India"),
    "Australia/Sydney": N_("Sydney"),
    "Europe/London": N_("London"),
    "Europe/Berlin": N_("Berlin"),
    "America/New_York": N_("New York"),
    "America/Chicago": N_("Chicago"),
    "America/Denver": N_("Denver"),
    "America/Los_Angeles": N_("Los Angeles"),
}
QUIET_HOURS = ((22, 7), (23, 7), (23, 8), (0, 7), (0, 8), (1, 9))


def zone_buttons(first: ZoneInfo, *verb: str) -> list[list[Button]]:
    """The best guess, and then other zones, each with the time that it is there."""

    def button(key: str, *, guess: bool = False) -> Button:
        name = _(ZONES[key]) if key in ZONES else key
        clock = f" {timezone.localtime(timezone=ZoneInfo(key)):%H:%M}"
        return tap(name + clock, *verb, key, style="primary" if guess else None)

    others = [button(key) for key in (*ZONES, "UTC") if key != first.key]
    return [[button(first.key, guess=True)], *map(list, in_rows(others, 2))]


def zone_advice() -> str:
    return _("For another place, reply to this message with a city, or an offset such as UTC+2.")


@screen("zone_menu")
def zone_menu(scene: Scene) -> Screen:
    zone = scene.room.zone
    if scene.room.time_zone:
        clock = f"{timezone.localtime(timezone=zone):%H:%M}"
        state = _("Times here are in {zone}, where it is {time}.", zone=zone.key, time=clock)
    else:
        state = _("None is chosen yet, so I assume {zone}.", zone=zone.key)
    return Screen(
        blocks(lines(bold(_("🌏 Time zone")), state), zone_advice()),
        [*zone_buttons(zone, "set_zone"), [tap(_("‹ Back"), "settings")]],
        silent=True,
    )


@screen("quiet_menu")
def quiet_menu(scene: Scene) -> Screen:
    quiet = scene.room.quiet_hours
    span = quiet and f"{quiet.start:%H:%M}–{quiet.end:%H:%M}"

    def button(start: int, end: int) -> Button:
        label = f"{start:02}:00–{end:02}:00"
        return tap(f"✓ {label}" if label == span else label, "set_quiet", start, end)

    state = f"{span} ({scene.room.zone.key})" if quiet else _("There are no quiet hours.")
    return Screen(
        blocks(
            lines(bold(_("🌙 Quiet hours")), state),
            _(
                "During them none of my messages rings, no slow turn ends, and no match can be "
                "scheduled. You can still play a quick match if you are up."
            ),
            _("For other hours, reply to this message, as in 23:30-07:00."),
        ),
        [
            *in_rows([button(*hours) for hours in QUIET_HOURS], 2),
            [tap(_("No quiet hours"), "no_quiet") if quiet else None, tap(_("‹ Back"), "settings")],
        ],
        silent=True,
    )


def refusal_for(error: TimeError) -> Refusal:
    details = {name: _shown(value) for name, value in error.params.items()}
    if error.code is Code.AMBIGUOUS and error.choices:
        details["times"] = ", ".join(f"{choice:%Y-%m-%d}" for choice in error.choices)
    details.setdefault("times", "")
    return Refusal(f"time.{error.code}", **details)


def _shown(value: object) -> object:
    if isinstance(value, tuple):
        return ", ".join(str(_shown(item)) for item in value)
    if isinstance(value, time):
        return f"{value:%H:%M}"
    return value.isoformat() if isinstance(value, date) else value


reasons(
    "time.",
    unreadable=N_("I could not read that time. Try tomorrow 9pm, fri 21:00 or in 2h."),
    unreadable_pace=N_("I could not read that pace. Try 3m, 12h, 1d or daily 21:00."),
    unreadable_day=N_("I could not read that day. Try sunday, Jan 8 or in 7 days."),
    unreadable_hours=N_("I could not read those hours. Try 23:00-08:00 or 11pm to 8am."),
    too_long=N_("That is too long. The limit is {limit} characters."),
    past=N_("That time has already passed."),
    too_far=N_("That is too far off. I plan up to {days} days ahead."),
    no_time=N_("Add a time of day, such as 21:00."),
    no_such_date=N_("The calendar has no such date. Check the day and the weekday."),
    skipped=N_("There is no {time} on {day}: the clocks skip it for daylight saving."),
    ambiguous=N_("That can be read in more than one way. Write it out in full: {times}"),
    too_many_times=N_("Notes can be collected at most {limit} times a day."),
    unknown_zone=N_("I do not know that place. Try a big city nearby, or an offset like UTC+2."),
    ambiguous_zone=N_("That is more than one time zone. Reply with one of these: {zones}"),
    turn_too_short=N_("A turn lasts from 15 seconds to 7 days."),
    turn_too_long=N_("A turn lasts from 15 seconds to 7 days."),
    in_quiet_hours=N_("{time} is in this group's quiet hours. Choose another time."),
    bad_quiet_hours=N_("Quiet hours need two different times, at most {hours} hours apart."),
)
reasons(
    no_fixed_times=N_(
        "In this game the moves come one after another, so give a limit for each, such as 6h."
    ),
    quiet_hours_clash=N_(
        "Match {code} is set for {time}, which would be in them. Move it, or wait until it is over."
    ),
)
