"""Table commands and the Shinigami's chair in scheduled matches."""

from datetime import date, time

from gamecore.actions.community import room_times
from gamecore.timing.pace import QuietHours
from tests.support import schedules as sc
from tests.support.schedules import at


def chaired(world, text):
    """The second person takes the chair."""
    group, (mina, joon) = sc.friends(world, 2)
    match = sc.sign_up(world, group, [mina], text)
    world.tap(joon, group, "🍎")
    return group, mina, joon, match


def test_a_fixed_collection_does_not_wait_for_the_moderator(world):
    _group, _mina, joon, _match = chaired(world, "today 13:00 daily 21:00")
    sc.wait_until(world, at("01-04 13:00"))
    world.tap(joon, joon, "🎲")
    sc.wait_until(world, at("01-04 21:00"))
    match = world.match()
    assert match.moves.filter(source="host").count() == 1
    assert match.moderated and not joon.find("I take over the chair")


def test_new_quiet_hours_do_not_unseat_a_sleeping_moderator(world):
    chaired(world, "today 13:00 2d")
    sc.wait_until(world, at("01-04 13:00"))
    room_times.set_quiet_hours(world.match().room, QuietHours(time(23), time(8)))
    sc.wait_until(world, at("01-05 08:30"))
    assert world.match().moderated


def test_the_moderator_hears_what_the_signed_up_hear(world):
    group, mina, joon, match = chaired(world, "today 13:00")
    world.say(mina, f"/schedule {match.code} today 14:00", group)
    assert "has been moved" in joon.last.text
    sc.wait_until(world, at("01-04 13:30"))
    assert "You are the Shinigami" in joon.last.text and "14:00" in joon.last.text
    sc.wait_until(world, at("01-04 14:00"))
    assert "called off" in joon.last.text


def test_abort_asks_before_it_ends_a_weekly_sheet(world):
    group, (mina, joon) = sc.friends(world, 2)
    sc.sign_up(world, group, [mina, joon], "weekly fri 21:00")
    world.say(mina, "/abort", group)
    assert world.match().live and "weekly repeat stops" in group.last.text
    world.tap(mina, group, "Call it off")
    assert not world.match().live and not world.match().timers.exists()
    assert "cancelled" in joon.last.text


def test_a_scheduled_quick_match_holds_its_topic_and_spares_next_weeks_sheet(world):
    group, (mina,) = sc.friends(world, 1)
    match = sc.sign_up(world, group, [mina], "weekly today 12:10pm")
    sc.wait_until(world, at("01-04 12:10"))
    following = world.match()
    world.say(mina, "/new", group)
    assert f"being played here ({match.code})" in group.last.text
    world.say(mina, "/begin", group)
    world.say(mina, "/abort", group)
    assert not world.match(match.code).live and world.match(following.code).status == "lobby"


def test_no_pause_or_extension_takes_time_that_the_last_day_needs(world):
    group, (mina,) = sc.friends(world, 1)
    for game in ("deathnote", "phantom"):
        match = sc.sign_up(world, group, [mina], f"{game} today 14:00 1d")
        sc.choose(world, mina, group, match, "end", date(2027, 1, 7).toordinal())
        world.say(mina, f"/begin {match.code}", group)
        world.tap(mina, group, "Yes, begin now")
        for command in ("/pause", "/extend 20h"):
            world.say(mina, f"{command} {match.code}", group)
            assert "last day" in group.last.text
        if game == "deathnote":
            world.say(mina, f"/extend 2h {match.code}", group)
            assert group.find("added 2 h")


def test_a_moderator_that_never_deals_costs_no_fixed_collection(world):
    chaired(world, "today 13:00 daily 15:00")
    sc.wait_until(world, at("01-04 14:00"))
    assert world.match().deadline == at("01-04 15:00")
