"""People who go missing."""

import pytest

from gamecore.models import Seat
from tests.support import deathnote
from tests.support.chats import times_sent


def first_seat(world):
    return world.table().seats[0]


@pytest.mark.parametrize("how", ["leaves", "blocks", "deletes"])
def test_a_computer_takes_the_seat_of_somebody_who_is_gone(world, game, how):
    group, (mina, joon) = world.friends(2)
    game.begin(group, [mina, joon])
    if how == "leaves":
        mina.leave(group)
    elif how == "blocks":
        mina.block()
    else:
        mina.delete_account()  # Nothing says so, until the reminder is refused.
    world.advance_until(lambda: world.match().moves.filter(seat_number=0).exists(), limit=59)

    assert group.find("A computer player takes over")
    assert world.match().moves.get(seat_number=0).source == "computer"
    assert world.match().host.name == "Joon"


def test_the_seat_can_be_taken_back_from_inside_the_group(world, game):
    group, (mina, joon) = world.friends(2)
    game.begin(group, [mina, joon])
    mina.leave(group)
    world.say(mina, "/me")
    assert "members of its group" in mina.last.text

    mina.join(group)
    world.say(mina, "/me")
    assert group.find("Mina is back")
    world.advance(10)
    game.move(mina)
    assert world.match().moves.get(seat_number=0).source == "person"


def test_somebody_who_was_kicked_cannot_come_back(world, game):
    group, (mina, joon) = world.friends(2)
    game.begin(group, [mina, joon])
    Seat.objects.filter(number=0).update(absence=Seat.Absence.KICKED)
    world.say(mina, "/me")
    assert "removed from this match" in mina.last.text and not first_seat(world).by_person


def test_two_missed_deadlines_in_a_row_cost_the_seat_after_a_warning(world, game):
    group, users = world.friends(4)
    game.begin(group, users)
    while first_seat(world).by_person:
        game.next_phase(users[1:])

    assert first_seat(world).missed == 2
    assert times_sent(world, users[0], "You missed the last deadline")
    world.tap(users[0], users[0], "Take my seat back")
    assert first_seat(world).by_person and first_seat(world).missed_in_a_row == 0


def test_a_blank_note_that_is_handed_in_is_no_miss(world):
    group, users = world.friends(4)
    deathnote.begin(world, group, users, "/new 15s")
    world.finish_phase()
    deathnote.play_turn(world, users)
    world.finish_phase()
    assert [(seat.missed, seat.by_person) for seat in world.table().seats] == [(2, True)] * 4


def test_a_match_that_everyone_has_left_is_abandoned(world, game):
    group, (mina, joon, _sora) = world.friends(3)
    game.begin(group, [mina, joon])
    mina.block()
    joon.leave(group)
    world.settle()

    match = world.match()
    assert match.status == "abandoned" and not match.timers.exists()
    assert "counts in no statistic" in group.last.text
    assert {seat.won for seat in match.seats.all()} == {None}


def test_a_forgotten_lobby_closes(world, game):
    group, users = world.friends(1)
    world.lobby(group, users, game.new)
    world.advance(15 * 60)
    assert world.match().status == "abandoned"
    assert "Nobody began" in group.last.text
    world.tap(users[0], group, "Open a new one")
    assert (world.match().status, world.match().game) == ("lobby", game.key)
