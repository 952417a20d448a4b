"""Nobody is charged for what they could not do, and the table knows who is playing."""

import pytest

from gamecore.actions.talk import guesses
from gamecore.actions.turns import clock
from tests.support import deathnote as dn
from tests.support import hosting, phantom
from tests.support.chats import deadlines_in
from tests.support.hosting import either_way, player_of
from tests.support.marks import thorough


@pytest.fixture
def one_dead(world):
    """Two people and five computer players. Kira has killed the other person."""
    party = hosting.gather(world)
    cast = ["kira", "x", "l", "near", "mello", "misa", "mikami"]
    match = world.lobby(party.group, party.players, "/new 2m", computers=5)
    match.options |= {"cast": cast, "house_rules": ["two_proofs"]}
    match.save()
    world.dice.rigged = [cast, [2]]
    party.code = match.code
    party.tap(party.host, "Begin")
    world.advance(6)
    dn.play_turn(world, party.players, {0: ("kill", 1)}, second=2)
    assert party.players[1].find("Blood card")
    return party


def test_the_dead_do_not_wait_out_the_turn_of_the_last_living_person(world, one_dead):
    party, (kira, victim) = one_dead, one_dead.players
    party.walk_out(kira)
    assert party.seconds_left == clock.SPECTATOR_TURN_SECONDS
    assert "turns are short" in victim.last.text and party.heard("turns are short", "")
    assert deadlines_in(victim.last) == [int(party.match.deadline.timestamp())]

    world.tap(victim, victim.last, victim.last.buttons[0])
    assert party.seconds_left == guesses.LAST_SECONDS


def test_whoever_returns_in_a_computers_turn_gets_a_whole_one_but_only_once(world, one_dead):
    party, kira = one_dead, one_dead.host
    party.walk_out(kira)
    world.say(kira, "/me")
    assert party.seconds_left == 120
    party.walk_out(kira)
    world.say(kira, "/me")
    assert party.seconds_left == clock.SPECTATOR_TURN_SECONDS
    world.finish_phase()
    assert party.seat(kira).missed == 0


@either_way
def test_a_late_return_is_no_missed_deadline(world, game, language):
    party = hosting.begin(world, game, language, people=4)
    world.advance(118)
    party.walk_out(party.host)
    world.say(party.host, "/me")
    world.finish_phase()
    assert party.seat(party.host).missed == 0


@pytest.mark.parametrize("wait", [2000, thorough(clock.DELIVERY_LIMIT_SECONDS + 115)])
@pytest.mark.parametrize("start", [dn.begin, phantom.begin])
def test_a_prompt_that_a_long_429_holds_back_is_no_missed_deadline(world, start, wait):
    party = hosting.gather(world, people=4)
    world.faults.flood(wait, chat=party.host, times=1)
    game = start.__module__.rpartition(".")[2]
    party.code = start(world, party.group, party.players, f"/new {game} 2m").code
    world.finish_phase()
    missed = [party.seat(player).missed for player in party.players]
    assert missed == ([0, 1, 1, 1] if game == "deathnote" else [0, 0, 0, 0])


@either_way
def test_the_group_is_told_of_a_new_host(world, game, language):
    party = hosting.begin(world, game, language, people=3)
    party.walk_out(party.host)
    assert party.match.host == player_of(party.players[1])
    assert party.players[1].name in party.heard("as the host", "방장을 이어").text


def test_what_a_computer_says_and_writes_for_somebody_is_marked_to_the_end(world):
    party = hosting.begin(world, people=5)
    kira, detective, near, _mello, misa = party.players
    dn.play_turn(world, party.players, second=1)
    party.walk_out(misa)
    party.say(kira, "/ask")
    party.tap(kira, "Who are you?")
    party.tap(kira, misa.name)
    world.advance(6)
    assert f"💬 {misa.name} 🤖:" in party.heard("asks", "").text
    dn.play_turn(world, party.players, second=1)
    world.say(misa, "/me")
    party.walk_out(near)
    dn.play_turn(world, party.players, {0: ("kill", 0)})
    while party.match.live:  # The computer that plays Near may block it.
        dn.play_turn(world, party.players, {0: ("kill", 0)})

    turns = party.heard("What really happened", "").text.split("\n\nTurn ")[1:4]
    assert [f"{misa.name} 🤖" in turn for turn in turns] == [False, True, False]
    assert [f"{near.name} 🤖" in turn for turn in turns] == [False, False, True]
    result = party.group.last.text
    assert f"{near.name} 🤖" in result and f"{detective.name} 🤖" not in result


def test_a_card_that_a_computer_played_for_somebody_is_marked(world):
    party = hosting.begin(world, "phantom", people=4)
    world.finish_phase()
    marked = f"{party.host.name} 🤖"
    assert marked in phantom.table_in(party.group).text
    phantom.play_crime(world, party.players)
    assert marked in party.heard("The culprit:", "").text
    phantom.play_crime(world, party.players)
    assert marked not in party.heard("The culprit:", "").text
