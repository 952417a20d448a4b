"""Accusing under Confinement, and wherever the tally shows."""

import pytest

from tests.support import confinement as cf
from tests.support import deathnote as dn
from tests.support import schedules as sc


@pytest.fixture
def party(world):
    group, users = world.friends(7)
    cf.begin(world, group, users)
    return group, users


def accusations(world):
    return world.table().view(0).accusations[-1]


def test_one_tap_on_the_board_accuses_changes_or_withdraws(world, party):
    group, (mina, joon, third, *_rest) = party
    needed = world.table().view(0).accusers_needed
    keypad, lines = cf.board(group).keyboard, cf.board(group).text.count("\n")
    assert f"makes 1, and it takes {needed}" in cf.accuse(world, group, [joon], mina).text
    assert f"Mina 👈 1/{needed} Joon" in cf.board(group).text
    cf.accuse(world, group, [joon, joon], third)
    assert accusations(world) == {1: 2} and "Mina 👈" not in cf.board(group).text
    assert (cf.board(group).keyboard, cf.board(group).text.count("\n")) == (keypad, lines)
    world.tap(joon, group, "Withdraw")
    assert accusations(world) == {} and "👈" not in cf.board(group).text
    assert "yourself" in cf.accuse(world, group, [mina], mina).text


def test_the_board_says_who_faces_confinement_and_when_it_is_a_tie(world, party):
    group, users = party
    needed = world.table().view(0).accusers_needed
    assert f"It takes {needed} accusers" in cf.board(group).text
    cf.accuse(world, group, users[1 : 1 + needed], users[0])
    assert "⚠️ Mina" in cf.board(group).text and "Mina is confined next" in cf.board(group).text
    cf.accuse(world, group, users[-needed:], users[1])
    assert "a tie" in cf.board(group).text and "⚠️" not in cf.board(group).text


def test_two_taps_accuse_from_the_note_and_write_nothing_on_it(world, party):
    group, (mina, joon, third, *_rest) = party
    world.tap(joon, joon, "Accuse somebody")
    assert "👉 Joon" not in joon.last.labels
    cf.accuse(world, group, [third], mina)
    assert "Mina 👈 1/" in joon.last.text
    world.tap(joon, joon, "👉 Mina")
    assert accusations(world) == {2: 0, 1: 0} and 1 in world.table().phase.waiting
    assert "Your note" in joon.last.text and "👉 You accuse Mina · change" in joon.last.labels
    world.tap(joon, joon, "change")
    world.tap(joon, joon, "Withdraw")
    assert accusations(world) == {2: 0} and "👉 Accuse somebody openly" in joon.last.labels


def test_a_ballot_goes_when_it_is_closed_or_its_turn_ends(world, party):
    group, (_mina, joon, *_rest) = party
    world.tap(joon, joon, "Accuse somebody")
    world.tap(joon, joon, "Close")
    assert not joon.find("Whom do you accuse")
    world.tap(joon, joon, "Accuse somebody")
    old = joon.last.buttons[0].callback_data
    world.finish_phase()
    assert not joon.find("Whom do you accuse")
    assert "from earlier" in world.tap(joon, cf.board(group), data=old).text
    assert accusations(world) == {}


def test_the_confined_player_is_told_what_it_means_and_cannot_be_accused(world, party):
    group, users = party
    cf.accuse(world, group, users[1:], users[0])
    dn.play_turn(world, users)
    board = cf.board(group)
    assert "⛓ Mina · confined this turn" in board.text and "👉 Mina" not in board.labels
    assert "You are confined" in dn.note_of(users[0]).text and dn.meaning(users[0]) != "kill"
    assert "Mina is confined" in dn.note_of(users[1]).text
    made_up = f"g:{world.match().code}:2:accuse:0"
    assert "confined now" in world.tap(users[1], board, data=made_up).text
    cf.accuse(world, group, [users[0]], users[1])
    assert accusations(world) == {0: 1}


def test_only_a_player_in_a_running_match_accuses(world):
    group, (*users, onlooker) = world.friends(8)
    cf.begin(world, group, users)
    dn.play_turn(world, users)
    dn.play_turn(world, users, {0: ("kill", 6)})
    assert "no seat" in cf.accuse(world, group, [onlooker], users[0]).text
    assert "out" in cf.accuse(world, group, [users[6]], users[0]).text
    for target in ("6", "99", "x"):
        world.tap(users[1], cf.board(group), data=f"g:{world.match().code}:3:accuse:{target}")
    world.say(users[0], "/pause", group)
    assert "paused" in cf.accuse(world, group, [users[1]], users[0]).text
    assert accusations(world) == {}


def test_without_the_rule_nothing_offers_it(world):
    group, users = world.friends(4)
    match = dn.begin(world, group, users)
    assert "👉" not in world.transcript(group) + world.transcript(users[0])
    tap = world.tap(users[0], group.last, data=f"g:{match.code}:1:accuse:1")
    assert "without confinement" in tap.text


def test_the_shinigami_sees_the_tally_and_whom_it_confined(world):
    group, (chair, *users) = world.friends(6)
    match = world.lobby(group, [chair, *users], "/new 10m")
    world.tap(chair, group.last, data=f"preset:{match.code}:taskforce")
    for label in ("🍎", "Begin"):
        world.tap(chair, group, label)
    world.tap(chair, chair, "🎲")
    cf.accuse(world, group, users[1:], users[0])
    assert "⚠️ Joon 👈 4/" in chair.find("Your console").text
    world.tap(chair, chair.find("Your console"), data=f"gather:{match.code}:1:sure")
    assert "Joon is confined" in chair.find("Your console").text


def test_the_command_takes_a_name_a_mention_or_a_reply(world):
    names = ["Mina", "Mina", "Joon Park", "Joonho", "Theo"]
    users = [world.telegram.add_user(name, username=f"user_{n}") for n, name in enumerate(names)]
    for user in users:
        user.start()
    group, theo = world.telegram.add_group("Friends", users), users[4]
    cf.begin(world, group, users, computers=1)
    said = world.say(users[3], "not me", group)
    for text, options, accused in (
        ("/accuse mina", {}, 0),
        ("/accuse", {"mention": users[1]}, 1),
        ("/accuse park", {"reply_to": said}, 2),
        ("/accuse", {"reply_to": said}, 3),
        ("/accuse @User_1", {}, 1),
        (f"/accuse {world.table().labels[5].split()[1]} {world.match().code}", {}, 5),
    ):
        world.say(theo, text, group, **options)
        assert accusations(world)[4] == accused
        assert f"Theo accuses {world.table().labels[accused]}" in group.last.text
    for unclear in ("/accuse joon", "/accuse @nobody_here", "/accuse <b>"):
        world.say(users[0], unclear, group)
        assert "cannot tell" in group.last.text and 0 not in accusations(world)
    world.say(theo, "/accuse nobody")
    assert 4 not in accusations(world) and "accuses nobody" in theo.last.text


def test_the_bare_command_brings_the_buttons(world, party):
    group, (mina, *_rest) = party
    world.say(mina, "/rules", group)
    world.say(mina, "/accuse", group)
    assert "👉 Joon" in group.last.labels
    world.say(mina, "/accuse")
    assert "👉 Joon" in mina.last.labels


def test_accusing_in_the_questioning_counts_too(world, party):
    group, (mina, *_rest) = party
    world.tap(mina, group, "Question")
    menu = group.last
    for label in ("Accuse", "Joon"):
        world.tap(mina, menu, label)
    assert accusations(world) == {0: 1}


@pytest.mark.parametrize(
    ("command", "computers", "recommended"),
    [
        ("/new 5m", 6, False),
        ("/new 5m", 7, True),
        ("/new 1d", 0, True),
        ("/new phantom 1d", 0, False),
    ],
)
def test_a_big_or_slow_lobby_recommends_the_task_force(world, command, computers, recommended):
    group, users = world.friends(1)
    world.lobby(group, users, command, computers=computers)
    assert ("I recommend" in group.last.text) == recommended
    if recommended:
        world.tap(users[0], group, "Switch to Task Force")
        assert world.match().preset == "taskforce" and "⭐" not in world.transcript(group)


@pytest.mark.parametrize(("players", "told"), [(8, False), (9, True)])
def test_the_opening_speaks_of_kiras_eyes_only_where_he_sees_somebody(world, players, told):
    group, users = world.friends(1)
    cf.begin(world, group, users, computers=players - 1)
    opening = group.find("At this table").text
    assert "is confined" in opening and ("who the Xs are" in opening) == told


def test_a_slow_sheet_recommends_it_too(world):
    group, users = sc.friends(world, 2)
    sc.sign_up(world, group, users, "deathnote today 21:00 1d")
    world.tap(users[0], group, "Switch to Task Force")
    assert world.match().preset == "taskforce" and "⭐" not in world.transcript(group)


def test_the_last_turn_threatens_nobody(world):
    group, users = world.friends(4)
    world.say(users[0], "/settings", group)
    for label in ("Death Note", "5 turns", "Confinement"):
        world.tap(users[0], group.last, label)
    dn.begin(world, group, users)
    for _turn in range(4):
        dn.play_turn(world, users)
    cf.accuse(world, group, users[1:], users[0])
    assert "last turn" in cf.board(group).text and "⚠️" not in cf.board(group).text


@pytest.mark.parametrize(
    ("language", "topic", "rule"),
    [("en", "confinement", "3 of 7"), ("ko", "감금", "7명 중 3명")],
)
def test_the_manual_has_a_page_on_it(world, language, topic, rule):
    reader = world.person("Mina", language)
    world.say(reader, f"/rules {topic}")
    assert rule in reader.last.text
