"""Reads times from typed text and from buttons. A bad one raises a `Refusal`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from gamecore.actions.gathering import schedules
from gamecore.models import Room
from gamecore.refusal import Refusal
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.pace import Pace
from gamecore.timing.when import parse_pace
from gamecore.timing.zones import zone_label
from telegrambot.handling.routes import number
from telegrambot.ui.pace_arguments import pace_of

_LAST_YEAR = 3000


@contextmanager
def refusing_bad_times(unreadable: str = "time.unreadable") -> Iterator[None]:
    try:
        yield
    except TimeError as error:
        if error.code is Code.UNREADABLE:
            raise Refusal(unreadable) from None
        raise refusal_for(error) from None


def typed_pace(room: Room, game: str, text: str, unreadable: str = "time.unreadable_pace") -> Pace:
    with refusing_bad_times(unreadable):
        pace = parse_pace(text)
        schedules.require_pace(room, game, pace)
    return pace


def unclear_pace(text: str) -> list[Pace] | None:
    """If buttons must settle a pace: what it could mean, which may be nothing. Otherwise None."""
    try:
        parse_pace(text)
    except TimeError as error:
        if error.code in (Code.UNREADABLE, Code.AMBIGUOUS, Code.NO_TIME):
            return [option for option in error.options if isinstance(option, Pace)]
    return None


def pace_from(argument: str) -> Pace:
    """The reverse of `pace_argument`."""
    if not argument.startswith("@"):
        return Pace(number(argument))
    if max(map(number, argument[1:].split(","))) >= 24 * 60:
        raise Refusal("unknown_button")
    return pace_of(argument)


def moment_from(argument: str) -> datetime:
    """A button carries a moment as minutes since 1970."""
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(minutes=number(argument))


def day_from(argument: str) -> date:
    """A button carries a day as its ordinal."""
    if not date(1970, 1, 1).toordinal() < number(argument) < date(_LAST_YEAR, 1, 1).toordinal():
        raise Refusal("unknown_button")
    return date.fromordinal(number(argument))


def refusal_for(error: TimeError) -> Refusal:
    details = {name: _shown(value) for name, value in error.params.items()}
    if zone := details.pop("zone", None):
        details["time"] = f"{details['time']} {zone}"
    if error.code is Code.AMBIGUOUS and error.choices:
        details["times"] = ", ".join(f"{choice:%Y-%m-%d}" for choice in error.choices)
    details.setdefault("times", "")
    return Refusal(f"time.{error.code}", **details)


def _shown(value: object) -> object:
    if isinstance(value, tuple):
        return ", ".join(str(_shown(item)) for item in value)
    if isinstance(value, ZoneInfo):
        return zone_label(value)
    if isinstance(value, time):
        return f"{value:%H:%M}"
    return value.isoformat() if isinstance(value, date) else value
