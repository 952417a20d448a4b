"""A pace as a button carries it: `180` seconds, or `@540,1260` for minutes after midnight."""

from datetime import time

from gamecore.timing.pace import Pace
from gamecore.timing.when import daily_pace


def pace_argument(pace: Pace) -> str:
    minutes = ",".join(str(clock.hour * 60 + clock.minute) for clock in pace.daily_at)
    return f"@{minutes}" if minutes else str(pace.seconds)


def pace_of(argument: str) -> Pace:
    """For an argument that the bot has stored. A tap's goes through `typed_times.pace_from`."""
    if not argument.startswith("@"):
        return Pace(int(argument))
    minutes = sorted(set(map(int, argument[1:].split(","))))
    return daily_pace(tuple(time(*divmod(minute, 60)) for minute in minutes))
