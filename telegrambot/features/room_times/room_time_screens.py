"""The menus for a room's time zone and quiet hours."""

from zoneinfo import ZoneInfo

from django.utils import timezone

from gamecore.refusal import Refusal
from gamecore.timing.pace import QuietHours
from gamecore.timing.zones import stored_zone, zone_label
from telegrambot.refusals import explain
from telegrambot.text import N_, _, blocks, bold, lines, with_zone
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, tap

screens = Screens()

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
    """The likeliest zone comes first. Each button shows the time that it is there."""

    def button(key: str, *, guess: bool = False) -> Button:
        name = _(ZONES[key]) if key in ZONES else zone_label(key)
        clock = f" {timezone.localtime(timezone=stored_zone(key)):%H:%M}"
        return tap(name + clock, *verb, key, style="primary" if guess else None)

    others = [button(key) for key in (*ZONES, "UTC") if key != first.key]
    return [[button(first.key, guess=True)], *map(list, in_rows(others, 2))]


def zone_advice() -> str:
    return _("For another place, reply to this message with a city, or an offset such as UTC+2.")


@screens.add("zone_menu")
def zone_menu(scene: Scene) -> Screen:
    zone = scene.room.zone
    if scene.room.time_zone:
        clock = f"{timezone.localtime(timezone=zone):%H:%M}"
        state = _(
            "Times here are in {zone}, where it is {time}.", zone=zone_label(zone), time=clock
        )
    else:
        state = _("None is chosen yet, so I assume {zone}.", zone=zone_label(zone))
    return Screen(
        blocks(lines(bold(_("🌏 Time zone")), state), zone_advice()),
        [*zone_buttons(zone, "set_zone"), [tap(_("‹ Back"), "settings")]],
        silent=True,
    )


def quiet_arguments(quiet: QuietHours) -> list[str]:
    return [f"{quiet.start:%H.%M}", f"{quiet.end:%H.%M}"]


@screens.add("quiet_menu")
def quiet_menu(scene: Scene) -> Screen:
    """After a reply that was not understood, `could_mean` lists its readings, if it has any."""
    could_mean = scene.params.get("could_mean")
    if could_mean:
        choices = [tap("–".join(ends).replace(".", ":"), "set_quiet", *ends) for ends in could_mean]
        return Screen(
            lines(bold(_("🌙 Quiet hours")), _("Which hours do you mean?")),
            [*in_rows(choices, 2), [tap(_("‹ Back"), "quiet")]],
            silent=True,
        )
    quiet = scene.room.quiet_hours
    span = quiet and f"{quiet.start:%H:%M}–{quiet.end:%H:%M}"

    def button(start: int, end: int) -> Button:
        label = f"{start:02}:00–{end:02}:00"
        return tap(f"✓ {label}" if label == span else label, "set_quiet", start, end)

    state = with_zone(span, scene.room.zone) if span else _("There are no quiet hours.")
    return Screen(
        blocks(
            None if could_mean is None else explain(Refusal("time.unreadable_hours")),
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
