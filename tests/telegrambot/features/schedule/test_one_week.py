"""What is typed for one week of a series leaves the other weeks alone."""

from datetime import time
from zoneinfo import ZoneInfo

import pytest

from gamecore.models import Match
from tests.support import schedules as sc
from tests.support.schedules import at


def series(world, text="every fri 9pm 3m", language="en"):
    group, (host,) = sc.friends(world, 1, language)
    return group, host, sc.sign_up(world, group, [host], text).code


def week_after(world, group, host, code):
    world.say(host, f"/schedule {code} skip", group)
    assert world.match().code != code
    return world.match()


@pytest.mark.parametrize(
    ("language", "text", "note"),
    [
        ("en", "5m this week only", "this week only. After that: ⚡ 3 min"),
        ("en", "just for this week, sat 8pm 5m", "this week only. After that: ⚡ 3 min"),
        ("ko", "이번 주만 5분", "그다음부터: ⚡ 3분"),
        ("ko", "이번 주는 토요일 20시, 5분", "그다음부터: ⚡ 3분"),
    ],
)
def test_a_pace_for_one_week(world, language, text, note):
    group, host, code = series(world, language=language)
    world.say(host, f"/schedule {code} {text}", group)
    assert world.match().turn_seconds == 300 and note in sc.sheet_of(group, world.match()).text
    following = week_after(world, group, host, code)
    assert (following.turn_seconds, following.starts_at) == (180, at("01-15 21:00"))


@pytest.mark.parametrize(("answer", "seconds"), [("This week only", 180), ("Every week", 300)])
def test_the_answer_about_a_move_goes_for_its_pace(world, answer, seconds):
    group, host, code = series(world)
    world.say(host, f"/schedule {code} sat 8 o'clock 5m", group)
    for label in ("20:00", answer):
        world.advance(1)
        world.tap(host, group, label)
    assert (world.match().turn_seconds, world.match().starts_at) == (300, at("01-09 20:00"))
    assert week_after(world, group, host, code).turn_seconds == seconds


@pytest.mark.parametrize("text", ["5m", "weekly 5m", "sat 8pm 5m weekly"])
def test_any_other_pace_is_the_series_own(world, text):
    group, host, code = series(world)
    world.say(host, f"/schedule {code} just this week sat 8pm 1m", group)
    world.say(host, f"/schedule {code} {text}", group)
    following = week_after(world, group, host, code)
    start = at("01-16 20:00" if "sat" in text else "01-15 21:00")
    assert (following.turn_seconds, following.starts_at) == (300, start)


def test_a_slow_series_keeps_its_times_and_last_day_through_a_quick_week(world):
    group, host, code = series(world, "every fri 9pm daily 12:00")
    sc.choose(world, host, group, world.match(), "end", at("01-13 12:00").toordinal())
    world.advance(1)
    sc.choose(world, host, group, world.match(), "paces")
    world.say(host, "just this week 2m", group, reply_to=sc.sheet_of(group, world.match()))
    assert not world.match().slow
    following = week_after(world, group, host, code)
    assert (following.daily_at, following.schedule.ends_on.day) == (["12:00"], 20)


def test_just_this_week_needs_no_code(world):
    group, host, _code = series(world, language="ko")
    world.say(host, "/schedule 이번 주만 토요일 20시", group)
    assert Match.objects.get().starts_at == at("01-09 20:00")
    world.say(host, "/schedule 이번 주 일요일 20시", group)
    assert Match.objects.count() == 2


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_refused_time_of_day_names_its_zone(world, language):
    zone = ZoneInfo("America/New_York")
    group, (host,) = sc.friends(world, 1, language, zone, quiet_from=time(3), quiet_until=time(8))
    for text, clock in [
        ("tomorrow 4am", "04:00"),
        ("tomorrow 9pm daily 5am", "05:00"),
        ("march 14 2:30am", "02:30"),
    ]:
        world.say(host, f"/schedule {text}", group)
        assert f"{clock} America/New_York" in group.last.text
    assert not Match.objects.exists()
