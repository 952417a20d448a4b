"""/schedule about a sheet that is open: it does what was meant, or names the real cause."""

import pytest

from gamecore.models import Match
from tests.support import schedules as sc
from tests.support.schedules import at


@pytest.fixture
def sheet(world):
    group, (_admin, host, guest) = sc.friends(world, 3)
    return group, host, guest, sc.sign_up(world, group, [host, guest], "jan 15 20:00")


@pytest.mark.parametrize("text", ["오후 9시", "9pm", "21:00"])
def test_a_time_alone_keeps_the_day(world, sheet, text):
    group, host, _guest, match = sheet
    world.say(host, f"/schedule {match.code} {text}", group)
    assert world.match().starts_at == at("01-15 21:00")


def test_so_does_a_doubtful_time_and_a_reply(world, sheet):
    group, host, _guest, match = sheet
    world.say(host, f"/schedule {match.code} 9시", group)
    assert {"Fri 2027-01-15 09:00", "Fri 2027-01-15 21:00"} < set(group.last.labels)
    world.say(host, "10pm", group, reply_to=group.last)
    assert world.match().starts_at == at("01-15 22:00")
    world.say(host, "/schedule 7pm", group, reply_to=sc.sheet_of(group, match))
    assert Match.objects.get().starts_at == at("01-15 19:00")


@pytest.mark.parametrize(
    ("text", "label"), [("매주 화요일 21시", ""), ("매주 화요일 9시", "21:00")]
)
def test_a_sheet_can_be_made_weekly_as_it_is_moved(world, sheet, text, label):
    group, host, _guest, match = sheet
    world.say(host, f"/schedule {match.code} {text}", group)
    if label:
        world.tap(host, group.last, label)
    assert world.match().starts_at == at("01-05 21:00")
    sc.wait_until(world, at("01-05 21:00"))
    assert world.match().starts_at == at("01-12 21:00")


@pytest.mark.parametrize("text", ["{} 취소", "cancel #{}", "{} 예약 취소해줘"])
def test_a_named_sheet_is_cancelled(world, sheet, text):
    group, host, _guest, match = sheet
    world.say(host, "/schedule " + text.format(match.code.lower()), group)
    assert world.match().status == "abandoned"


@pytest.mark.parametrize("text", ["취소", "cancel the match", "데스노트 취소", "{} 취소 안 함"])
def test_a_cancellation_that_leaves_doubt_asks_first(world, sheet, text):
    group, host, guest, match = sheet
    world.say(guest, "/schedule " + text.format(match.code), group)
    assert "Only the host" in group.last.text
    world.say(host, "/schedule " + text.format(match.code), group)
    assert world.match().status == "lobby"
    world.tap(host, group.last, "Yes, cancel it")
    world.say(host, "/schedule 취소", group)
    assert "No match is scheduled" in group.last.text


def test_of_several_sheets_it_is_the_senders_or_the_one_that_they_pick(world, sheet):
    group, host, guest, first = sheet
    theirs = sc.sign_up(world, group, [guest], "jan 16 20:00")
    world.say(guest, "/schedule 취소", group)
    assert theirs.code in group.last.text and "Cancel this match?" in group.last.text

    sc.sign_up(world, group, [host], "jan 17 20:00")
    world.say(host, "/schedule 취소", group)
    world.tap(host, group.last, first.code)
    world.advance(1)
    world.tap(host, group.last, "Yes, cancel it")
    assert list(Match.objects.filter(status="abandoned")) == [first]


@pytest.mark.parametrize("rest", ["취소", "오후 9시", ""])
def test_a_mistyped_code_is_named_as_the_cause(world, sheet, rest):
    group, host, _guest, match = sheet
    code = match.code
    for typo in ("BBBBBB", code[:5], code + "x", "O" + code[1:], "abc123"):
        world.say(host, f"/schedule {typo} {rest}", group)
        assert group.last.text == f"No scheduled match has that code. The ones here are: {code}"
        world.jump(5)  # Or it would count as flooding.
    assert Match.objects.get().status == "lobby"


def test_other_causes_are_named_too(world, sheet):
    group, host, _guest, match = sheet
    world.say(host, f"/schedule {match.code} skip", group)
    assert "does not repeat" in group.last.text
    lobby = world.lobby(group, [host])
    world.say(host, f"/schedule {lobby.code} 취소", group)
    assert "not a scheduled match" in group.last.text
    for _time in range(2):
        world.say(host, f"/schedule {match.code} 취소", group)
    assert "was called off" in group.last.text
