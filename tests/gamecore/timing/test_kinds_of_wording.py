"""Each kind of wording, tried with seeded values rather than with one example."""

import random
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from gamecore.timing.durations import parse_duration
from gamecore.timing.errors import TimeError
from gamecore.timing.pace import QuietHours
from gamecore.timing.plans import read_plan
from gamecore.timing.when import parse_pace, parse_quiet_hours

SEOUL = ZoneInfo("Asia/Seoul")
UNDER_TWENTY = (
    ",one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen"
    ",sixteen,seventeen,eighteen,nineteen"
)
ODD_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth"}
ODD_ORDINALS |= {"eight": "eighth", "nine": "ninth", "twelve": "twelfth"}
ODD_ORDINALS |= {"twenty": "twentieth", "thirty": "thirtieth"}


def english(number):
    if number < 20:
        return UNDER_TWENTY.split(",")[number]
    tens = ("twenty", "thirty", "forty", "fifty")[number // 10 - 2]
    return f"{tens} {english(number % 10)}".strip()


def ordinal(number):
    *tens, last = english(number).split()
    return "-".join([*tens, ODD_ORDINALS.get(last, last + "th")])


def sino(number):
    tens, ones = divmod(number, 10)
    digits = ["", *"일이삼사오육칠팔구"]
    return (digits[tens] if tens > 1 else "") + ("십" if tens else "") + digits[ones]


def native(number):
    ones = ("", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉")[number % 10]
    return "스무" if number == 20 else ("", "열", "스물", "서른", "마흔", "쉰")[number // 10] + ones


def samples(count=80):
    """A moment to type at, and an afternoon or evening some days later."""
    generator = random.Random(13)
    for _ in range(count):
        now = datetime(2027, 1, 1, tzinfo=SEOUL) + timedelta(minutes=generator.randrange(525600))
        day = now + timedelta(days=generator.randint(2, 27))
        yield now, day.replace(hour=generator.randint(13, 23), minute=generator.randint(10, 59))


def assert_read(now, at, *texts):
    for text in texts:
        plan = read_plan(text, now, SEOUL)
        assert (plan.at, plan.pace_text) == (at, ""), (text, now)


def test_any_mark_between_hour_and_minute_is_a_time_and_never_a_turn_length():
    for now, at in samples():
        at = (now + timedelta(days=1)).replace(hour=at.hour, minute=at.minute)
        clocks = (f"{at:%H.%M}", f"{at:%Hh%M}", f"{at:%-I.%M}pm", f"{at:%-I%M}pm")
        assert_read(
            now, at, *(f"{day} {clock}" for day in ("tomorrow", "내일") for clock in clocks)
        )
        assert parse_pace(f"daily {at:%H.%M}").daily_at == (at.time(),)
        with pytest.raises(TimeError):
            parse_duration(f"{at:%H.%M}")


def test_an_hour_that_could_be_either_half_of_the_day_is_never_guessed():
    for now, at in samples():
        for hour in range(1, 12):
            # From 10:00 on it is the 24-hour clock, unless the evening's comes first.
            plan = read_plan(f"{hour}:{at:%M}", now.replace(hour=12), SEOUL)
            assert {each.astimezone(SEOUL).hour for each in plan.problem.choices} == {
                hour % 12,
                hour % 12 + 12,
            }
        assert len(read_plan("12:05", at.replace(hour=21), SEOUL).problem.choices) == 2
        assert_read(at.replace(hour=9), at.replace(hour=12, minute=5), "12:05", "today 12:05")
        typed_at = at - timedelta(minutes=5)
        assert_read(typed_at, at, f"오늘 {at:%-I:%M}", f"today {at:%-I:%M}")


def test_a_weekday_goes_with_its_date_in_any_order_and_no_other_weekday_does():
    for now, at in samples():
        clock, korean = f"{at:%H:%M}", "월화수목금토일"[at.weekday()]
        days = (
            *(f"{at:%A %b %-d}", f"{at:%a, %-d %B}", f"{at:%B %-d, %A}", f"{at:%a %-d}"),
            f"{at:%A} the {ordinal(at.day)}",
            f"{at.month}월 {at.day}일 {korean}요일",
            f"{korean}요일 {at.month}월 {at.day}일",
            f"{at.day}일({korean})",
        )
        assert_read(now, at, *(f"{day} {clock}" for day in days))
        assert_read(now, at, *(f"{clock} {day}" for day in days))
        wrong = read_plan(f"{at + timedelta(days=1):%A} {at:%b %-d} {clock}", now, SEOUL)
        assert (wrong.problem.code, wrong.day) == ("no_such_date", None)


def test_a_weekday_of_next_week():
    for now, at in samples():
        day = now + timedelta(days=7 - now.weekday() + at.weekday())
        at = day.replace(hour=at.hour, minute=0)
        days = (f"{at:%A} of next week", f"next week's {at:%a}", f"next week on {at:%A}")
        assert_read(now, at, *(f"{day} {at:%-I}pm" for day in days))


def test_numbers_in_words():
    for now, at in samples():
        hour, days = at.hour - 12, (at.date() - now.date()).days
        month = {6: "유", 10: "시"}.get(at.month, sino(at.month))
        assert_read(
            now,
            at,
            f"{ordinal(at.day)} of {at:%B} {english(hour)} {english(at.minute)} pm",
            f"{at:%B} {ordinal(at.day)} at {english(at.minute)} past {english(hour)} pm",
            f"in {english(days)} days at {at:%H:%M}",
            f"{month}월 {sino(at.day)}일 오후 {native(hour)} 시 {sino(at.minute)} 분",
            f"{sino(days)}일 후 {sino(at.hour)}시 {sino(at.minute)}분",
        )
    for minutes in range(1, 60):
        for text in (f"{english(minutes)} minutes", f"{sino(minutes)}분", f"{native(minutes)} 분"):
            assert parse_duration(text) == minutes * 60, text
        assert parse_duration(f"{english(minutes)} second turns") == minutes


def test_fillers_and_short_forms_change_nothing():
    english_forms = "around {}pm|at about {} p.m.|{}p|{}pm-ish|{}ish pm|{}pm sharp|@{}pm please"
    korean_forms = "오후 {}시쯤|오후 {}시경에|오후 {}시 정각에 시작|약 오후 {}시 정도|PM {}시"
    for now, at in samples(30):
        at = at.replace(minute=0)
        for day, forms in ((f"{at:%b %-d}", english_forms), (f"{at.day}일", korean_forms)):
            clocks = forms.replace("{}", f"{at:%-I}").split("|")
            assert_read(now, at, *(f"{day} {clock}" for clock in clocks))


def test_a_length_from_now_is_a_start_and_never_a_turn_length():
    forms = "{}분 이따가|{}분 있다가|지금부터 {}분|지금부터 {}분 뒤에|{}분쯤 후"
    forms += "|in about {} min|{} minutes from now"
    for now, at in samples(30):
        texts = forms.replace("{}", str(at.minute)).split("|")
        assert_read(now, now + timedelta(minutes=at.minute), *texts)


def test_daily_may_come_before_or_after_its_time():
    words = ("daily", "every day", "once a day", "매일", "날마다", "하루 한 번", "하루에 1회")
    for now, at in samples(8):
        for clock in (f"{at:%H:%M}", f"{at:%-I:%M %p}", f"오후 {at:%-I}시 {at.minute}분"):
            for text in (*(f"{w} {clock}" for w in words), *(f"{clock} {w}" for w in words)):
                plan = read_plan(text, now, SEOUL)
                assert (plan.at, plan.problem) == (None, None), text
                assert parse_pace(plan.pace_text).daily_at == (at.time(),), text


def test_quiet_hours_take_the_same_wordings():
    for start in range(9, 12):
        for end in range(5, 9):
            for text in (
                f"{start}p-{end}a",
                f"from around {english(start)} at night until {english(end)} in the morning",
                f"between {start}pm and {end}am",
                f"{start + 12}.00 ~ 0{end}.00",
                f"{start + 12}-{end}",
                f"매일 밤 {native(start)} 시쯤부터 다음 날 아침 {native(end)} 시까지",
            ):
                assert parse_quiet_hours(text) == QuietHours(time(start + 12), time(end)), text


def test_any_mix_of_words_is_answered_and_a_start_is_never_in_the_past():
    words = "내일 밤 pm 다음주 금 월 일 십 삼 시 분 반 뒤 쯤 매일 하루 한 번 이따 마지막"
    words += " in at of to past half"
    words += " every daily second last fri jan a from week 0 5 9 12 20.30 31 1/2 2027 : - , ² ٣"
    generator = random.Random(7)
    for now, _at in samples(300):
        text = " ".join(generator.choices(words.split(), k=generator.randint(1, 6)))
        plan = read_plan(text, now, SEOUL)
        assert plan.at is None or now < plan.at <= now + timedelta(days=90), text
