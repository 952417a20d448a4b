from datetime import date

import pytest

from gamecore.models import Ban, Match, Player
from tests.support import schedules as sc


def labels(world):
    return [seat.label for seat in world.table().seats]


def test_a_lobby_is_one_message_that_people_join_and_leave(world):
    group, (mina, joon) = world.friends(2)
    world.say(mina, "/new", group)
    world.tap(joon, group, "Join")
    world.tap(joon, group, "Add computer player")
    assert "3/20" in group.last.text

    world.tap(mina, group, "Leave")
    lobby, notice = group.bot_messages
    assert "Joon 👑" in lobby.text and "Mina" not in lobby.text
    assert notice.text == "👑 Joon takes over as the host."
    assert "so 2 more" in world.tap(joon, group, "Begin").text
    assert world.tap(mina, group, "Begin").text == "Tap Join first."


def test_each_button_is_a_command_too(world):
    group, (mina, joon, sora) = world.friends(3)
    for user, command in [
        (mina, "/new deathnote 30s"),
        (joon, "/join"),
        (sora, "/join"),
        (sora, "/leave"),
        (mina, "/addbot 2"),
        (joon, "/begin"),
    ]:
        world.say(user, command, group)
    assert world.match().status == "running"
    assert labels(world)[:2] == ["Mina", "Joon"] and len(labels(world)) == 4

    board = group.last
    world.say(sora, "/status", group)
    assert group.message(board) is None
    assert group.last.text == board.text


def test_the_lobby_sets_the_rules_the_turn_length_and_the_level(world):
    group, users = world.friends(1)
    world.lobby(group, users, computers=3)
    for label in ("Classic", "3 min", "Hard", "Begin"):
        world.tap(users[0], group, label)
    match = world.match()
    assert (match.preset, match.turn_seconds, match.level) == ("balanced", 300, "easy")
    assert match.options == match.rules.presets["balanced"]
    assert "⚖️" in group.find("I have dropped").text


def test_a_person_takes_a_computers_place_at_a_full_table(world):
    group, (mina, joon) = world.friends(2)
    world.lobby(group, [mina], computers=19)
    world.say(mina, "/addbot", group)
    assert "The table is full" in group.last.text
    world.tap(joon, group, "Join")
    assert len(labels(world)) == 20 and labels(world)[-1] == "Joon"


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("/new 14s", "from 15 seconds to 7 days"),
        ("/new 8일", "from 15 seconds to 7 days"),
        ("/new chess", "I did not understand"),
        ("/new " + "9" * 600, "The limit is 500"),
        ("/join", "There is no match here"),
        ("/frobnicate", "I do not know that command"),
    ],
)
def test_a_bad_command_gets_a_reason(world, command, reason):
    group, (mina,) = world.friends(1)
    world.say(mina, command, group)
    assert reason in group.last.text
    assert not Match.objects.exists()


def test_a_room_and_each_player_have_a_language_of_their_own(world):
    korean, english = world.person("민준", "ko"), world.person("Theo", "de")
    group = world.telegram.add_group("친구들", [korean, english])
    world.begin(group, [korean, english], computers=2)
    assert "데스노트" in group.last.text
    assert korean.find("1턴 노트") and english.find("Your note for turn 1")
    assert world.tap(english, group, "준비 완료").text.startswith("Write your note")


def test_a_banned_person_is_not_seated(world):
    group, (mina, joon) = world.friends(2)
    Ban.objects.create(key=Ban.key_for(joon.id), player=Player.objects.get(name="Joon"), reason="x")
    world.say(mina, "/new", group)
    assert "barred" in world.tap(joon, group, "Join").text
    assert labels(world) == ["Mina"]


def test_a_rematch_drops_the_turn_limit_that_a_last_day_set(world):
    group, (mina,) = sc.friends(world, 1, options={"deathnote": {"max_turns": 10}})
    match = sc.sign_up(world, group, [mina], "deathnote 2027-01-05 21:00 24h")
    sc.choose(world, mina, group, match, "end", date(2027, 1, 8).toordinal())
    world.tap(mina, group.last, data=f"begin:{match.code}")
    world.tap(mina, group, "Yes, begin now")
    assert world.match().options["max_turns"] < 10
    world.say(mina, "/leave", group)
    world.tap(mina, group.last, data=f"gone:{match.code}:{match.host_id}:1")
    world.tap(mina, group, "Rematch")
    assert world.match().options == match.options


def test_a_made_up_menu_button_does_not_paint_over_a_matchs_message(world):
    group, (mina,) = world.friends(1)
    world.say(mina, "/new", group)
    lobby = group.last
    world.tap(mina, lobby, data="history:0")
    assert group.message(lobby).text == lobby.text != group.last.text
