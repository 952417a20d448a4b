"""Coming in by a link takes its locks in the order in which the host does."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from gamecore.actions.community import invited_rooms
from gamecore.actions.gathering import lobby
from gamecore.db.transaction import writing
from gamecore.refusal import Refusal
from gamecore.table import locked_table
from tests.support.standings import people
from tools.cluster import wait_until


def somebody_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
@pytest.mark.django_db(transaction=True)
def test_somebody_who_comes_while_the_link_is_renewed_is_turned_away():
    host, stranger = people(2)
    with writing():
        room = invited_rooms.open_room(host, str)
        match = lobby.open_lobby(room, host, "phantom", in_private=True).match

    def come(key):
        try:
            invited_rooms.admit(key, stranger)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool, locked_table(pk=match.pk) as table:
        coming = pool.submit(come, room.link_key)
        wait_until(somebody_waits_for_a_lock, "the stranger to wait")
        invited_rooms.renew_link(table, host)

    assert isinstance(refusal := coming.exception(), Refusal) and refusal.code == "link_is_dead"
