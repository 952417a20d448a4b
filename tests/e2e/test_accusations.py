"""Accusations in a real match: apart from the note, and made by computer players in good time."""

from datetime import timedelta

from django.utils import timezone

from gamecore.actions.turns import clock, play
from gamecore.models import Match
from gamecore.queries.computer_moves import seats_moved_for
from gamecore.queries.exports import records_of
from gamecore.records import replay
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import accusation
from gamecore.table import locked_table
from tests.support import deathnote as dn


def begin(world, people, computers):
    group, users = world.friends(people)
    code = world.lobby(group, users, computers=computers).code
    world.tap(users[0], group.last, data=f"preset:{code}:taskforce")
    world.advance(1)
    world.tap(users[0], group.last, data=f"begin:{code}")
    world.advance_until(lambda: world.match().deadline)
    return group, users


def accuse(world, seat, target):
    with locked_table(pk=world.match().pk) as table:
        play.make_move(table, table.seats[seat].player, table.match.phase, accusation(seat, target))
    world.settle()


def accusations(world):
    return [move for move in world.match().moves.all() if move.data["do"] == "accuse"]


def test_an_accusation_is_no_note_and_meets_no_deadline(world):
    _group, users = begin(world, 4, 0)
    for seat in (1, 2, 3):
        dn.write(world, users[seat])
        dn.ready(world, users[seat])
    accuse(world, 0, 1)
    accuse(world, 2, 1)
    assert (world.match().phase, world.table().phase.waiting) == (1, (0,))
    world.finish_phase()
    assert world.table().view(Onlooker.GROUP).confined == 1

    accuse(world, 0, 2)
    assert [seat.missed_in_a_row for seat in world.table().seats] == [1, 0, 0, 0]


def test_computer_players_accuse_before_a_lone_player_can_close_the_turn(world):
    _group, [user] = begin(world, 1, 11)
    dn.write(world, user)
    dn.ready(world, user)
    world.advance_until(lambda: world.match().phase == 2, limit=10)
    assert len(world.table().view(Onlooker.GROUP).accusations[0]) >= 6


def test_they_look_again_while_there_is_time_to_answer(world):
    begin(world, 1, 19)
    began, deadline = timezone.now(), world.match().deadline
    world.finish_phase()
    times = [move.created_at for move in accusations(world) if move.phase == 1]
    assert began + timedelta(seconds=10) < max(times) <= began + (deadline - began) / 2


def test_none_accuses_in_the_last_seconds_of_a_turn_cut_short(world):
    begin(world, 1, 6)
    with locked_table(pk=world.match().pk) as table:
        clock.cut_short(table, timezone.now() + timedelta(seconds=7))
    world.advance_until(lambda: world.match().phase == 2, limit=20)
    assert not [move for move in accusations(world) if move.phase == 1]


def test_a_whole_match_is_played_and_its_record_replays(world):
    _group, [user] = begin(world, 1, 11)
    accuse(world, 0, 1)
    assert 0 not in seats_moved_for(world.match(), range(1, 2))
    while world.match().live:
        if 0 in world.table().phase.actors:
            dn.write(world, user)
        world.finish_phase()
    [record] = records_of(Match.objects.all())
    assert replay(record).state == world.table().state
    assert any(turn["confined"] for turn in replay(record).report["turns"])


def test_at_a_big_table_kiras_note_names_the_xs_that_he_sees(world):
    world.dice.rigged = [["kira", "l"]]
    _group, (kira, other) = begin(world, 2, 10)
    table = world.table()
    names = [table.labels[seat] for seat in table.view(0).me.seen]
    line = " ".join(dn.note_of(kira).covered("spoiler")).split("👁")[1].splitlines()[0]
    assert len(names) == 4 and all(name in line for name in names)
    assert "👁" not in dn.note_of(other).text
