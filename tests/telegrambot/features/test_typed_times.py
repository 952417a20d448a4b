"""Wherever a time is typed, what is unclear or unreadable leads to buttons."""

from datetime import time, timedelta

import pytest

from gamecore.models import Match, Room
from gamecore.timing.pace import QuietHours
from tests.support import hosting
from tests.support import schedules as sc


def labels(message):
    return [button.text for button in message.buttons]


def type_quiet_hours(world, text):
    group, (admin,) = sc.friends(world, 1)
    world.tap(admin, group.last, data="quiet")
    world.say(admin, text, group, reply_to=group.find("Quiet hours"))
    return group, admin


def quiet_hours(group):
    return Room.objects.get(chat_id=group.id).quiet_hours


def test_quiet_hours_with_two_readings_offer_both(world):
    group, admin = type_quiet_hours(world, "half past eleven to 7")
    assert labels(group.last) == ["11:30–19:00", "23:30–07:00", "‹ Back"]
    assert quiet_hours(group) is None
    world.tap(admin, group, "23:30–07:00")
    assert quiet_hours(group) == QuietHours(time(23, 30), time(7))
    assert "23:30–07:00" in group.last.text


def test_unreadable_quiet_hours_lead_to_the_usual_ones(world):
    group, admin = type_quiet_hours(world, "when we sleep")
    assert "could not read those hours" in group.last.text
    world.tap(admin, group, "23:00–08:00")
    assert quiet_hours(group) == QuietHours(time(23), time(8))
    assert "could not read" not in group.last.text


@pytest.mark.parametrize("data", ["set_quiet:24:8", "set_quiet:23.60:8", "set_quiet:8:7"])
def test_a_made_up_button_sets_no_quiet_hours(world, data):
    group, admin = type_quiet_hours(world, "?")
    assert world.tap(admin, group.last, data=data).text
    assert quiet_hours(group) is None


def test_an_extension_is_read_with_its_fillers_or_else_offered_as_buttons(world):
    party = hosting.begin(world, "deathnote", "en")
    match = world.match()
    party.say(party.host, "/extend 이십 초만 더")
    assert world.match().deadline == match.deadline + timedelta(seconds=20)

    assert "did not understand" in party.say(party.host, "/extend a bit")
    question = party.group.last
    longest = question.buttons[-1].callback_data
    for _ in range(2):
        world.tap(party.host, question, data=longest)
    assert world.match().deadline == match.deadline + timedelta(seconds=20 + match.turn_seconds)


@pytest.mark.parametrize(
    ("text", "seconds", "daily_at"),
    [("half hour", 1800, []), ("스무 분", 1200, []), ("하루 한 번 21:00", 86400, ["21:00"])],
)
def test_new_reads_a_turn_length_in_words(world, text, seconds, daily_at):
    group, (host,) = sc.friends(world, 1)
    world.say(host, f"/new deathnote {text}", group)
    assert (world.match().turn_seconds, world.match().daily_at) == (seconds, daily_at)


def test_new_asks_which_half_of_the_day_and_opens_one_lobby(world):
    group, (host,) = sc.friends(world, 1)
    world.say(host, "/new deathnote 9:30 daily", group)
    question = group.last
    assert labels(question) == ["📅 Daily at 09:30", "📅 Daily at 21:30"]
    for _ in range(2):
        host.tap(question, data=question.buttons[1].callback_data)
    world.settle()
    assert Match.objects.get().daily_at == ["21:30"]
    assert not sc.count(group, "When should I collect")


def test_new_offers_lengths_for_one_that_it_cannot_read(world):
    group, (host,) = sc.friends(world, 1)
    world.say(host, "/new phantom 20.30", group)
    assert not Match.objects.exists()
    world.tap(host, group.last, data="new:phantom:3600")
    assert (world.match().game, world.match().turn_seconds) == ("phantom", 3600)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("tomorrow 20.30", "01-05 20:30"),
        ("Tuesday Jan 5 9pm", "01-05 21:00"),
        ("Monday the 4th 8pm", "01-04 20:00"),
        ("friday of next week 7pm", "01-15 19:00"),
        ("second of march six fifteen pm", "03-02 18:15"),
        ("half past 8pm", "01-04 20:30"),
        ("9 at night", "01-04 21:00"),
        ("삼일 후 21시", "01-07 21:00"),
        ("자정 12시", "01-05 00:00"),
    ],
)
def test_schedule_reads_each_kind(world, text, start):
    group, (host,) = sc.friends(world, 1)
    world.say(host, f"/schedule {text}", group)
    assert world.match().starts_at == sc.at(start)
    assert world.match().turn_seconds > 20


def test_schedule_late_at_night(world):
    group, (host,) = sc.friends(world, 1)
    sc.wait_until(world, sc.at("01-04 21:30"))
    world.say(host, "/schedule 11:30", group)
    assert not Match.objects.exists()
    world.tap(host, group.last, "23:30")
    world.say(host, "/schedule phantom 오늘 11:30", group)
    assert [match.starts_at for match in Match.objects.all()] == [sc.at("01-04 23:30")] * 2


def test_schedule_keeps_the_start_when_the_daily_time_is_unclear(world):
    group, (host,) = sc.friends(world, 1)
    world.say(host, "/schedule 내일 20시 매일 9시", group)
    world.tap(host, group.last, "Daily at 21:00")
    assert (world.match().starts_at, world.match().daily_at) == (sc.at("01-05 20:00"), ["21:00"])


def test_a_time_alone_in_words_moves_a_sheet_within_its_day(world):
    group, (host,) = sc.friends(world, 1, "ko")
    world.say(host, "/schedule 금요일 21시 3분씩", group)
    world.say(host, f"/schedule {world.match().code} 오후 여덟 시쯤", group)
    assert (world.match().starts_at, world.match().turn_seconds) == (sc.at("01-08 20:00"), 180)
