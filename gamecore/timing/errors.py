"""Why a time was refused, in a form that any screen can put into words."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum


class Code(StrEnum):
    """Stable codes. The comments name each one's `params`."""

    UNREADABLE = "unreadable"
    TOO_LONG = "too_long"  # limit: characters of text
    PAST = "past"
    TOO_FAR = "too_far"  # days
    NO_TIME = "no_time"  # day: the date that was understood, or None if it could be several
    NO_SUCH_DATE = "no_such_date"
    SKIPPED = "skipped"  # day, time, zone: what daylight saving leaves out
    AMBIGUOUS = "ambiguous"  # see TimeError.choices; a daily time has none, and gives times
    TOO_MANY_TIMES = "too_many_times"  # limit
    UNKNOWN_ZONE = "unknown_zone"
    AMBIGUOUS_ZONE = "ambiguous_zone"  # zones: IANA names
    TURN_TOO_SHORT = "turn_too_short"  # seconds
    TURN_TOO_LONG = "turn_too_long"  # days
    IN_QUIET_HOURS = "in_quiet_hours"  # time, zone
    BAD_QUIET_HOURS = "bad_quiet_hours"  # hours: the most that they may last


class TimeError(ValueError):
    """A refused time. An ambiguous one lists what it could mean in `choices`, earliest first.

    Ambiguous daily times and quiet hours list each `Pace` or `QuietHours` in `options` instead.
    """

    def __init__(
        self,
        code: Code,
        *,
        choices: Iterable[datetime] = (),
        options: Iterable[object] = (),
        **params: object,
    ) -> None:
        super().__init__(code)
        self.code = code
        self.choices = tuple(choices)
        self.options = tuple(options)
        self.params = params
