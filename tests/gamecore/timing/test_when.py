import random
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from gamecore.timing.errors import TimeError
from gamecore.timing.when import parse_daily, parse_day, parse_when

SEOUL = ZoneInfo("Asia/Seoul")
NEW_YORK = ZoneInfo("America/New_York")  # In 2027 its clocks change on 14 March and 7 November.
NOW = datetime(2026, 12, 23, 14, tzinfo=SEOUL).astimezone(UTC)  # a Wednesday

UNDERSTOOD = {
    "12-23 14:30": "30분 후|삼십 분 뒤에|in half an hour|30 min later|+30m",
    "12-23 16:00": "in 2h|IN2H|in two hours|두 시간 뒤|2 hours from now",
    "12-23 17:00": "3시간 뒤|3시간뒤|this afternoon at 5",
    "12-23 20:50": "오후 9시 10분 전|오늘 저녁에 8시 50분",
    "12-23 21:00": "21:00|21시|오늘 9시|오늘 밤 아홉 시|tonight at 9|9 tonight|9 P.M.|수요일 21시",
    "12-24 00:00": "자정|밤 12시|오늘 밤 열두시|midnight|tonight 12am|오늘 24:00|내일 0시|12am",
    "12-24 01:00": "오늘 밤 1시|새벽 1시|내일 새벽 한 시|tonight at 1",
    "12-24 09:00": "09:00|내일 아침 9시|낼 오전 9시|tomorrow morning at nine|9 in the morning",
    "12-24 12:00": "정오|내일 낮 12시|내일 오후 12시|noon|tomorrow 12pm|12 noon tomorrow"
    "|내일 12:00",
    "12-24 21:00": "내일 21:00|내일21시에|내일 ２１：００|tomorrow 9pm"
    "|  TOMORROW9 PM |9pm tmr|24일 21시",
    "12-25 20:30": "모레 저녁 8시 반|모레저녁여덟시삼십분|이틀 뒤 20:30"
    "|fri 8.30pm|in 2 days at 20:30"
    "|friday evening at half past eight|the day after tomorrow, 8:30 pm",
    "12-25 21:00": "금요일 오후 9시|금 21시|이번주 금욜 밤 9시|fri 21:00"
    "|this Friday at 9pm|9pm on fri",
    "12-26 14:00": "3일 뒤|in 3 days|글피 낮 2시|sat 2pm",
    "12-28 21:00": "next mon 9pm|월요일 21시|담주 월 21시",
    "12-30 13:00": "wed 1pm|in a week at 1pm|일주일 뒤 13시",
    "12-31 21:00": "12월 31일 21시|12 월 31 일 밤 9 시|12/31 21:00"
    "|31/12 9pm|12.31. 21:00|the 31st 9pm",
    "01-01 21:00": "다음 주 금요일 21시|next week fri 9pm|friday next week at 9pm|1/1 21:00",
    "01-08 21:00": "2027-01-08 21:00|2027-01-08T21:00:00|2027.1.8 21:00|2027. 1. 8. 오후 9:00"
    "|Jan 8 9pm|8th of January 2027, 9pm|January 8, 2027 at 9pm|9pm jan 8|Fri, Jan 8 21:00"
    "|2027년 1월 8일 (금) 21:00|1월 8일 금요일 밤 9시|1/8(금) 21시"
    "|다음 달 8일 21시|다다음주 금 21시",
    "03-23 14:00": "in 90 days|3월 23일 14시",
}
REFUSED = {
    "unreadable": "|언젠가|soon|21|2h|25:00|21:60|13am|오전 21시"
    "|아침 20시|12월|27.1.8|내일 모레 글피"
    "|tomorrow 9pm please no|9pm 10pm|in 2h 9pm|내일 21:00 UTC|\0|\ud800|²³|٢١:٠٠",
    "too_long": "9" * 101,
    "past": "오늘 13:00|오늘 14:00|오늘 1시|어제 21시|이번 주 월요일 21시"
    "|12/22 21:00|2020-01-01 09:00|in 0m",
    "too_far": "in 91 days|3월 23일 14:01|2030-01-01 09:00|6월 1일 21시|in " + "9" * 50 + "d 9pm",
    "no_time": "내일|내일 저녁|내일 오후|tonight|fri|21일|12월 31일"
    "|2027.1.8|Jan 8|03/04|다음 주|저녁",
    "no_such_date": "2월 30일 21시|2027-02-29 21:00|13/13 9pm|1월 8일 토요일 21시|32일 21시",
}


def cases(table):
    return [(text, key) for key, texts in table.items() for text in texts.split("|")]


def shown(moment, zone=SEOUL):
    return f"{moment.astimezone(zone):%m-%d %H:%M}"


def refusal(parse, *arguments):
    with pytest.raises(TimeError) as caught:
        parse(*arguments)
    return caught.value


@pytest.mark.parametrize(("text", "expected"), cases(UNDERSTOOD))
def test_times_as_people_type_them(text, expected):
    assert shown(parse_when(text, NOW, SEOUL)) == expected


@pytest.mark.parametrize(("text", "code"), cases(REFUSED), ids=ascii)
def test_refusals_give_their_reason(text, code):
    assert refusal(parse_when, text, NOW, SEOUL).code == code


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("9시", ["12-23 21:00", "12-24 09:00"]),
        ("아홉 시", ["12-23 21:00", "12-24 09:00"]),
        ("tomorrow 9:30", ["12-24 09:30", "12-24 21:30"]),
        ("내일 12시", ["12-24 12:00", "12-25 00:00"]),
        ("next fri 9pm", ["12-25 21:00", "01-01 21:00"]),
        ("이번 주말 21시", ["12-26 21:00", "12-27 21:00"]),
        ("02/03 21:00", ["02-03 21:00", "03-02 21:00"]),
        ("03/04 21:00", ["03-04 21:00"]),
    ],
)
def test_an_ambiguous_time_offers_the_choices_that_would_do(text, choices):
    error = refusal(parse_when, text, NOW, SEOUL)
    assert (error.code, list(map(shown, error.choices))) == ("ambiguous", choices)


def test_today_is_the_rooms_today():
    late = datetime(2026, 12, 23, 23, tzinfo=NEW_YORK).astimezone(UTC)
    assert shown(parse_when("tomorrow 9pm", late, NEW_YORK), NEW_YORK) == "12-24 21:00"


def test_tonight_is_still_going_on_after_midnight():
    late = datetime(2026, 12, 24, 0, 20, tzinfo=SEOUL)
    assert shown(parse_when("오늘 밤 1시", late, SEOUL)) == "12-24 01:00"


def test_daylight_saving():
    spring, autumn = (datetime(2027, *day, 12, tzinfo=NEW_YORK) for day in ((3, 13), (11, 6)))
    assert shown(parse_when("tomorrow 9pm", spring, NEW_YORK), UTC) == "03-15 01:00"
    assert shown(parse_when("in 24h", spring, NEW_YORK), NEW_YORK) == "03-14 13:00"
    skipped = refusal(parse_when, "tomorrow 2:30am", spring, NEW_YORK)
    assert (skipped.code, skipped.params["time"]) == ("skipped", time(2, 30))
    repeated = refusal(parse_when, "tomorrow 1:30am", autumn, NEW_YORK)
    assert [shown(choice, UTC) for choice in repeated.choices] == ["11-07 05:30", "11-07 06:30"]


def test_any_mix_of_words_gives_a_usable_time_or_a_refusal():
    words = "내일 밤 오후 다음주 금 월 일 시 분 반 뒤 in at next fri jan pm h"
    words += " 0 9 12 24 31 2027 : / . ² ٣"
    generator = random.Random(3)
    for _ in range(4000):
        picked = generator.choices(words.split(), k=generator.randint(1, 5))
        text = generator.choice(["", " "]).join(picked)
        try:
            moments = [parse_when(text, NOW, SEOUL)]
        except TimeError as error:
            moments = error.choices
        assert all(NOW < moment <= NOW + timedelta(days=90) for moment in moments), text


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("오늘", date(2026, 12, 23)),
        ("wed", date(2026, 12, 23)),
        ("일요일까지", date(2026, 12, 27)),
        ("by Jan 8", date(2027, 1, 8)),
        ("열흘 뒤", date(2027, 1, 2)),
        ("3일", date(2027, 1, 3)),
    ],
)
def test_days(text, day):
    assert parse_day(text, NOW, SEOUL) == day


@pytest.mark.parametrize(
    ("text", "code"),
    [("9pm", "unreadable"), ("어제", "past"), ("6월 1일", "too_far"), ("02/03", "ambiguous")],
)
def test_refused_days(text, code):
    assert refusal(parse_day, text, NOW, SEOUL).code == code


DAILY = {
    (
        21,
    ): "매일 21:00|매일 오후 9시|매일밤9시에|DAILY 9PM|9pm every day|every night at 9|21:00, 9pm",
    (9, 21): "every day at 09:00, 21:00|daily 21:00 09:00|daily 9 am and 9 pm"
    "|매일 아침 9시와 저녁 9시|매일 09:00 저녁 9시|매일 오전 9시 오후 9시",
    (0, 12): "매일 정오, 자정|daily noon & midnight",
}


@pytest.mark.parametrize(("text", "hours"), cases(DAILY))
def test_daily_times(text, hours):
    assert parse_daily(text) == tuple(map(time, hours))


@pytest.mark.parametrize(
    ("text", "code", "params"),
    [
        ("매일 9시", "ambiguous", {"times": (time(9), time(21))}),
        ("매일", "no_time", {"day": None}),
        ("daily 1pm 2pm 3pm 4pm 5pm", "too_many_times", {"limit": 4}),
        *((text, "unreadable", {}) for text in ("", "15", "3분", "3 min", "12 h", "내일 21:00")),
    ],
)
def test_refused_daily_times(text, code, params):
    error = refusal(parse_daily, text)
    assert (error.code, error.params) == (code, params)
