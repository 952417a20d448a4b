"""Times as Japanese players type them."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from gamecore.timing.durations import parse_duration
from gamecore.timing.errors import Code, TimeError
from gamecore.timing.plans import read_plan
from gamecore.timing.when import parse_daily, parse_pace, parse_quiet_hours, parse_when
from gamecore.timing.zones import parse_zone

TOKYO = ZoneInfo("Asia/Tokyo")
NOW = datetime(2027, 1, 4, 7, tzinfo=TOKYO)  # a Monday
FULL_WIDTH = str.maketrans("0123456789:/ ", "０１２３４５６７８９：／\u3000")


def shown(moment):
    return moment and f"{moment.astimezone(TOKYO):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("expected", "texts"),
    {
        "01-04 07:30": "30分後|30分後に|あと30分|今から30分後|三十分後",
        "01-04 08:30": "1時間半後|1時間 30分後",
        "01-04 21:00": "21時|21時から|21時〜|今夜 9時|今晩9時ごろ|本日 21:00|夜 9時に開始",
        "01-04 21:30": "今日 21時半|21時 30分|今日の夜 9時半から|きょう 二十一時半",
        "01-05 00:00": "今夜 12時|今夜 0時|今日 24時|明日 午前0時",
        "01-05 09:00": "明日の朝 9時|明日 午前 9時|明朝 9時|あした 09:00",
        "01-05 12:00": "明日 正午|明日の昼 12時|明日 午後0時",
        "01-05 21:00": "明日 21時|明日の午後 9時|1月5日 21:00|1月 5日(火) 21時|5日の21時"
        "|明日、21時。|2027年1月5日 21時|火曜 21時|明日は21時でお願いします|明日 pm9時",
        "01-06 18:00": "明後日 夕方 6時|あさっての18時|2日後の18時|水 18時",
        "01-09 01:00": "金曜 25時|金曜の深夜 1時|金曜日 深夜25:00|金曜の夜 1時",
        "01-10 21:00": "日曜 21時|日曜日の21時|今週の日曜日 21時|21時 日曜",
        "01-11 21:00": "来週の月曜 21時|来週 月曜日 21時|11日 月曜 21時",
        "02-01 21:00": "来月 1日 21時|二月一日 21時",
    }.items(),
)
def test_a_start_is_read_with_any_spacing_and_either_width_of_digits(expected, texts):
    for text in texts.split("|"):
        for typed in (text, text.replace(" ", ""), text.translate(FULL_WIDTH)):
            assert shown(parse_when(typed, NOW, TOKYO)) == expected, typed
            plan = read_plan(typed, NOW, TOKYO)
            assert (shown(plan.at), plan.pace_text, plan.weekly) == (expected, "", False), typed


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("明日9時", ["01-05 09:00", "01-05 21:00"]),
        ("明日の午後12時", ["01-05 12:00", "01-06 00:00"]),
        ("今度の金曜21時", ["01-08 21:00", "01-15 21:00"]),
        ("今週末 21時", ["01-09 21:00", "01-10 21:00"]),
    ],
)
def test_two_readings_are_asked_about(text, choices):
    problem = read_plan(text, NOW, TOKYO).problem
    assert problem.code is Code.AMBIGUOUS and list(map(shown, problem.choices)) == choices


@pytest.mark.parametrize(
    "text",
    [
        "明日",
        "明日の夜",
        "明日の午前12時",
        "21時10分前",
        "21時過ぎ",
        "21時以降",
        "21時前",
        "21時から23時",
        "21時〜23時",
        "隔週金曜 21時",
        "毎月5日 21時",
        "平日 21時",
        "土日 21時",
        "再来月5日 21時",
        "先週の金曜 21時",
        "1か月後",
        "明々後日 21時",
        "しあさって 21時",
        "一昨日 21時",
        "1月5日(水) 21時",
        "明日 21時 3分",
        "明日21時から2時間",
        "明日以外 21時",
        "二三日後 21時",
        "明日の朝25時",
        "明日 30時",
        "明日と明後日 21時",
        "5日後半 21時",
        "明日 21時 日本時間",
    ],
)
def test_what_is_unclear_is_never_taken_for_a_start(text):
    plan = read_plan(text, NOW, TOKYO)
    assert plan.at is None and plan.problem


@pytest.mark.parametrize(
    ("text", "weekly", "seconds"),
    [
        ("毎週金曜 21時", True, None),
        ("毎週金曜日の21時、3分", True, 180),
        ("金曜21時\u300012時間", False, 43200),
        ("金曜 21時 1ターン3分", False, 180),
        ("金曜 21時 毎日 09:00、21:00", False, 43200),
    ],
)
def test_a_start_may_repeat_and_have_a_pace(text, weekly, seconds):
    plan = read_plan(text, NOW, TOKYO)
    assert (shown(plan.at), plan.weekly) == ("01-08 21:00", weekly)
    assert (parse_pace(plan.pace_text).seconds if plan.pace_text else None) == seconds


@pytest.mark.parametrize(
    ("seconds", "texts"),
    {
        90: "90秒|1分半|１分３０秒",
        180: "3分|３分間|三分|1ターン3分|3分ずつ|あと3分|3分延長|3分で",
        43200: "12時間|半日",
        86400: "1日|一日|24時間",
        90000: "25時間",
        604800: "1週間|7日間",
    }.items(),
)
def test_lengths(seconds, texts):
    assert {parse_duration(text) for text in texts.split("|")} == {seconds}


def test_a_time_of_day_is_no_length():
    with pytest.raises(TimeError):
        parse_duration("3時")


@pytest.mark.parametrize(
    "text",
    [
        "毎日 09:00, 21:00",
        "毎日9時と21時",
        "毎日９：００、２１：００",
        "毎日朝9時と夜9時",
        "1日2回 9時・21時",
    ],
)
def test_daily_times(text):
    assert parse_daily(text) == (time(9), time(21))


@pytest.mark.parametrize(
    "text",
    ["23時〜8時", "23時から翌8時まで", "夜11時から朝8時まで", "２３：００～８：００", "23時ー8時"],
)
def test_quiet_hours(text):
    quiet = parse_quiet_hours(text)
    assert (quiet.start, quiet.end) == (time(23), time(8))


def test_places():
    assert {parse_zone(name) for name in ("東京", "日本", "日本時間", "日本標準時")} == {TOKYO}
    assert parse_zone("ロンドン").key == "Europe/London"
