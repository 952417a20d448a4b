"""The sender does not wait for a match that is ending, which may be waiting for the sender."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from gamecore.actions import chat_diagnostics
from gamecore.actions.turns import endings
from gamecore.db.transaction import writing
from gamecore.rules.base import Outcome
from gamecore.table import locked_table
from tests.support import deathnote as dn


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
def test_a_delivery_is_recorded_while_the_ending_is_not_yet_committed(world):
    dn.begin(world, *world.friends(4))

    def record_delivery(match, seat):
        try:
            with writing(), connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = '2s'")
                chat_diagnostics.record_delivery(match, seat, 1, "undelivered")
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool, locked_table(pk=world.match().pk) as table:
        endings.mark_ended(table, Outcome(ending="kira_caught", winners=(1,), length=1))
        pool.submit(record_delivery, table.match, table.seats[0]).result()

    assert world.match().timeline.filter(kind="undelivered").exists()
