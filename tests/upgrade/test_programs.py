"""Ways in which a program for 1.0.0 used its names, beyond calling them."""

import pytest
from django.db.models.signals import post_save

from gamecore.actions.community import room_settings
from gamecore.actions.turns import clock, play
from gamecore.models import Room
from gamecore.presenter import Presenter, presenter
from gamecore.table import locked_table
from tests.support import deathnote as dn
from tests.upgrade.offered import RELEASES

METHODS = {
    line.partition("Presenter.")[2].partition("(")[0]: lambda *arguments, **named: False
    for line in (RELEASES / "1.0.0" / "names.txt").read_text().splitlines()
    if ":Presenter." in line
}
PlainPresenter = type("PlainPresenter", (), METHODS)
InheritingPresenter = type("InheritingPresenter", (Presenter,), METHODS)


@pytest.mark.parametrize("name", ["PlainPresenter", "InheritingPresenter"])
def test_a_presenter_needs_only_the_methods_of_its_release(world, settings, request, name):
    match = dn.begin(world, *world.friends(4))
    settings.SASIN_PRESENTER = f"{__name__}.{name}"
    presenter.cache_clear()
    request.addfinalizer(presenter.cache_clear)
    with locked_table(pk=match.pk) as table:
        clock.excuse_seats_without_prompt(table)
        for seat in table.people:
            play.make_move(table, seat.player, 1, table.legal_moves(seat)[-1])
            play.set_ready(table, seat.player, 1, ready=True)
        assert table.rules.resolved(table.state) == 1


def test_a_programs_own_announcement_reaches_the_timeline(world):
    match = dn.begin(world, *world.friends(4))
    with locked_table(pk=match.pk) as table:
        table.announce("its_own")
        table.tell(table.seats[0].player, "its_own")
    assert match.timeline.filter(kind="its_own").count() == 1


def test_a_change_to_a_room_sends_djangos_signal(db, request):
    room, saved = Room.objects.create(chat_id=-1, language="en"), []

    def receive(update_fields, **rest):
        saved.append(update_fields)

    post_save.connect(receive, Room)
    request.addfinalizer(lambda: post_save.disconnect(receive, Room))
    room_settings.change(room, public_replays=False)
    assert saved == [{"public_replays"}]
