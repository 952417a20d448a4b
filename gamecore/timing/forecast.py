"""How much of the calendar a match takes."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from gamecore.timing.pace import Pace

# A clock starts only once the turn's prompts are delivered.
_DELIVERY = timedelta(minutes=5)
_MOST_TURNS = 1000


def end_of_day(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), zone).astimezone(UTC)


def turns_between(pace: Pace, start: datetime, end: datetime) -> int:
    """How many whole turns fit."""
    turns = 0
    while turns < _MOST_TURNS and (start := pace.deadline(start + _DELIVERY)) <= end:
        turns += 1
    return turns


def after_turns(pace: Pace, start: datetime, turns: int) -> datetime:
    for _turn in range(turns):
        start = pace.deadline(start)
    return start


def last_waking_moment(pace: Pace, end: datetime) -> datetime:
    """`end` or, if that is in quiet hours, the minute before they begin."""
    while pace.is_quiet(end):
        end -= timedelta(minutes=1)
    return end
