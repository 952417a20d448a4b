from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from gamecore.games import GAMES, length_for, rules_for
from gamecore.timing import forecast
from gamecore.timing.errors import TimeError
from gamecore.timing.pace import Pace, QuietHours
from gamecore.timing.when import parse_pace, parse_quiet_hours, parse_when

SEOUL = ZoneInfo("Asia/Seoul")
FRIDAY = datetime(2027, 1, 8, 21, tzinfo=SEOUL)
NIGHT = QuietHours(time(23), time(8))


@pytest.mark.parametrize(
    ("pace", "turns"),
    [
        (Pace(86400, zone=SEOUL), 2),
        (Pace(43200, (time(9), time(21)), SEOUL), 4),
        (Pace(6 * 3600, zone=SEOUL), 8),
        (Pace(6 * 3600, zone=SEOUL, quiet=NIGHT), 6),
    ],
)
def test_turns_that_fit_a_weekend(pace, turns):
    end = forecast.end_of_day(date(2027, 1, 10), SEOUL)
    assert forecast.turns_between(pace, FRIDAY, end) == turns


@pytest.mark.parametrize("game", list(GAMES))
def test_every_table_has_a_likely_length(game):
    rules = rules_for(game)
    for seats in range(rules.min_seats, rules.max_seats + 1):
        for options in rules.presets.values():
            assert 2 <= length_for(game).likely_phases(seats, options) <= 100


@pytest.mark.parametrize(("seats", "lab_mean"), [(4, 4.4), (7, 4.75), (12, 5.2), (20, 5.6)])
def test_task_force_stays_short_at_a_big_table(seats, lab_mean):
    # From `sasin simulate deathnote --preset taskforce --seats easy --matches 120 --seed 7301`.
    options = rules_for("deathnote").presets["taskforce"]
    assert length_for("deathnote").likely_phases(seats, options) == round(lab_mean)


@pytest.mark.parametrize(
    "text", ["23:00-08:00", "23:00 ~ 08:00", "from 11PM to 8am", "밤 11시부터 아침 8시까지"]
)
def test_quiet_hours_as_typed(text):
    assert parse_quiet_hours(text) == NIGHT


@pytest.mark.parametrize("text", ["23:00", "11시-8시", "1pm-2pm-3pm", "-", "08:00-07:00"])
def test_doubtful_quiet_hours_are_refused(text):
    with pytest.raises(TimeError):
        parse_quiet_hours(text)


def test_a_pace_is_daily_only_if_it_says_so():
    assert parse_pace("매일 오후 9시").daily_at == (time(21),)
    assert parse_pace("1일") == Pace(86400)
    with pytest.raises(TimeError):
        parse_pace("21:00")


def test_a_time_alone_can_belong_to_a_chosen_day():
    assert parse_when("10pm", FRIDAY, SEOUL, on=date(2027, 1, 20)) == FRIDAY.replace(
        day=20, hour=22
    )
