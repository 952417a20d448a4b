"""A page is drawn with many queries and no lock, so the match can change between any two."""

from contextlib import contextmanager
from itertools import count
from unittest import mock

import pytest
from django.db import connection
from django.db.backends.utils import CursorWrapper

from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import invitations
from gamecore.actions.hosting.table_controls import Actor
from gamecore.table import locked_table
from tests.support.guests import admit, begin, come, invite, reload


@contextmanager
def elsewhere_before_query(nth, change):
    """As if another process committed `change` then. Yields a list that says whether it did."""
    done, queries, execute = [], count(), CursorWrapper._execute_with_wrappers

    def interrupted(cursor, sql, *arguments, **options):
        unlocked_read = str(sql).startswith("SELECT") and not connection.in_atomic_block
        if unlocked_read and not done and next(queries) == nth:
            done.append(True)
            with mock.patch("gamecore.changes.report"):
                change()
        return execute(cursor, sql, *arguments, **options)

    with mock.patch.object(CursorWrapper, "_execute_with_wrappers", interrupted):
        yield done


def being_admitted(world, tables, host):
    page, match = come(tables, "Zoe"), world.match()
    (guest,) = invitations.waiting(match)

    def change():
        with locked_table(pk=match.pk) as table:
            invitations.admit(table, Actor(match.host), guest.pk)

    return page, change


def watching_until_a_rematch(world, tables, host):
    page = admit(tables, host, "Zoe")
    assert page.post(f"leave:{world.match().code}").status_code == 200
    begin(world, host, 3)
    host.press("Yes, call it off")
    match = world.match()
    return page, lambda: lobby.open_rematch(match, match.host)


@pytest.mark.parametrize("scene", [being_admitted, watching_until_a_rematch])
def test_a_guest_reaches_the_lobby_whenever_the_change_comes(world, tables, settings, scene):
    for nth in count():
        tables.close_all()
        world.start_over()
        host = invite(world, tables, settings)[1]
        page, change = scene(world, tables, host)
        match_id = world.match().pk
        tables.close_all()

        with elsewhere_before_query(nth, change) as changed:
            page = tables.open(page.authorization, page.code)
        if not changed:
            break
        tables.sync(match_id)

        told_to_stop = any(event.startswith("event: last") for _time, event in page.received)
        assert (page.status, told_to_stop) == (200, False), f"The change came before query {nth}"
        assert "Players: " in (page if page.open else reload(tables, page)).text
    assert nth > 5
