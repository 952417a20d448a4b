import random
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from gamecore.timing.durations import DAY, HOUR
from gamecore.timing.errors import TimeError
from gamecore.timing.pace import Pace, QuietHours, same_time_next_week

SEOUL = ZoneInfo("Asia/Seoul")
NEW_YORK = ZoneInfo("America/New_York")  # In 2027 its clocks change on 14 March and 7 November.
NIGHT = QuietHours(time(23), time(8))


def at(text, zone=SEOUL):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=zone)


@pytest.mark.parametrize(
    ("build", "code"),
    [
        (lambda: Pace(14), "turn_too_short"),
        (lambda: Pace(7 * DAY + 1), "turn_too_long"),
        (lambda: Pace(DAY, tuple(map(time, range(5)))), "too_many_times"),
        (lambda: Pace(DAY, (time(23),), quiet=NIGHT).require_waking_times(), "in_quiet_hours"),
        (lambda: QuietHours(time(8), time(8)), "bad_quiet_hours"),
        (lambda: QuietHours(time(8), time(7)), "bad_quiet_hours"),
    ],
)
def test_limits(build, code):
    with pytest.raises(TimeError) as refusal:
        build()
    assert refusal.value.code == code


def test_slow_means_an_hour_or_fixed_times():
    paces = [Pace(15), Pace(HOUR - 1), Pace(HOUR), Pace(0, (time(21),))]
    assert [pace.slow for pace in paces] == [False, False, True, True]


def test_quiet_hours_include_their_start_but_not_their_end():
    pace = Pace(DAY, zone=SEOUL, quiet=NIGHT)
    assert pace.after_quiet(at("01-04 22:59")) == at("01-04 22:59")
    assert pace.after_quiet(at("01-04 23:00")) == at("01-05 08:00")
    assert pace.after_quiet(at("01-05 07:59")) == at("01-05 08:00")
    assert not pace.is_quiet(at("01-05 08:00"))


@pytest.mark.parametrize(
    ("seconds", "start", "due"),
    [
        (180, "01-04 23:30", "01-04 23:33"),
        (12 * HOUR, "01-04 09:00", "01-04 21:00"),
        (12 * HOUR, "01-04 13:00", "01-05 09:00"),
        (9 * HOUR, "01-04 23:05", "01-05 09:00"),
        (12 * HOUR, "01-04 21:30", "01-05 09:30"),
    ],
)
def test_only_slow_deadlines_wait_for_the_morning(seconds, start, due):
    deadline = Pace(seconds, zone=SEOUL, quiet=NIGHT).deadline(at(start))
    assert (deadline, deadline.tzinfo) == (at(due), UTC)


def test_a_plain_length_is_elapsed_time():
    start = at("03-13 21:00", NEW_YORK)
    assert Pace(DAY, zone=NEW_YORK).deadline(start) == at("03-14 22:00", NEW_YORK)
    assert Pace(DAY).deadline(start, at_least=60) == at("03-13 21:01", NEW_YORK)


def test_a_fixed_time_leaves_time_to_write():
    pace = Pace(DAY, (time(21), time(9)), SEOUL)
    assert pace.deadline(at("01-04 20:30")) == at("01-04 21:00")
    assert pace.deadline(at("01-04 20:31")) == at("01-05 09:00")
    assert pace.deadline(at("01-04 20:31"), at_least=60) == at("01-04 21:00")
    assert pace.deadline(at("01-04 21:00"), at_least=0) == at("01-05 09:00")
    assert pace.deadline(at("01-04 20:00"), at_least=5 * DAY) == at("01-09 21:00")


@pytest.mark.parametrize(
    ("clock", "start", "expected"),
    [
        (time(21), "03-13", ["13 21:00 EST", "14 21:00 EDT", "15 21:00 EDT"]),
        (time(2, 30), "03-13", ["13 02:30 EST", "14 03:30 EDT", "15 02:30 EDT"]),
        (time(1, 30), "11-06", ["06 01:30 EDT", "07 01:30 EDT", "08 01:30 EST"]),
    ],
)
def test_a_fixed_time_comes_once_a_day_across_clock_changes(clock, start, expected):
    pace, moment = Pace(DAY, (clock,), NEW_YORK), at(start, NEW_YORK)
    for local in expected:
        moment = pace.deadline(moment)
        assert f"{moment.astimezone(NEW_YORK):%d %H:%M %Z}" == local


@pytest.mark.parametrize(("seconds", "lead"), [(29, None), (30, 10), (180, 30), (DAY, 2 * HOUR)])
def test_the_warning_scales_with_the_turn(seconds, lead):
    pace, start = Pace(seconds), at("01-04 12:00")
    due = pace.deadline(start)
    assert pace.reminder(start, due) == (lead and due - timedelta(seconds=lead))


def test_a_reminder_moves_to_the_morning_or_else_the_evening_before():
    pace = Pace(DAY, zone=SEOUL, quiet=NIGHT)
    assert pace.reminder(at("01-04 09:00"), at("01-05 09:00")) == at("01-05 08:00")
    assert pace.reminder(at("01-04 08:00"), at("01-05 08:00")) == at("01-04 22:45")
    assert pace.reminder(at("01-04 23:30"), at("01-05 08:00")) is None


def test_nothing_slow_ever_falls_in_quiet_hours():
    generator = random.Random(5)
    for _ in range(3000):
        begin = generator.randrange(48)
        end = (begin + generator.randint(1, 32)) % 48
        quiet = QuietHours(*(time(half // 2, half % 2 * 30) for half in (begin, end)))
        fixed = generator.choice([(), (quiet.end,)])
        pace = Pace(generator.randint(HOUR, 2 * DAY), fixed, NEW_YORK, quiet)
        start = at(generator.choice(["03-12", "11-05"]), UTC)
        start += timedelta(minutes=generator.randrange(4000))
        due = pace.deadline(start)
        assert due >= start + timedelta(seconds=1800 if fixed else pace.seconds)
        assert not pace.is_quiet(due)
        if reminder := pace.reminder(start, due):
            assert start < reminder < due
            assert not pace.is_quiet(reminder)


@pytest.mark.parametrize(
    ("after", "repeat"),
    [("03-01", "03-19"), ("03-12 21:00", "03-19"), ("03-19 21:00", "03-26"), ("04-20", "04-23")],
)
def test_a_weekly_repeat_keeps_its_hour_and_passes_over_missed_weeks(after, repeat):
    first = at("03-12 21:00", NEW_YORK).astimezone(UTC)
    found = same_time_next_week(first, NEW_YORK, at(after, NEW_YORK))
    assert found == at(f"{repeat} 21:00", NEW_YORK)
