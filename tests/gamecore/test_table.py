import pytest

from gamecore.table import locked_table
from tests.support.standings import people, played, room

pytestmark = pytest.mark.django_db


def test_labels_follow_a_seat_that_is_renamed_after_they_were_read():
    match = played(room(), people(4))
    with locked_table(pk=match.pk) as table:
        _first, *others = table.labels
        table.update_seat(table.seats[0], label="Newcomer")
        assert table.labels == ["Newcomer", *others]
