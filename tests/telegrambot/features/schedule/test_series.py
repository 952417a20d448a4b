"""A weekly series changes only as its host meant, and stays theirs."""

from datetime import date

import pytest

from gamecore.models import Match
from tests.support import schedules as sc
from tests.support.schedules import at


@pytest.fixture
def series(world):
    """Fridays at 21:00, from 8 January. Its host is no admin."""
    group, (_admin, host, guest) = sc.friends(world, 3)
    return group, host, guest, sc.sign_up(world, group, [host, guest], "every fri 21:00")


def next_sheet(world):
    """Nobody confirms, so the open sheet is called off and the next one opens."""
    sc.wait_until(world, world.match().starts_at)
    return world.match()


@pytest.mark.parametrize("day", ["01-06", "01-09"])
def test_one_week_moves_on_its_own(world, series, day):
    group, host, guest, match = series
    world.say(host, f"/schedule {match.code} 2027-{day} 20:00", group)
    assert world.match().starts_at == at("01-08 21:00")
    world.tap(host, group.last, "This week only")

    assert world.match().starts_at == at(f"{day} 20:00")
    for message in (sc.sheet_of(group, match), group.find("been moved"), guest.find("been moved")):
        assert "this week only. The one after is on Fri 2027-01-15 21:00" in message.text
    assert next_sheet(world).starts_at == at("01-15 21:00")


def test_a_later_week_that_is_brought_forward_is_not_played_twice(world, series):
    group, host, _guest, _match = series
    second = next_sheet(world)
    for day in ("jan 13", "jan 12"):
        world.say(host, f"/schedule {second.code} just this week {day} 8pm", group)
    assert world.match().starts_at == at("01-12 20:00")
    assert next_sheet(world).starts_at == at("01-22 21:00")


def test_every_week_moves_when_the_host_says_so(world, series):
    group, host, guest, match = series
    for label in ("Options", "Move", "1/9", "20:00", "Every week"):
        world.advance(1)
        world.tap(host, sc.sheet_of(group, match), label)
    assert "Every week" in guest.find("been moved").text
    assert next_sheet(world).starts_at == at("01-16 20:00")


def test_this_weeks_time_can_become_the_usual_one_or_be_taken_back(world, series):
    group, host, _guest, match = series
    for text in ("이번 주만 토요일 20시", "이번 주만 금요일 21시"):
        world.say(host, f"/schedule {match.code} {text}", group)
    assert "Every week" in sc.sheet_of(group, match).text
    for text in ("이번 주만 토요일 20시", "매주"):
        world.say(host, f"/schedule {match.code} {text}", group)
    assert next_sheet(world).starts_at == at("01-16 20:00")


def test_one_weeks_move_leaves_the_series_its_last_day(world, series):
    group, host, _guest, match = series
    world.say(host, f"/schedule {match.code} 6h", group)
    sc.choose(world, host, group, match, "end", date(2027, 1, 12).toordinal())
    world.say(host, f"/schedule {match.code} this week only sat 9pm", group)
    assert next_sheet(world).schedule.ends_on == date(2027, 1, 19)


def test_a_week_is_skipped_once_by_a_double_tap(world, series):
    group, host, guest, match = series
    world.say(host, f"/schedule {match.code} cancel", group)
    question = group.last
    assert "go on with Fri 2027-01-15 21:00" in question.text
    for _tap in range(2):
        world.tap(host, question, "Skip this week")
    assert guest.find("This week is skipped")
    assert list(Match.objects.filter(status="lobby")) == [world.match()]
    assert (world.match().starts_at, world.match().host_id) == (at("01-15 21:00"), match.host_id)


def test_skipped_weeks_are_not_idle_ones_but_have_a_limit(world, series):
    group, host, _guest, _match = series
    for text in ("skip", "건너뛰기", "이번 주 취소", "cancel this week", *["skip"] * 9):
        world.say(host, f"/schedule {world.match().code} {text}", group)
        world.jump(5)  # Or it would count as flooding.
    assert "90 days" in group.last.text
    assert (world.match().starts_at, world.match().status) == (at("04-02 21:00"), "lobby")


@pytest.mark.parametrize("verb", ["decline", "leave"])
def test_a_host_who_cannot_come_keeps_the_series(world, series, verb):
    group, host, guest, match = series
    sc.confirm(world, [guest], match)
    world.tap(host, sc.sheet_of(group, match), data=f"{verb}:{match.code}")
    assert f"Host: {match.host.name}" in sc.sheet_of(group, match).text

    following = next_sheet(world)
    assert world.match(match.code).host.telegram_id == guest.id
    assert following.host == match.host
    world.tap(host, sc.sheet_of(group, following), data=f"{verb}:{following.code}")
    world.say(host, f"/schedule {following.code} 취소", group)
    world.tap(host, group.last, "End the series")
    assert not Match.objects.filter(status="lobby").exists()


@pytest.mark.parametrize("declined", [False, True])
def test_a_host_who_leaves_the_group_hands_the_series_on(world, series, declined):
    group, host, guest, match = series
    if declined:
        world.tap(host, sc.sheet_of(group, match), "Leave")
    group.kick(host)
    world.settle()
    assert world.match().host.telegram_id == guest.id
