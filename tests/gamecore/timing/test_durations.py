import pytest

from gamecore.timing.durations import parse_duration
from gamecore.timing.errors import TimeError

LENGTHS = {
    15: ["십오 초", "15 Seconds"],
    45: ["45s", "45초", "４５"],
    90: ["90", "1분 30초", "1분30초", "1m30s", "1분 반", "1 minute and 30 seconds", "일 분 반"],
    180: ["3m", "3 min", " 3 분 ", "３Ｍ", "삼분", "three minutes"],
    1800: ["half an hour", "반 시간", "삼십 분", ".5h"],
    3600: ["한 시간", "한시간", "an hour", "1 HR"],
    5400: ["1시간 반", "1.5h", "1h, 30m", "an hour and a half", "one and a half hours"],
    43200: ["12h", "열두 시간", "열 두 시간", "half a day"],
    86400: ["1일", "하루", "a day", "스물네 시간"],
    129600: ["하루 반", "1d 12h", "1일 열두 시간"],
    604800: ["일주일", "1주", "한 주", "1w", "7 days"],
}


@pytest.mark.parametrize(
    ("text", "seconds"), [(text, seconds) for seconds, texts in LENGTHS.items() for text in texts]
)
def test_lengths(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize(
    "text",
    ["", "분", "-3m", "1 30", "1:30", "1h30", "3시", "3m 3m", "30s 1m", "1e9", "nan", "3 months"],
)
def test_anything_else_is_unreadable(text):
    with pytest.raises(TimeError) as refusal:
        parse_duration(text)
    assert refusal.value.code == "unreadable"


def test_long_text_is_refused_with_the_limit():
    with pytest.raises(TimeError) as refusal:
        parse_duration("9" * 5000)
    assert (refusal.value.code, refusal.value.params) == ("too_long", {"limit": 100})


@pytest.mark.parametrize(
    ("seconds", "texts"),
    [
        (
            300,
            "5분 더|5분만 연장|another five minutes|5 more mins|by 5m"
            "|+5m|about 5 min|5-minute turns",
        ),
        (900, "quarter of an hour|1/4h|한 턴에 십오 분"),
        (1200, "스무 분|twenty minutes a turn|20분씩"),
        (1800, "half hour|a half-hour|1/2 hour|서른 분 정도"),
        (3600, "every hour|한 시간마다"),
        (7200, "a couple of hours|every 2 hours"),
        (93600, "하루하고 두 시간"),
    ],
)
def test_words_around_a_length(seconds, texts):
    assert {text: parse_duration(text) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), seconds
    )
