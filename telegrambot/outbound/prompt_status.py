"""Whether the prompts of a match's current phase have arrived. Its clock waits for them."""

from datetime import datetime

from gamecore.db.prepared import Prepared
from gamecore.queries.presence import at_table
from gamecore.table import Table
from telegrambot.models import Outgoing

_prompts = Prepared(
    lambda match_id, phase: Outgoing.objects.filter(
        match_id=match_id, gate_phase=phase
    ).values_list("status", "attempts", "sent_at", "seat_id")
)


def prompts_undelivered(table: Table) -> bool:
    # Filtered here, so that the database cannot choose to walk every pending row of a backlog.
    prompts = _prompts.rows(table.match.pk, table.match.phase)
    awaited = {seat_id for status, *_rest, seat_id in prompts if status == Outgoing.Status.PENDING}
    return bool(_not_at_table(table, awaited))


def prompts_stuck(table: Table, since: datetime | None) -> bool:
    stuck = {
        seat_id
        for status, attempts, sent_at, seat_id in _prompts.rows(table.match.pk, table.match.phase)
        if status == Outgoing.Status.PENDING
        and (attempts > 0 or (since is not None and (sent_at is None or sent_at < since)))
    }
    return bool(_not_at_table(table, stuck))


def prompts_sent_before(table: Table, moment: datetime) -> bool:
    prompts = _prompts.rows(table.match.pk, table.match.phase)
    return any(sent_at and sent_at < moment for _status, _attempts, sent_at, _seat_id in prompts)


def seats_without_prompt(table: Table) -> set[int]:
    """The ids of the seats whose prompt has not arrived, or could not be edited."""
    unprompted = {
        seat_id
        for _status, attempts, sent_at, seat_id in _prompts.rows(table.match.pk, table.match.phase)
        if attempts or not sent_at
    }
    return _not_at_table(table, unprompted)


def _not_at_table(table: Table, seat_ids: set[int]) -> set[int]:
    """Whoever has the live table open has their prompt, whatever becomes of the message."""
    if not seat_ids or not (present := at_table(table.match)):
        return seat_ids
    return seat_ids - {seat.pk for seat in table.seats if seat.player_id in present}
