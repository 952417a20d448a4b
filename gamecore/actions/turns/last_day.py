"""Limits the extensions and pauses of a match that must end by a set day."""

from datetime import datetime

from gamecore.games import length_for
from gamecore.models import Schedule
from gamecore.refusal import Refusal
from gamecore.table import Table
from gamecore.timing import forecast


def require_time_after(table: Table, deadline: datetime) -> None:
    """Refuses a later deadline after which the rest of the match would not fit.

    Otherwise a match would outlast its day, or whoever leads could run its clock down.
    """
    match, length = table.match, length_for(table.match.game)
    last_day = Schedule.objects.filter(match=match).values_list("ends_on", flat=True).first()
    if last_day is None:
        return
    end = forecast.end_of_day(last_day, match.room.zone)
    phases = match.phase + forecast.turns_between(match.pace, deadline, end)
    if length.final_move:
        fits = phases >= length.likely_phases(len(table.seats), match.options)
    else:
        fits = length.limited_to(phases, match.options) == match.options
    if deadline > end or not fits:
        raise Refusal("last_day_is_near")
