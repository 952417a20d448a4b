"""Words that are not understood lead to the buttons, with whatever was understood."""

import pytest

from gamecore.models import Match
from tests.support import schedules as sc
from tests.support.schedules import at

WAYS = [
    ("whenever suits", "Which day", ["1/8", "21:00"]),
    ("friday after dinner", "What time on Fri 2027-01-08", ["21:00"]),
    ("금요일 밥먹고", "What time on Fri 2027-01-08", ["21:00"]),
    ("payday 9pm", "On which day, at 21:00", ["Later", "Earlier", "1/8"]),
    ("월급날 9시", "at 09:00, 21:00", ["1/8", "21:00"]),
    ("payday 8pm", "at 20:00", ["Another time", "1/8", "21:00"]),
    ("friday 9pm FOLKS", "Do you mean this?", ["Fri 2027-01-08 21:00"]),
]


def follow(world, host, group, question, labels):
    message = group.last
    assert "could not read all" in message.text and question in message.text
    assert "Asia/Seoul" in message.text
    for label in labels:
        world.advance(1)
        world.tap(host, group.message(message), label)


@pytest.mark.parametrize(("text", "question", "labels"), WAYS)
def test_for_a_new_match(world, text, question, labels):
    group, (host,) = sc.friends(world, 1)
    world.say(host, f"/schedule phantom 매주 {text}", group)
    follow(world, host, group, question, [*labels, "6 h"])
    match = Match.objects.get()
    assert (match.game, match.starts_at) == ("phantom", at("01-08 21:00"))
    assert match.schedule.weekly


@pytest.mark.parametrize(("text", "question", "labels"), WAYS)
def test_for_a_move(world, text, question, labels):
    group, (host,) = sc.friends(world, 1)
    match = sc.sign_up(world, group, [host], "jan 20 19:00")
    world.say(host, f"/schedule {match.code} {text}", group)
    assert world.match().starts_at == at("01-20 19:00")
    follow(world, host, group, question, labels)
    assert world.match().starts_at == at("01-08 21:00")


def test_what_was_understood_outlasts_the_question_of_the_zone_and_a_typed_answer(world):
    group, (host,) = world.friends(1)
    world.say(host, "/schedule payday 9pm", group)
    world.tap(host, group.last, "Seoul")
    for answer in ("friday", "12h"):
        world.say(host, answer, group, reply_to=group.last)
    assert (world.match().starts_at, world.match().turn_seconds) == (at("01-08 21:00"), 43200)


def test_a_plan_is_dropped_by_answering_cancel(world):
    group, (host,) = sc.friends(world, 1)
    world.say(host, "/schedule friday", group)
    world.say(host, "취소", group, reply_to=group.last)
    assert not group.find("What time") and not Match.objects.exists()
