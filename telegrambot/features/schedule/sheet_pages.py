"""Which of the host's pages a sheet shows, and the steps from a new time to a moved match."""

from dataclasses import asdict
from datetime import datetime

from gamecore.actions.gathering import schedules
from gamecore.table import Table
from telegrambot.features.schedule import sheet_screens
from telegrambot.features.schedule.pickers import moment_argument
from telegrambot.features.schedule.start_question import Question
from telegrambot.outbound import outbox

# What a move is for. Without either, the host of a series is asked.
THIS_WEEK, EVERY_WEEK = "once", "always"
# The host is yet to be asked, and the answer goes for the pace that was typed with the time too.
WITH_ITS_PACE = "paced"


def turn_to(table: Table, page: str, value: int = 0, **more: object) -> None:
    params = {"page": page, "value": value, **more}
    outbox.to_group(table, sheet_screens.lobby_or_sheet, params, slot=outbox.LOBBY)


def keep_pace(table: Table) -> None:
    """This week's pace becomes the series'."""
    schedules.set_pace(table, table.match.pace)


def move_or_ask(table: Table, start: datetime | Question, scope: str) -> None:
    plan = table.match.schedule
    if isinstance(start, Question):
        asked = asdict(start)
        turn_to(table, asked.pop("step"), **asked, scope=scope)
        return
    changes = start != table.match.starts_at or plan.moved_from is not None
    if plan.weekly and changes and scope not in (THIS_WEEK, EVERY_WEEK):
        schedules.require_move(table, start)
        turn_to(table, "scope", moment_argument(start), scope=scope)
        return
    if scope == WITH_ITS_PACE:
        keep_pace(table)  # The start stays, so there is nothing to ask.
    if scope == EVERY_WEEK:
        schedules.set_weekly(table, weekly=True)
    schedules.move(table, start, this_week_only=scope == THIS_WEEK)
    turn_to(table, "front")
