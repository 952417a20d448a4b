"""Whoever has been put out of a match in private hears no more of it."""

import pytest

from gamecore.actions.community import bans
from gamecore.actions.hosting import absences
from gamecore.models import Player, Seat
from gamecore.table import locked_table
from tests.support import deathnote, live_table
from tests.support.invited import begin_deathnote, heard, people, press
from tests.support.tournament import Cup

pytestmark = pytest.mark.secrecy


def player_of(user):
    return Player.objects.get(telegram_id=user.id)


def fall_silent(match, user):
    with locked_table(pk=match.pk) as table:
        absences.withdraw(table, player_of(user), Seat.Absence.MISSED)


def vote_out(world, users):
    world.say(users[0], "/kick Theo")
    for user in users[1:3]:
        if world.match().votes.filter(status="open").exists():
            press(world, user, "vote:")


def ban(world, users):
    bans.ban(player_of(users[3]), "")


@pytest.mark.parametrize("put_out", [vote_out, ban])
def test_also_if_a_computer_player_had_their_seat_already(world, tables, settings, put_out):
    settings.SASIN_PUBLIC_URL = live_table.SITE
    users = people(world, 4)
    pest = users[3]
    fall_silent(begin_deathnote(world, users), pest)
    world.say(users[0], "before")
    assert heard(pest, "before")
    page = tables.open(pest)

    put_out(world, users)
    world.say(users[0], "afterwards")
    world.say(pest, "let me in", reply_to=pest.find("before"))
    deathnote.play_turn(world, users, {0: ("kill", 0)})

    assert heard(users[1], "afterwards") and heard(users[1], "Kira was")
    assert not heard(pest, "afterwards") and not heard(pest, "Kira was")
    assert not heard(users[1], "let me in")
    assert not page.open or "afterwards" not in page.text
    assert world.table().seats[3].walked_out


def test_an_absent_entrant_who_leaves_the_group_hears_nothing_until_they_are_back(world):
    cup = Cup(world, 5).begin()
    table = cup.tables[0]
    user = cup.people_at(table)[0]
    fall_silent(table.match, user)
    user.leave(cup.group)
    world.settle()
    world.telegram.clear_calls()
    cup.play_a_crime()
    assert not world.telegram.calls("sendMessage", chat=user)

    user.join(cup.group)
    world.say(user, "/me")
    cup.run_out_of_time()
    assert heard(user, "time limit is reached")


def test_somebody_removed_from_a_later_lobby_is_not_told_how_the_evening_closed(world):
    users = people(world, 4)
    begin_deathnote(world, users)
    deathnote.play_turn(world, users, {3: ("kill", 0)})
    world.advance(1)
    press(world, users[0], "rematch:")
    world.dice.rigged = [deathnote.cast_for(4), [3]]
    press(world, users[0], "begin:")
    deathnote.play_turn(world, users, {3: ("kill", 0)})
    world.advance(1)
    press(world, users[0], "rematch:")
    world.say(users[0], "/kick Theo")
    world.jump(5 * 3600)
    world.settle()

    assert heard(users[1], "That's it for tonight")
    assert not heard(users[3], "That's it for tonight")


def test_the_talk_closes_an_hour_after_the_match_also_to_a_reply(world):
    users = people(world, 4)
    begin_deathnote(world, users)
    deathnote.play_turn(world, users, {3: ("kill", 0)})
    world.say(users[0], "good night")
    world.jump(3601)
    world.say(users[1], "wake up", reply_to=users[1].find("good night"))

    assert "closed" in users[1].last.text
    assert not heard(users[0], "wake up")
