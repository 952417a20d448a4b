"""A room's zone stays put once a time depends on it, and is named beside every time."""

import re
from datetime import time

import pytest

from gamecore.models import Room
from tests.support import deathnote as dn
from tests.support import schedules as sc
from tests.support.schedules import at


def type_zone(world, admin, group, text):
    world.say(admin, "/settings", group)
    world.tap(admin, group.last, data="zone")
    world.say(admin, text, group, reply_to=group.last)


def test_a_daily_collection_stays_at_its_hour_when_the_language_changes(world):
    group, users = world.friends(4, "ko")
    world.say(users[0], "/new 매일 21:00", group)
    code = world.match().code
    world.say(users[0], "/language en", group)
    for data in (f"bots:{code}:3", f"begin:{code}"):
        world.tap(users[0], sc.sheet_of(group, world.match()), data=data)
    assert world.match().deadline == at("01-04 21:00")


@pytest.mark.parametrize(("old", "new", "zone"), [("ko", "en", "Asia/Seoul"), ("en", "ko", "UTC")])
def test_so_do_quiet_hours_and_anybody_may_still_choose_the_first_zone(world, old, new, zone):
    group, (admin, member) = world.friends(2, old)
    world.say(admin, "/settings", group)
    for data in ("set_quiet:23:8", f"set:language:{new}"):
        world.tap(admin, group.last, data=data)
    assert any(f"23:00–08:00 ({zone})" in label for label in group.last.labels)
    world.tap(member, group.last, data="set_zone:Europe/London")
    assert Room.objects.get().zone.key == "Europe/London"


def test_a_room_with_no_times_takes_its_new_languages_zone(world):
    group, (admin,) = world.friends(1)
    world.lobby(group, [admin])
    world.say(admin, "/language ko", group)
    assert Room.objects.get().zone.key == "Asia/Seoul"


@pytest.mark.parametrize(
    ("offset", "start"),
    [("UTC+9", "01-08 21:00"), ("UTC-5", "01-09 11:00"), ("UTC+5:30", "01-09 00:30")],
)
def test_an_offset_is_shown_as_typed(world, offset, start):
    group, (admin,) = world.friends(1)
    type_zone(world, admin, group, offset)
    assert f"Times here are in {offset}," in group.last.text
    world.tap(admin, group.last, offset)
    world.say(admin, "/settings", group)
    assert f"🕘 Time zone: {offset}" in group.last.labels
    match = sc.sign_up(world, group, [admin], "fri 9pm daily 21:00")
    assert match.starts_at == at(start)
    assert group.last.text.count(f"21:00 ({offset})") == 2
    assert "Etc/" not in world.transcript(group)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_message_with_a_time_of_day_names_the_zone(world, language):
    group, users = sc.friends(world, 4, language, quiet_from=time(2), quiet_until=time(7))
    host, seen, before_it_had_a_zone = users[0], set(), group.last.text

    def look():
        for command, chat in (("/schedule", group), ("/me", None), ("/history", group)):
            world.say(host, command, chat)
        seen.update(message.text for chat in (group, *users) for message in chat.bot_messages)

    match = sc.sign_up(world, group, users, "매주 금요일 21시 매일 21:00")
    world.say(host, f"/schedule {match.code} 이번 주만 토요일 20시", group)
    sc.confirm(world, users, match)
    look()
    sc.wait_until(world, at("01-10 20:00"))
    assert dn.note_of(host)
    look()

    seen.discard(before_it_had_a_zone)
    timed = [line for text in seen for line in text.splitlines() if re.search(r"\d:\d\d", line)]
    assert len(timed) > 5
    assert [line for line in timed if "(Asia/Seoul)" not in line] == []


def test_a_change_of_zone_says_which_start_is_now_in_quiet_hours(world):
    group, (admin,) = sc.friends(world, 1, quiet_from=time(23), quiet_until=time(8))
    early, late = (sc.sign_up(world, group, [admin], f"fri {hour}") for hour in ("6pm", "10pm"))
    posted = sc.sheet_of(group, late).id
    type_zone(world, admin, group, "sydney")

    sheet = sc.sheet_of(group, late)
    assert sheet.id > posted
    assert "Sat 2027-01-09 00:00 (Australia/Sydney) is in this group's quiet hours" in sheet.text
    assert "quiet hours" not in sc.sheet_of(group, early).text
    world.say(admin, f"/schedule {late.code} 9pm", group)
    assert "Sat 2027-01-09 21:00" in sc.sheet_of(group, late).labels  # Midnight is on either day.
    world.tap(admin, sc.sheet_of(group, late), "Fri 2027-01-08 21:00")
    assert "quiet hours" not in sc.sheet_of(group, late).text


def test_a_series_keeps_the_hour_that_its_sheet_shows_in_the_new_zone(world):
    """New York's clocks go forward on 14 March, after the series' first match."""
    group, (admin,) = sc.friends(world, 1)
    sc.sign_up(world, group, [admin], "매주 3월 12일 21시")
    world.say(admin, f"/schedule {world.match().code} skip", group)
    type_zone(world, admin, group, "new york")
    assert "Fri 2027-03-19 08:00" in sc.sheet_of(group, world.match()).text
    world.say(admin, f"/schedule {world.match().code} skip", group)
    assert "Fri 2027-03-26 08:00" in sc.sheet_of(group, world.match()).text


def test_quiet_hours_cannot_cover_a_series_whose_week_was_moved_out_of_them(world):
    group, (admin,) = sc.friends(world, 1)
    match = sc.sign_up(world, group, [admin], "every fri 22:30")
    world.say(admin, f"/schedule {match.code} just this week 8pm", group)
    world.say(admin, "/settings", group)
    assert "22:30 Asia/Seoul" in world.tap(admin, group.last, data="set_quiet:22:7").text
