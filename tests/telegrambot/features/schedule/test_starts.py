"""From the sheet to the start: confirming, filling, repeating, and starts that were missed."""

from datetime import date, time
from zoneinfo import ZoneInfo

from gamecore.models import Match
from tests.support import phantom
from tests.support import schedules as sc
from tests.support.chats import times_sent
from tests.support.schedules import at

DAY = 86400


def sheets():
    lobbies = Match.objects.filter(status="lobby")
    return list(lobbies.values_list("starts_at", flat=True))


def test_it_begins_on_time_with_those_who_confirmed_and_computers_fill_in(world):
    group, (host, keen, silent, busy, late) = sc.friends(world, 5)
    match = sc.sign_up(world, group, [host, keen, silent, busy], "fri 21:00")
    sc.wait_until(world, at("01-08 20:29"))
    assert not keen.find("still in")
    sc.confirm(world, [keen], match)
    world.tap(busy, busy, "can't make it")
    world.tap(late, group, "I'll be there")
    sc.wait_until(world, at("01-08 21:00"))

    table = world.table()
    assert table.match.began_at == at("01-08 21:00")
    assert [seat.label for seat in table.people] == [keen.name, late.name]
    assert (len(table.seats), table.match.host.name) == (7, keen.name)
    assert silent.find("began without you")
    assert not busy.find("began without you")


def test_signing_up_at_short_notice_is_confirmation_enough(world):
    group, users = sc.friends(world, 2)
    sc.sign_up(world, group, users, "phantom in 10 min")
    world.advance(600)
    assert len(world.table().people) == 2
    assert world.match().status == "running"


def test_with_too_few_it_is_called_off_and_an_idle_series_stops(world):
    group, users = sc.friends(world, 2, "ko")
    match = sc.sign_up(world, group, users, "매주 금요일 21시")
    sc.choose(world, users[0], group, match, "fill", 0)
    sc.confirm(world, users, match)
    world.advance(1800)
    assert all(user.find("모자라서") for user in users)
    assert sheets() == [at("01-15 21:00")]
    assert not world.match().schedule.fill

    world.advance(30 * DAY)
    assert Match.objects.count() == 3
    assert sheets() == []
    assert group.find("3주 연속")


def test_a_repeat_keeps_its_local_hour_and_outlives_an_early_begin(world):
    zone = ZoneInfo("America/New_York")
    group, users = sc.friends(world, 2, zone=zone)
    match = sc.sign_up(world, group, users, "phantom weekly mar 12 9pm")
    world.tap(users[0], group.last, data=f"preset:{match.code}:beginners")
    world.tap(users[0], group.last, data=f"bots:{match.code}:1")
    assert "host" in world.tap(users[1], group.last, data=f"begin:{match.code}").text
    world.say(users[0], "/begin", group)
    world.tap(users[0], group, "Yes, begin now")
    assert world.match(match.code).preset == "standard"  # Three cannot play with one Phantom.
    assert sheets() == [at("03-19 21:00", zone)]
    assert world.match().preset == "beginners"


def test_weeks_of_outage_make_one_repeat_and_no_quick_match_at_a_wrong_hour(world):
    group, users = sc.friends(world, 2)
    match = sc.sign_up(world, group, users, "every fri 21:00")
    world.restart(down_for=20 * DAY)
    world.restart(down_for=600)
    assert world.match(match.code).stop_reason == "missed"
    assert sheets() == [at("01-29 21:00")]
    assert sc.count(group, "I was away") == 1


def test_a_missed_slow_start_is_put_off_and_then_happens_once(world):
    group, users = sc.friends(world, 2, quiet_from=time(23), quiet_until=time(8))
    match = sc.sign_up(world, group, users, "phantom weekly tue 21:00 12h")
    world.restart(down_for=sc.seconds_until(at("01-07 02:00")))
    assert world.match().starts_at == at("01-07 11:00")
    sc.confirm(world, users, match)
    sc.wait_until(world, at("01-07 11:05"))
    assert world.match(match.code).began_at == at("01-07 11:00")
    assert times_sent(world, users[1], "still in") == 1
    assert sheets() == [at("01-12 21:00")]


def test_an_outage_during_confirmation_gives_the_time_back(world):
    group, users = sc.friends(world, 2)
    match = sc.sign_up(world, group, users, "phantom today 21:00")
    sc.confirm(world, users[:1], match)
    world.restart(down_for=29 * 60)
    assert world.match().starts_at == at("01-04 21:28")
    world.say(users[1], "/me")
    assert "Please confirm" in users[1].last.text
    world.tap(users[1], users[1].last, "I'll be there")
    world.advance(29 * 60)
    assert len(world.table().people) == 2


def test_nobody_is_asked_in_their_sleep(world):
    group, users = sc.friends(world, 1, quiet_from=time(23), quiet_until=time(8))
    sc.sign_up(world, group, users, "tomorrow 8am")
    sc.wait_until(world, at("01-04 22:59"))
    assert not users[0].find("still in").silent


def test_phantom_ends_on_its_scores_when_the_last_day_does(world):
    group, users = sc.friends(world, 2, quiet_from=time(23), quiet_until=time(8))
    match = sc.sign_up(world, group, users, "phantom today 14:00 1d")
    sc.choose(world, users[0], group, match, "end", date(2027, 1, 5).toordinal())
    sc.wait_until(world, at("01-04 14:00"))
    phantom.play_crime(world, users)
    scores = phantom.view(world).scores
    sc.wait_until(world, at("01-06 00:00"))

    table = world.table()
    assert table.match.status == "ended"
    assert at("01-05 22:59") <= table.match.ended_at < at("01-05 23:00")
    assert [seat.won for seat in table.seats] == [score == max(scores) for score in scores]
    assert group.find("last day is over")
