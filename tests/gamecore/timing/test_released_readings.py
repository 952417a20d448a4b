"""Times that 1.0.0 read rightly need no question, and a match is moved within its own night."""

from datetime import time

import pytest

from gamecore.timing.errors import TimeError
from gamecore.timing.moves import read_move
from gamecore.timing.pace import QuietHours
from gamecore.timing.plans import read_plan
from gamecore.timing.when import parse_daily, parse_quiet_hours, parse_when
from tests.support.schedules import SEOUL, at


def readings(plan):
    return [plan.at] if plan.at else list(plan.problem.choices)


@pytest.mark.parametrize("clock", ["10:00", "10:30", "11:30", "12:00", "12:45"])
def test_two_digits_and_a_colon_are_the_24_hour_clock(clock):
    for words in ("{}", "daily {}", "매일 {}", "{} daily"):
        assert parse_daily(words.format(clock)) == (time.fromisoformat(clock),)
    assert parse_daily(f"{clock}, 4pm") == (time.fromisoformat(clock), time(16))
    assert parse_quiet_hours(f"{clock}-2pm") == QuietHours(time.fromisoformat(clock), time(14))
    for day in ("tomorrow", "내일", "tue", "1월 5일"):
        for now in ("01-04 08:00", "01-04 21:30"):
            assert parse_when(f"{day} {clock}", at(now), SEOUL) == at(f"01-05 {clock}")
    assert parse_when(clock, at("01-04 08:00"), SEOUL) == at(f"01-04 {clock}")


@pytest.mark.parametrize(
    ("now", "text", "expected"),
    [
        ("21:30", "11:30", ["01-04 23:30", "01-05 11:30"]),
        ("21:30", "오늘 11:30", ["01-04 23:30"]),
        ("21:30", "12:00", ["01-05 00:00", "01-05 12:00"]),
        ("13:00", "12:00", ["01-05 12:00"]),
        ("13:00", "mon 10:30", ["01-04 22:30", "01-11 10:30"]),
        ("13:00", "좀 이따 8시", ["01-04 20:00"]),
        ("13:00", "2주 뒤 금요일 21시", ["01-22 21:00"]),
        ("13:00", "friday in 2 weeks 9pm", ["01-22 21:00"]),
        ("13:00", "in a week sunday 9pm", ["01-17 21:00"]),
    ],
)
def test_a_question_only_where_two_readings_remain(now, text, expected):
    assert readings(read_plan(text, at(f"01-04 {now}"), SEOUL)) == [at(each) for each in expected]


def test_noon_that_has_just_passed_is_not_taken_for_midnight():
    with pytest.raises(TimeError, match="past"):
        parse_when("오늘 12:30", at("01-04 12:40"), SEOUL)


def test_quiet_hours_that_would_be_too_long_as_written_begin_in_the_evening():
    assert parse_quiet_hours("10:30-8am") == QuietHours(time(22, 30), time(8))


@pytest.mark.parametrize("text", ["금요일 21시부터 2시간", "금요일 21시부터 두 시간 반"])
def test_how_long_people_mean_to_play_is_no_pace(text):
    plan = read_plan(text, at("01-04 12:00"), SEOUL)
    assert (plan.at, plan.pace_text, plan.clocks) == (None, "", (time(21),))
    assert plan.day == at("01-08 21:00").date()


@pytest.mark.parametrize(
    ("start", "text", "expected"),
    [
        ("01-08 21:00", "오후 10시", ["01-08 22:00"]),
        ("01-08 21:00", "10am", ["01-08 10:00"]),
        ("01-08 22:00", "10:30", ["01-08 10:30", "01-08 22:30"]),
        ("01-08 23:00", "밤 1시", ["01-09 01:00"]),
        ("01-08 23:00", "1am", ["01-08 01:00", "01-09 01:00"]),
        ("01-08 23:00", "fri 1am", ["01-08 01:00"]),
        ("01-04 23:00", "1am", ["01-05 01:00"]),
        ("01-09 00:00", "밤 11시", ["01-08 23:00", "01-09 23:00"]),
        ("01-09 01:00", "밤 2시", ["01-09 02:00"]),
        ("01-09 01:00", "midnight", ["01-09 00:00"]),
    ],
)
def test_a_time_alone_keeps_the_night(start, text, expected):
    plan = read_move(text, at("01-04 12:00"), SEOUL, at(start))
    assert readings(plan) == [at(each) for each in expected]
