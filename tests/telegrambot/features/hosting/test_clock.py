"""/extend, /collect, /pause and /resume."""

from datetime import time

import pytest

from gamecore.actions.community import rooms
from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import table_controls
from gamecore.db.transaction import writing
from gamecore.refusal import Refusal
from gamecore.timing.pace import Pace
from tests.support import deathnote as dn
from tests.support import hosting
from tests.support.hosting import OPERATOR, either_way, everywhere, player_of


@everywhere
def test_the_host_and_admins_keep_time_and_each_use_is_announced(world, game, language):
    party = hosting.begin(world, game, language)
    host, admin = party.host.name, party.admin.name

    assert party.words("Only the host", "방장과") in party.say(party.players[1], "/extend")
    assert host in party.say(party.host, party.words("/extend 30s", "/extend 30초"))
    assert party.seconds_left == 150

    assert admin in party.say(party.admin, "/pause")
    party.heard("Pauses left: 2", "남은 일시 정지: 2번")
    world.advance(300)
    assert host in party.say(party.host, "/resume")
    assert party.seconds_left == 150

    phase, late = party.match.phase, party.players[world.table().owing[-1].number]
    party.say(party.host, "/collect")
    assert party.seconds_left == 30
    party.heard("brought forward", "앞당겨졌어요", late)
    world.advance(31)
    assert party.match.phase > phase or not party.match.live
    # A turn that was cut short is nobody's missed deadline.
    assert not party.match.seats.filter(missed__gt=0).exists()
    kinds = set(party.match.timeline.filter(public=True).values_list("kind", flat=True))
    assert {"extended", "paused", "resumed", "hurried"} <= kinds


@either_way
def test_the_menu_does_the_same_and_checks_rights_at_each_tap(world, game, language):
    party = hosting.begin(world, game, language)
    party.tap(party.players[1], "⚙️")
    menu = party.group.last
    assert world.tap(party.players[1], menu, "⏱").alert

    party.admin.tap(menu, "⏱")
    assert world.tap(party.admin, menu, "⏱").alert
    assert party.seconds_left == 180
    assert not party.group.find(button="🛑")

    party.menu(party.host, "⏸")
    assert party.match.status == "paused"
    party.tap(party.host, "▶️")
    party.menu(party.host, "📥" if game == "deathnote" else "⏩")
    assert party.seconds_left == 30

    party.group.demote(party.admin)
    assert party.menu(party.admin, "⏸").alert
    party.tap(party.admin, "📋")
    assert any("⚙️" in label for label in party.group.last.labels)


def test_the_caps_are_shared_by_host_admin_and_operator(world):
    party = hosting.begin(world)
    assert "from 10 seconds" in party.say(party.host, "/extend 1h")
    assert "did not understand" in party.say(party.host, "/extend lots")
    party.say(party.admin, "/extend")
    party.act(table_controls.extend, OPERATOR)
    party.heard("The bot's operator added 1 min", "")
    assert "only 2 times" in party.say(party.host, "/extend")

    for _pause in range(table_controls.PAUSES_A_MATCH):
        party.act(table_controls.pause, OPERATOR)
        world.advance(table_controls.QUICK_PAUSE_SECONDS)
        assert party.match.status == "running"
    assert "only 3 times" in party.say(party.admin, "/pause")
    with pytest.raises(Refusal, match="paused_enough"):
        party.act(table_controls.pause, OPERATOR)


def test_collect_never_takes_the_last_quarter_and_waits_for_nobody_else(world):
    party = hosting.begin(world)
    dn.write(world, party.host)
    world.advance(100)
    assert "close already" in party.say(party.host, "/collect")
    assert party.seconds_left == 20
    dn.write(world, party.players[1])
    party.say(party.host, "/collect")
    assert party.match.phase == 2

    for player in party.players:
        dn.write(world, player)
    party.say(party.host, "/collect")
    world.advance_until(lambda: party.match.phase != 2 or not party.match.live, 7)
    assert party.match.moves.filter(phase=2, source="computer").exists()


def test_moves_made_one_by_one_can_be_hurried_only_so_often(world, monkeypatch):
    monkeypatch.setattr(table_controls, "HURRIED_MOVES_A_MATCH", 1)
    party = hosting.begin(world, "phantom")
    party.say(party.host, "/collect")
    world.finish_phase()
    assert "can be cut short" in party.say(party.host, "/collect")


def test_a_slow_pause_cannot_spring_the_deadline_on_the_others(world):
    party = hosting.begin(world, turn="12h")
    dn.write(world, party.host)
    world.advance(12 * 3600 - 60)
    party.say(party.host, "/pause")
    world.advance(4 * 3600)
    party.say(party.host, "/resume")
    assert party.seconds_left == 3 * 3600
    assert party.players[1].find("The match goes on")
    assert not party.host.find("The match goes on")


def test_nobody_moves_a_fixed_collection(world):
    party = hosting.gather(world)
    with writing():
        host, room = (
            player_of(party.host),
            rooms.get_or_create_room(party.group.id, "Friends", "en"),
        )
        table = lobby.open_lobby(room, host, "deathnote", pace=Pace(86400, (time(21),)))
        lobby.seat_computers(table, 3)
        lobby.begin(table, host)
    world.settle()
    deadline = party.match.deadline
    for command in ("/collect", "/extend", "/pause"):
        assert "fixed times" in party.say(party.admin, command)
    assert party.match.deadline == deadline
