from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from gamecore.timing.plans import read_plan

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
