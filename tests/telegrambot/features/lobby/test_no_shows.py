"""Somebody whose seat was carried over, and who never acts, loses nothing and stalls nothing."""

import pytest

from gamecore.actions.hosting import deadlines
from gamecore.actions.turns.no_shows import PATIENCE_SECONDS
from gamecore.models import Career, Rating
from gamecore.queries import attendance
from gamecore.rules.deathnote import cast_for
from gamecore.table import locked_table
from tests.support import deathnote as dn
from tests.support import hosting, phantom, rematches
from tests.support.hosting import player_of
from tests.support.rematches import names, played, rematch, seated


def books(user):
    player = player_of(user)
    return (
        list(Rating.objects.filter(player=player).values()),
        list(Career.objects.filter(player=player).values()),
        attendance.by_player([player.pk], None)[player.pk],
    )


def begin_again(party, *settings):
    rematch(party)
    for data in settings:
        party.world.tap(party.host, party.group.last, data=data.format(party.code))
    party.world.dice.rigged = (
        [cast_for(len(party.players))] if party.match.game == "deathnote" else []
    )
    party.tap(party.host, "▶️")


def write_and_get_ready(world, users):
    for user in users:
        dn.write(world, user)
        dn.ready(world, user)


@hosting.everywhere
def test_a_no_show_loses_nothing_and_is_not_carried_again(world, game, language):
    party = played(world, game, language, people=4)
    *present, gone = party.players
    before = books(gone)
    begin_again(party)
    while game == "phantom" and not party.seat(gone).absence:
        if [seat.label for seat in world.table().owing] == [gone.name]:
            world.advance(PATIENCE_SECONDS)
        else:
            phantom.move(world, party.players)
    if game == "deathnote":
        for user in present:
            dn.write(world, user, *(("kill", 0) if user is party.host else ()))
        world.finish_phase()
    else:
        rematches.finish(party)

    assert party.match.status == "ended" and books(gone) == before
    assert party.match.results.count() == 3
    party.heard("not turned up", "오지 않아")
    party.heard("does not count for", "기록에 넣지 않")
    assert party.words("walked out", "이탈") not in party.group.last.text
    rematch(party)
    assert seated(party)[0] == names(*present)


@pytest.mark.parametrize("clock", ["length:{}:600", "noclock:{}"])
def test_a_table_that_is_ready_does_not_wait_out_the_turn(world, clock):
    party = played(world, people=5)
    begin_again(party, clock)
    write_and_get_ready(world, party.players[:3])
    world.advance_until(lambda: party.match.phase == 2, PATIENCE_SECONDS + 6)
    (notice,) = [message for message in party.group.bot_messages if "turned up" in message.text]
    assert all(user.name in notice.text for user in party.players[3:])


def test_nobody_loses_a_seat_while_the_others_are_still_thinking(world):
    party = played(world, turn="10m")
    begin_again(party)
    write_and_get_ready(world, party.players[1:3])
    world.advance(300)
    assert not party.seat(party.players[3]).absence
    write_and_get_ready(world, party.players[:1])
    world.advance_until(lambda: party.match.phase == 2, 16)


def test_one_quick_player_does_not_unseat_a_table_that_is_talking(world):
    party = played(world, turn="5m")
    begin_again(party)
    write_and_get_ready(world, party.players[:1])
    world.advance(290)
    assert len(world.table().people) == 4


def test_a_late_riser_takes_the_seat_back_and_then_it_counts(world):
    party = played(world, people=6)
    late = party.players[-1]
    begin_again(party)
    write_and_get_ready(world, party.players[:-1])
    world.advance_until(lambda: party.seat(late).absence)
    assert "counts as a loss" not in late.find(button="Take my seat back").text
    party.tap(late, "Take my seat back", late)
    rematches.finish(party)
    assert party.match.results.filter(player=player_of(late)).exists()


@pytest.mark.parametrize("acted", [False, True])
def test_leaving_is_a_walk_out_only_after_acting(world, acted):
    party = played(world, people=5)
    leaver = party.players[-1]
    begin_again(party)
    if acted:
        dn.write(world, leaver)
    party.walk_out(leaver)
    rematches.finish(party)
    assert books(leaver)[2].walk_outs == acted and books(leaver)[2].played == 1 + acted


def test_a_slow_match_gives_the_seat_away_at_the_first_deadline(world):
    party = played(world, people=5, turn="1d")
    begin_again(party)
    write_and_get_ready(world, party.players[:4])
    world.advance(3600)
    assert not party.seat(party.players[4]).absence
    world.finish_phase()
    seat = party.seat(party.players[4])
    assert (seat.absence, seat.missed) == ("no_show", 0)


def test_somebody_who_is_out_before_they_could_act_has_no_result_either(world):
    party = played(world, people=5)
    victim = party.players[4]
    before = books(victim)
    begin_again(party)
    dn.write(world, party.host, "kill", 4)
    for user in party.players[1:4]:
        dn.write(world, user)
    with locked_table(code=party.code) as table:
        deadlines.collect_now(table)
    rematches.finish(party)
    assert books(victim) == before and victim.find("does not count for you")
