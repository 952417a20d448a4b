"""A scheduled match begins early only when the host is sure, and never on top of a quick match."""

import pytest

from gamecore.models import Room
from tests.support import schedules as sc
from tests.support.marks import thorough
from tests.support.schedules import at

YES = "Yes, begin now"


def status(world, match):
    return world.match(match.code).status


@pytest.mark.parametrize("how", ["/begin", "/begin CODE", "button"])
def test_an_early_start_asks_first(world, how):
    group, (mina, joon) = sc.friends(world, 2)
    match = sc.sign_up(world, group, [mina, joon], "weekly fri 21:00")
    if how == "button":
        sc.choose(world, mina, group, match, "options")
        world.tap(mina, group, "Begin now")
    else:
        world.say(mina, how.replace("CODE", match.code), group)
    question = group.last
    assert "Fri 2027-01-08 21:00" in question.text and "Not confirmed: Joon" in question.text
    assert "host" in world.tap(joon, question, YES).text and status(world, match) == "lobby"
    for _twice in range(2):
        mina.tap(question, YES)
    world.settle()
    assert (status(world, match), world.match().status) == ("running", "lobby")
    assert not group.find(button=YES)


def test_a_no_keeps_the_time_and_an_old_yes_is_asked_again(world):
    group, (mina,) = sc.friends(world, 1)
    match = sc.sign_up(world, group, [mina], "fri 21:00")
    world.say(mina, "/begin", group)
    world.tap(mina, group, "No, keep")
    assert not group.find(button=YES)
    world.say(mina, "/begin", group)
    world.advance(86400)
    world.tap(mina, group, YES)
    assert status(world, match) == "lobby"
    world.tap(mina, group, YES)
    assert status(world, match) == "running"


def behind_a_quick_match(world, text="weekly today 12:10pm", language="en"):
    group, users = sc.friends(world, 4, language)
    sheet = sc.sign_up(world, group, users, text)
    quick = world.begin(group, users, "/new deathnote 50m")
    return group, users, sheet, quick


def end(world, group, users, match):
    world.say(users[0], f"/abort {match.code}", group)
    vote = group.last
    for user in users[1:3]:
        world.tap(user, vote, vote.buttons[0])
    assert status(world, match) == "abandoned"


@pytest.mark.parametrize("language", ["en", thorough("ko")])
def test_a_scheduled_quick_match_waits_for_the_running_one(world, language):
    group, users, sheet, quick = behind_a_quick_match(world, language=language)
    sc.wait_until(world, at("01-04 12:15"))
    assert status(world, sheet) == "lobby"
    for chat in (group, users[1]):
        notices = [m for m in chat.bot_messages if sheet.code in m.text and quick.code in m.text]
        assert len(notices) == 1
    world.say(users[0], f"/begin {sheet.code}", group)
    assert quick.code in group.last.text and status(world, sheet) == "lobby"
    end(world, group, users, quick)
    world.advance(30)
    assert status(world, sheet) == "running" and len(world.table(sheet.code).people) == 4
    assert not any(sheet.code in m.text and quick.code in m.text for m in group.bot_messages)
    assert world.match().starts_at == at("01-11 12:10")


@pytest.mark.parametrize("ends_in_time", [False, thorough(True)])
def test_the_wait_lasts_an_hour_and_costs_the_series_nothing(world, ends_in_time):
    group, users, sheet, quick = behind_a_quick_match(world)
    sc.wait_until(world, at("01-04 13:09:50"))
    if ends_in_time:
        end(world, group, users, quick)
    world.jump(11)
    world.settle()
    assert status(world, sheet) == ("running" if ends_in_time else "abandoned")
    assert bool(users[1].find("went on for too long")) != ends_in_time
    following = world.match()
    assert (following.starts_at, following.schedule.idle_weeks) == (at("01-11 12:10"), 0)


def test_a_wait_outlives_a_restart(world):
    group, users, sheet, quick = behind_a_quick_match(world)
    sc.wait_until(world, at("01-04 12:11"))
    world.restart(down_for=120)
    end(world, group, users, quick)
    world.advance_until(lambda: status(world, sheet) == "running", 600)


def test_a_slow_match_does_not_wait(world):
    _group, _users, sheet, _quick = behind_a_quick_match(world, "today 12:10pm 1d")
    sc.wait_until(world, at("01-04 12:10"))
    assert status(world, sheet) == "running"


def test_a_match_in_another_topic_is_not_in_the_way(world):
    group, users = world.friends(4, forum=True)
    world.say(users[0], "/schedule", group)
    Room.objects.update(time_zone=sc.SEOUL.key)
    sheet = sc.sign_up(world, group, users, "today 12:10pm")
    world.begin(group, users, "/new deathnote 50m", topic=group.add_topic("Games"))
    sc.wait_until(world, at("01-04 12:10"))
    assert status(world, sheet) == "running"


def test_of_two_that_are_due_together_one_waits(world):
    group, users = sc.friends(world, 2)
    sheets = [
        sc.sign_up(world, group, users, f"{g} today 12:10pm") for g in ("phantom", "deathnote")
    ]
    sc.wait_until(world, at("01-04 12:10"))
    assert sorted(status(world, sheet) for sheet in sheets) == ["lobby", "running"]


def test_a_lobby_does_not_begin_on_top_of_a_scheduled_match(world):
    group, users = sc.friends(world, 4)
    sheet = sc.sign_up(world, group, users, "today 12:10pm")
    lobby = world.lobby(group, users)
    message = group.last
    sc.wait_until(world, at("01-04 12:10"))
    assert sheet.code in world.tap(users[0], message, "Begin").text
    assert (status(world, sheet), status(world, lobby)) == ("running", "lobby")
