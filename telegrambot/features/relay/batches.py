"""Queues a relayed line for its readers. Each has at most one message waiting for a circle."""

from django.db.models import F

from gamecore.models import Match, Player, RelayLine
from gamecore.queries import circles, readers
from gamecore.queries.presence import at_table
from gamecore.queries.watching import may_watch
from gamecore.table import Table
from telegrambot.features.relay import relay_screens
from telegrambot.models import Outgoing, Priority
from telegrambot.outbound import queueing


def pass_on(table: Table, line: RelayLine) -> None:
    """Not to those who read it at the live table: they have it open, or watch only there."""
    match = table.match
    left_out = {line.author_id, *circles.muted(match, line.circle)}
    left_out |= set() if match.slow else at_table(match)
    following = readers.outsiders(table)
    for reader in circles.readers(table, line.circle):
        if reader.pk not in left_out and (reader in following or not may_watch(table, reader)):
            queue(table.match, line.circle, reader, line.pk, line.pk)


def queue(match: Match, circle: str, reader: Player, first: int, last: int) -> None:
    """The lines with these ids and those between them. Call it with the match locked."""
    if reader.telegram_id is None or not reader.reachable:
        return
    fields = {"chat_id": reader.telegram_id, "match": match, "screen": relay_screens.batch.name}
    params = {"circle": circle, "first": first, "last": last}
    unsent = Outgoing.objects.filter(**fields, status=Outgoing.Status.PENDING, message_id=None)
    row = unsent.filter(params__circle=circle).last()
    # If it is in flight, the new revision keeps it pending, and the line follows as an edit.
    grown = row is not None and unsent.filter(pk=row.pk).update(
        params=params | {"first": min(first, row.params["first"])}, revision=F("revision") + 1
    )
    if not grown:
        Outgoing.objects.create(
            **fields, params=params, priority=Priority.RELAY, player=reader, room=match.room
        )
    queueing.wake(reader.telegram_id, Priority.RELAY)
