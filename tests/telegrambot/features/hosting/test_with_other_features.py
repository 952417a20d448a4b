"""Where running a table meets leaving, topics, moves and forgetting."""

import pytest

from gamecore.actions.community import bans
from gamecore.models.schedules import DiaryLine
from tests.support import deathnote as dn
from tests.support import hosting
from tests.support.hosting import player_of
from tests.support.marks import thorough


@pytest.mark.parametrize("how", ["leaves", thorough("blocks")])
def test_somebody_who_is_out_may_go_and_still_win(world, how):
    party = hosting.gather(world, people=4)
    _kira, near, _mello, _detective = party.players
    cast = ["kira", "near", "mello", "l"]
    dn.begin(world, party.group, party.players, cast=cast, second=2)
    dn.play_turn(world, party.players, {0: ("kill", 1), 3: ("trace", 1)})
    assert not world.table().in_play(party.seat(near))
    near.leave(party.group) if how == "leaves" else near.block()
    world.settle()
    dn.play_turn(world, party.players, {3: ("arrest", 0)})
    result = party.match.results.get(player=player_of(near))
    assert result.won and not result.walked_out


def test_being_thrown_out_of_the_group_or_banned_is_announced_and_no_walk_out(world):
    party = hosting.begin(world, people=3)
    _host, rival, barred = party.players
    party.group.kick(rival, by=party.admin)
    bans.ban(player_of(barred), "")
    world.settle()
    for user in (rival, barred):
        assert not party.seat(user).by_person and not party.seat(user).walked_out
        assert party.group.find(f"{user.name} was removed")


def test_a_kick_in_reply_picks_the_author_but_never_a_topics_creator(world):
    group, (mina, joon, sora) = world.friends(3, forum=True)
    topic = group.add_topic("Games")
    world.lobby(group, [joon, mina, sora], topic=topic)
    world.say(joon, "/kick", group, topic=topic)
    assert len(world.table().people) == 3
    world.say(joon, "/kick", group, topic=topic, reply_to=sora.say("boo", group, topic=topic))
    assert [seat.label for seat in world.table().people] == ["Joon", "Mina"]


def test_an_open_vote_moves_with_the_group(world):
    group, (mina, joon) = world.friends(2, supergroup=False)
    dn.begin(world, group, [mina, joon], "/new 1d", computers=2)
    world.say(mina, "/kick Joon", group)
    group.migrate()
    world.settle()
    world.tap(joon, group, "👍")
    assert not world.table().seats[1].by_person


def test_a_host_who_never_sat_down_hands_over_by_leaving_the_group(world):
    group, (mina,) = world.friends(1)
    ghost = world.person("Ghost", started=False)
    ghost.join(group)
    world.say(ghost, "/new", group)
    world.tap(mina, group, "Join")
    ghost.leave(group)
    world.settle()
    assert world.match().host.name == "Mina"


def test_a_forgotten_shinigami_leaves_the_diaries_as_they_are(world):
    group, (mina, joon) = world.friends(2)
    world.lobby(group, [mina, joon], computers=3)
    world.tap(mina, group, "🍎")
    world.tap(mina, group, "▶️")
    line = DiaryLine.objects.create(seat=world.table().seats[0], phase=1, text="Mina is slow")
    world.say(mina, "/forgetme")
    world.tap(mina, mina.last, data="forget:yes")
    line.refresh_from_db()
    assert line.text == "Mina is slow" and world.match().deadline


def test_a_vote_is_not_lost_to_an_outage(world):
    party = hosting.begin(world, turn="10m")
    party.say(party.host, "/abort")
    world.restart(down_for=300)
    party.tap(party.players[1], "👍")
    assert party.match.stop_reason == "voted"
