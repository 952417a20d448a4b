from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from gamecore.timing.plans import read_plan
from gamecore.timing.when import parse_pace

SEOUL = ZoneInfo("Asia/Seoul")
NOW = datetime(2026, 12, 23, 14, tzinfo=SEOUL)  # a Wednesday


def test_a_time_alone_keeps_the_day_that_it_is_read_against():
    plan = read_plan("오후 9시", NOW, SEOUL, on=date(2027, 1, 8))
    assert (plan.at, plan.day_given) == (datetime(2027, 1, 8, 21, tzinfo=SEOUL), False)
    plan = read_plan("매주 화요일 21시 12h", NOW, SEOUL, on=date(2027, 1, 8))
    assert (plan.at, plan.day_given) == (datetime(2026, 12, 29, 21, tzinfo=SEOUL), True)
    assert (plan.weekly, plan.pace_text) == (True, "12h")


def test_a_failure_carries_what_was_understood():
    plan = read_plan("every friday when we are free", NOW, SEOUL)
    assert (plan.problem.code, plan.day, plan.weekly) == ("unreadable", date(2026, 12, 25), True)
    assert read_plan("someday 9pm", NOW, SEOUL).clocks == (time(21),)


def shown(moment):
    return f"{moment.astimezone(SEOUL):%m-%d %H:%M}"


STARTS = {
    "12-23 14:30": "30분 이따가|이따 30분 뒤|in 30|in a half hour",
    "12-23 15:00": "지금부터 한 시간|한 시간 안에|in an hour's time",
    "12-23 18:00": "6p|six pm|이따가 6시",
    "12-23 18:15": "six fifteen pm|a quarter past six in the evening",
    "12-23 20:00": "around 8pm|8ish tonight|later today at 8",
    "12-23 20:30": "half past 8pm|20.30|830pm",
    "12-23 20:50": "ten to nine pm",
    "12-23 21:00": "9 at night|nine o'clock at night",
    "12-24 00:00": "자정 12시|12 midnight",
    "12-24 20:30": "tomorrow 20.30|tomorrow 2030",
    "12-26 21:00": "삼일 후 21시|sat night at 9|오는 토요일 밤 9시쯤",
    "12-31 10:30": "2026-12-31 10:30",
    "01-01 19:00": "friday of next week 7pm|a week from friday 7pm|다음 달 첫째 금요일 19시",
    "01-04 20:00": "Monday the 4th 8pm|a week on monday 8pm|mon 4 8pm",
    "01-05 21:00": "Tuesday Jan 5 9pm",
    "01-29 21:00": "last friday of january 9pm|1월 마지막 금요일 21시",
    "03-02 21:00": "second of march 9pm",
}


@pytest.mark.parametrize(
    ("text", "start"), [(text, start) for start in STARTS for text in STARTS[start].split("|")]
)
def test_starts(text, start):
    plan = read_plan(text, NOW, SEOUL)
    assert (shown(plan.at), plan.pace_text, plan.weekly) == (start, "", False)


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("11:30", ["12-23 23:30", "12-24 11:30"]),
        ("12:00", ["12-24 00:00", "12-24 12:00"]),
        ("around 8", ["12-24 08:00", "12-24 20:00"]),
        ("오는 토요일 8시쯤", ["12-26 08:00", "12-26 20:00"]),
        ("fri 8 10pm", ["12-25 20:10", "01-08 22:00"]),
    ],
)
def test_two_readings_are_a_question(text, choices):
    plan = read_plan(text, NOW.replace(hour=21, minute=30), SEOUL)
    assert list(map(shown, plan.problem.choices)) == choices


@pytest.mark.parametrize(
    ("text", "start", "pace"),
    [
        ("9pm daily", None, "21:00"),
        ("하루 한 번 21:00", None, "21:00"),
        ("9am 9pm daily", None, "09:00 21:00"),
        ("하루 두 번 9시, 21시", None, "09:00 21:00"),
        ("tomorrow 9pm daily", "12-24 21:00", "21:00"),
        ("tomorrow 8pm 9pm daily", "12-24 20:00", "21:00"),
        ("daily 9pm starting tomorrow 8pm", "12-24 20:00", "21:00"),
        ("8pm daily 9pm", "12-23 20:00", "21:00"),
        ("내일 21시, 3분", "12-24 21:00", "180"),
        ("내일 21시 턴당 스무 분", "12-24 21:00", "1200"),
        ("half hour turns tomorrow 9pm", "12-24 21:00", "1800"),
    ],
)
def test_a_start_and_a_pace_in_either_order(text, start, pace):
    plan = read_plan(text, NOW, SEOUL)
    read = parse_pace(plan.pace_text)
    said = " ".join(f"{clock:%H:%M}" for clock in read.daily_at) or str(read.seconds)
    assert (plan.at and shown(plan.at), plan.problem, said) == (start, None, pace)


@pytest.mark.parametrize(
    "text", ["fridays at 9pm", "each fri 9pm", "금요일마다 밤 9시", "매주 금 21시"]
)
def test_weekly(text):
    plan = read_plan(text, NOW, SEOUL)
    assert (shown(plan.at), plan.weekly) == ("12-25 21:00", True)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "8 to 9pm",
            "not friday 9pm",
            "every other friday 9pm",
            "격주 금요일 21시",
            "every month 9pm",
        ),
        *(
            "tomorrow 9pm for 3 hours",
            "내일 21시 두 시간 동안",
            "2 hours before midnight",
            "3 hours from 9pm",
            "2주마다 금요일 21시",
        ),
        *("tomorrow 9pm thirty", "9pm EST", "27.1.8 10pm", "jan 8 2026", "몇 시간 뒤"),
    ],
)
def test_what_means_something_else_is_not_taken_for_a_start(text):
    plan = read_plan(text, NOW, SEOUL)
    assert (plan.at, plan.pace_text, plan.problem.choices) == (None, "", ())


def test_a_time_in_another_zone_is_not_offered_as_the_rooms():
    plan = read_plan("tomorrow 9pm EST 12h", NOW, SEOUL)
    assert (plan.day, plan.clocks, plan.pace_text) == (date(2026, 12, 24), (), "12h")
