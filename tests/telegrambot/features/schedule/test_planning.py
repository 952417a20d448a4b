"""/schedule by text and by buttons, and the host's pages on the sheet."""

from datetime import date, time

import pytest
from django.utils import translation

from gamecore.models import Match
from gamecore.refusal import Refusal
from gamecore.timing.errors import Code, TimeError
from telegrambot.handling.typed_times import refusal_for
from telegrambot.refusals import explain
from tests.support import schedules as sc
from tests.support.schedules import at


def test_the_zone_is_asked_once_and_the_time_repeated(world):
    group, (host, other) = world.friends(2, "ko")
    world.say(other, "/schedule 데스노트 금요일 오후 9시", group)
    assert group.last.labels[0] == "서울 12:00"
    assert "다른 분이" in world.tap(host, group, "서울").text
    question = group.last
    world.tap(other, question, "서울")
    world.tap(other, question, "서울")

    match = Match.objects.get()
    assert (match.starts_at, match.preset) == (at("01-08 21:00"), "balanced")
    assert "2027년 1월 8일(금) 21:00" in group.last.text
    assert "보통 5턴" in group.last.text
    assert not group.find("어느 시간대")

    world.say(other, "/schedule 괴인 모레 저녁 8시 반 6시간", group)
    match = world.match()
    assert (match.game, match.starts_at) == ("phantom", at("01-06 20:30"))
    assert (match.slow, match.turn_seconds, match.preset) == (True, 6 * 3600, "standard")

    world.say(host, "/schedule", group)
    assert group.last.text.index("1월 6일") < group.last.text.index("1월 8일")


def test_a_pace_can_follow_any_kind_of_time(world):
    group, (host,) = sc.friends(world, 1)
    for text, start, seconds in [
        ("내일 21:00 1일", "01-05 21:00", 86400),
        ("1월 31일 21시 하루", "01-31 21:00", 86400),
        ("3시간 뒤 12시간", "01-04 15:00", 43200),
        ("IN 2H 30m", "01-04 14:30", 180),
        ("2027-01-08 21:00, 90s", "01-08 21:00", 90),
    ]:
        world.say(host, f"/schedule {text}", group)
        assert (world.match().starts_at, world.match().turn_seconds) == (at(start), seconds), text
    world.say(host, "/schedule sat 9pm", group)
    assert "5 slow or scheduled" in group.last.text


def test_buttons_alone_will_do(world):
    group, (host,) = world.friends(1)
    world.say(host, "/schedule", group)
    for label in ("Schedule", "Seoul", "Death Note", "Later", "1/16", "Half past", "20:30"):
        world.tap(host, group, label)
    world.tap(host, group, "Daily at 21:00")
    match = world.match()
    assert (match.starts_at, match.daily_at) == (at("01-16 20:30"), ["21:00"])


def test_a_typed_zone_is_kept_even_if_the_time_has_passed_there(world):
    group, (host,) = world.friends(1)
    world.say(host, "/schedule today 10am", group)
    world.say(host, "tokyo", group, reply_to=group.last)
    assert group.find("already passed")
    world.tap(host, group, "Tomorrow")
    world.say(host, "10am", group, reply_to=group.find("What time"))
    assert world.match().starts_at == at("01-05 10:00")
    assert world.match().room.time_zone == "Asia/Tokyo"


def test_a_doubtful_time_gets_a_question_and_a_bad_one_a_reason(world):
    group, (host,) = sc.friends(world, 1, quiet_from=time(23), quiet_until=time(8))
    for text, reason in {
        "today 9am": "already passed",
        "2027-06-01 21:00": "90 days",
        "2027-02-30 21:00": "no such date",
        "soonish": "could not read",
        "x" * 101: "100 characters",
        "tomorrow 3am": "03:00 Asia/Seoul is in this group's quiet hours",
        "fri 9pm daily 23:30": "23:30 Asia/Seoul is in this group's quiet hours",
        "fri 9pm 8d": "7 days",
        "phantom fri 9pm daily 21:00": "one after another",
    }.items():
        world.say(host, f"/schedule {text}", group)
        assert reason in group.last.text, text
        world.jump(5)  # Or it would count as flooding.
    world.say(host, "/schedule 내일 9시", group)
    assert group.last.labels[:2] == ["Tue 2027-01-05 09:00", "Tue 2027-01-05 21:00"]
    assert not Match.objects.exists()
    world.tap(host, group, "21:00")
    assert world.match().starts_at == at("01-05 21:00")
    world.say(host, "/schedule tomorrow 9pm", group)
    assert "already scheduled" in group.last.text


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_time_error_has_words(language):
    values = {"limit": 4, "days": 7, "hours": 16, "zones": ("UTC",)}
    values |= {"day": date(2027, 3, 14), "time": time(2)}
    with translation.override(language):
        reasons = [explain(refusal_for(TimeError(code, **values))) for code in Code]
        vague = explain(Refusal("no such code"))
    assert vague not in reasons
    assert max(map(len, reasons)) <= 200


def test_the_host_changes_the_sheet_and_others_cannot(world):
    group, (admin, host, guest) = sc.friends(world, 3)
    match = sc.sign_up(world, group, [host, guest], "every fri 21:00")
    assert match.schedule.weekly
    assert "Only the host" in sc.choose(world, guest, group, match, "cancelled").text
    assert "over days" in sc.choose(world, host, group, match, "end", 740000).text
    for step, value in [("pace", "@9999"), ("day", "999999999"), ("at", "-1"), ("nope", 0)]:
        assert "do not know" in sc.choose(world, host, group, match, step, value).text

    for page, typed in [("paces", "daily 9am, 9pm"), ("ends", "sunday"), ("days", "sat 8:30")]:
        sc.choose(world, host, group, match, page)
        world.say(guest, "12h", group, reply_to=sc.sheet_of(group, match))
        world.say(host, typed, group, reply_to=sc.sheet_of(group, match))
    world.tap(host, group, "Sat 2027-01-09 20:30")
    world.tap(host, group, "Every week")
    match = world.match()
    assert (match.starts_at, match.daily_at) == (at("01-09 20:30"), ["09:00", "21:00"])
    assert "Ends by Sun 2027-01-10" in sc.sheet_of(group, match).text
    assert "Sat 2027-01-09 20:30" in guest.find("has been moved").text

    world.say(host, f"/schedule {match.code} jan 12 9pm", group)
    assert "Not even one turn" in group.last.text
    sc.choose(world, admin, group, match, "cancelled")
    assert guest.find("was cancelled")
    world.advance(14 * 86400)
    assert list(Match.objects.values_list("status", flat=True)) == ["abandoned"]
