"""Whether the prompts of a match's current phase have arrived. Its clock waits for them."""

from datetime import datetime

from gamecore.db.prepared import Prepared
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
    return any(status == Outgoing.Status.PENDING for status, *_rest in prompts)


def prompts_stuck(table: Table, since: datetime | None) -> bool:
    return any(
        attempts > 0 or (since is not None and (sent_at is None or sent_at < since))
        for status, attempts, sent_at, _seat_id in _prompts.rows(table.match.pk, table.match.phase)
        if status == Outgoing.Status.PENDING
    )


def prompts_sent_before(table: Table, moment: datetime) -> bool:
    prompts = _prompts.rows(table.match.pk, table.match.phase)
    return any(sent_at and sent_at < moment for _status, _attempts, sent_at, _seat_id in prompts)


def seats_without_prompt(table: Table) -> set[int]:
    """The ids of the seats whose prompt has not arrived, or could not be edited."""
    return {
        seat_id
        for _status, attempts, sent_at, seat_id in _prompts.rows(table.match.pk, table.match.phase)
        if attempts or not sent_at
    }
