"""Lengths and points of time, in words."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils import timezone
from markupsafe import Markup

from gamecore.timing.zones import zone_label
from telegrambot.text.catalogue import N_, _, ngettext
from telegrambot.text.joining import in_a_line

_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def duration(seconds: int) -> Markup:
    """The two largest units, as in "1 min 30 s"."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = [
        days and ngettext("{count} day", "{count} days", days),
        hours and _("{count} h", count=hours),
        minutes and not days and _("{count} min", count=minutes),
        seconds and not (days or hours) and _("{count} s", count=seconds),
    ]
    return in_a_line(*(part for part in parts if part)) or _("{count} s", count=0)


def moment(when: datetime, zone: ZoneInfo) -> Markup:
    """Date, weekday and 24-hour time in a room's zone, and that zone's name."""
    return with_zone(local_moment(when, zone), zone)


def with_zone(times: str, zone: ZoneInfo) -> Markup:
    return Markup("{} ({})").format(times, zone_label(zone))


def local_moment(when: datetime, zone: ZoneInfo) -> Markup:
    """As `moment`, for a button under a text that names the zone."""
    local = when.astimezone(zone)
    return _(
        "{weekday} {year}-{month:02}-{day:02} {time}",
        weekday=_(_WEEKDAYS[local.weekday()]),
        year=local.year,
        month=local.month,
        day=local.day,
        time=f"{local:%H:%M}",
    )


def countdown(when: datetime, zone: ZoneInfo) -> Markup:
    """Telegram keeps this current by itself ("in 2 minutes"); an old client shows a clock time."""
    local = when.astimezone(zone)
    near = (when - timezone.now()).total_seconds() < 3600
    fallback = with_zone(f"{local:%H:%M:%S}", zone) if near else moment(when, zone)
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(
        int(when.timestamp()), fallback
    )
