"""Matches that take days."""

from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from gamecore import tasks
from gamecore.actions import timer_handlers, timers
from gamecore.models import Match, Timer
from gamecore.queries.diaries import revealed_diary
from gamecore.site.celery import app
from gamecore.site.settings import SASIN_TIMER_LOOKAHEAD
from tests.support import deathnote as dn
from tests.support import schedules as sc
from tests.support.chats import times_sent
from tests.support.rush import evening_rush
from tests.support.schedules import at

DAY = 86400
NEW_YORK = ZoneInfo("America/New_York")


def collections(match):
    return list(match.moves.filter(data__do="collect").values_list("created_at", flat=True))


def lose_and_double_tasks(world, monkeypatch):
    """The broker is emptied with the due timers in it, and later delivers each twice."""
    world.advance(sc.seconds_until(Timer.objects.earliest("due_at").due_at) - 1)
    queue = timers._queue
    with monkeypatch.context() as patch:
        patch.setattr(timers, "_queue", lambda *task: None)
        world.jump(1)
        timers.queue_imminent()
    app.control.purge()
    with monkeypatch.context() as patch:
        patch.setattr(timers, "_queue", lambda *task: (queue(*task), queue(*task)))
        world.restart(down_for=5)


@pytest.mark.thorough
def test_seven_days_with_restarts_a_lossy_broker_and_a_change_of_clocks(world, monkeypatch):
    group, users = sc.friends(world, 4, zone=NEW_YORK)
    match = sc.sign_up(world, group, users, "deathnote mar 10 9pm daily 21:00")
    sc.choose(world, users[0], group, match, "end", date(2027, 3, 17).toordinal())
    lose_and_double_tasks(world, monkeypatch)
    sc.confirm(world, users, match)
    lose_and_double_tasks(world, monkeypatch)

    for day in range(11, 18):
        sc.wait_until(world, at(f"03-{day} 12:00", NEW_YORK))
        world.restart(down_for=600)
        for user in users[1:]:
            user.tap(dn.note_of(user), "Pass")
        while Timer.objects.filter(kind="warning").exists():  # The paper may come before it.
            lose_and_double_tasks(world, monkeypatch)
        dn.write(world, users[0])
        sc.wait_until(world, at(f"03-{day} 21:00", NEW_YORK))

    match = world.match()
    assert (match.status, match.ending) == ("ended", "turn_limit")
    assert collections(match) == [at(f"03-{day} 21:00", NEW_YORK) for day in range(11, 18)]
    assert collections(match)[3] - collections(match)[2] == timedelta(hours=23)
    assert [times_sent(world, user, "still in") for user in users] == [1, 1, 1, 1]
    assert [times_sent(world, user, "still blank") for user in users] == [7, 0, 0, 0]
    assert [times_sent(world, user, "Your note for turn") for user in users] == [7, 7, 7, 7]
    assert sc.count(group, "I have dropped") == 1
    assert sc.count(group, "are in\n") == 7
    assert not Timer.objects.exists()


def test_a_two_day_outage_makes_no_blank_turn(world):
    group, users = sc.friends(world, 4, "ko")
    match = dn.begin(world, group, users, "/new 매일 21:00")
    world.restart(down_for=2 * DAY + 8 * 3600 + 50 * 60)
    assert world.match().deadline == at("01-07 21:00")
    assert all(sc.count(chat, "🔌") == 1 for chat in (group, *users))
    sc.wait_until(world, at("01-07 21:30"))
    assert collections(match) == [at("01-07 21:00")]


def test_a_fixed_collection_keeps_its_hour_while_there_is_time_to_write(world):
    group, users = sc.friends(world, 4)
    match = dn.begin(world, group, users, "/new daily 21:00")
    world.restart(down_for=8 * 3600)
    for user in users:
        user.tap(dn.note_of(user), "Pass")
    assert (
        "not collected early"
        in world.tap(users[0], group.last, data=f"ready:{match.code}:1:1").text
    )
    sc.wait_until(world, at("01-04 20:59"))
    world.restart(down_for=10)
    assert world.match().deadline == at("01-04 21:00")
    world.restart(down_for=300)
    assert at("01-04 21:05") < world.match().deadline < at("01-04 21:10")
    world.advance(600)
    assert world.match().deadline == at("01-05 21:00")


def test_no_task_waits_in_the_broker_for_more_than_seconds(world, settings, monkeypatch):
    group, users = sc.friends(world, 1)
    waits = []
    monkeypatch.setattr(
        tasks.fire, "apply_async", lambda *args, eta=None: waits.append(eta - timezone.now())
    )
    settings.SASIN_TIMER_LOOKAHEAD = SASIN_TIMER_LOOKAHEAD
    sc.sign_up(world, group, users, "fri 21:00 7d")
    for left in (DAY, 600, 60, 5):
        sc.wait_until(world, at("01-08 18:00") - timedelta(seconds=left))
        timers.queue_imminent()
    assert waits == [timedelta(seconds=5)]


def test_a_quick_match_is_played_beside_a_slow_one(world):
    group, users = sc.friends(world, 4)
    slow = dn.begin(world, group, users, "/new deathnote 1일")
    sc.sign_up(world, group, users[:1], "phantom fri 21:00")
    quick = dn.begin(world, group, users, "/new 60s")
    world.say(users[0], "/status", group)
    assert quick.code in group.last.text
    world.say(users[0], f"/status {slow.code}", group)
    assert slow.code in group.last.text

    dn.write(world, users[0])
    world.say(users[0], "/me")
    states = [entry.splitlines()[-1] for entry in users[0].last.text.split("\n\n")[1:4]]
    assert [state.split(" · ")[0] for state in states] == [
        "✍️ Your move",
        "🗓 Starts Fri 2027-01-08 21:00 (Asia/Seoul)",
        "Waiting for the others",
    ]

    # Behind a slow match's timer in Celery's queue, a quick one's does not wait its turn.
    Timer.objects.filter(kind="deadline").update(due_at=timezone.now())
    timer_handlers.fire(slow.timers.get(kind="deadline").pk)
    assert quick.moves.get(data__do="collect").pk < slow.moves.get(data__do="collect").pk


def test_somebody_who_was_away_gets_a_recap_and_their_seat_back(world):
    group, users = sc.friends(world, 5)
    dn.begin(world, group, users, "/new 12h", second=1)
    away = users[2]
    for notes in ({0: ("kill", 4)}, {}):
        for seat in (0, 1, 3):
            dn.write(world, users[seat], *notes.get(seat, ()))
        world.finish_phase()
    table = world.table()
    table.add_to_timeline(
        "claim", table.seats[1], public=True, speaker=1, topic="character", value="l"
    )
    world.advance(60)
    world.tap(away, away, "Take my seat back")
    recap = dn.note_of(away).covered("expandable_blockquote")
    assert f"Turn 1: 🩸 {users[4].name} killed" in "".join(recap)
    assert f"💬 {users[1].name}:" in "".join(recap)
    dn.write(world, users[0])
    assert recap == dn.note_of(users[0]).covered("expandable_blockquote")
    assert "Deadline: Wed 2027-01-06 00:00" in dn.note_of(users[3]).text
    assert dn.write(world, away).text == "Written."


@pytest.mark.secrecy
def test_a_diary_line_is_secret_until_the_story(world):
    group, users = sc.friends(world, 4)
    match = dn.begin(world, group, users, "/new 1d", second=3)
    kira, late = users[:2]
    for user in (kira, late):
        world.tap(user, user, "Diary")
    asked = kira.last
    world.say(kira, "x" * 141, reply_to=asked)
    assert "140" in kira.last.text
    world.say(kira, "first thought", reply_to=asked)
    world.say(kira, "I am <b>justice</b>\n& more", reply_to=asked)
    assert revealed_diary(match) == []
    assert not any(chat.find("justice") for chat in (group, *users[1:]))

    dn.play_turn(world, users, {3: ("kill", 0)})
    world.say(late, "I knew it", reply_to=late.find("Your diary"))
    story = group.find("What really happened").text
    assert f"💭 {kira.name}: I am <b>justice</b> & more" in story
    assert [line.seat for line in revealed_diary(world.match())] == [0]


def test_quiet_hours_that_are_set_later_move_a_deadline_but_not_a_fixed_time(world):
    group, (admin, *others) = sc.friends(world, 4)
    users = [admin, *others]
    dn.begin(world, group, users, "/new 12h")
    world.lobby(group, [admin], "/new daily 22:30")
    assert "admins" in world.tap(others[0], group.last, data="quiet").text
    world.tap(admin, group.bot_messages[0], data="quiet")
    assert "22:30" in world.tap(admin, group, "22:00–07:00").text
    world.say(admin, "11pm to 8am", group, reply_to=group.find("Quiet hours"))
    assert "23:00–08:00" in group.find("Quiet hours").text
    match = Match.objects.get(status="running")
    assert match.deadline == at("01-05 09:00")

    sc.wait_until(world, at("01-05 01:00"))
    world.tap(admin, admin.last, data=f"me:{match.code}")
    assert admin.last.silent
    assert not admin.find("still blank")
    sc.wait_until(world, at("01-05 08:00"))
    assert not admin.find("still blank").silent

    # An operator can still put a fixed time inside them, which must not stop the match.
    match.room.quiet_from = time(22)
    match.daily_at = ["22:30"]
    assert match.pace.deadline(at("01-05 12:00")) == at("01-06 08:00")


def test_only_the_first_zone_is_for_anybody_to_choose(world):
    group, (admin, member) = world.friends(2)
    world.say(member, "/new daily 9pm", group)
    menu = group.find("Time zone")
    world.tap(member, menu, "New York")
    assert "21:00 (America/New_York)" in group.last.text
    assert "admins" in world.tap(member, menu, "Tokyo").text
    world.say(admin, "../../etc/passwd", group, reply_to=menu)
    assert "do not know that place" in group.last.text
    world.say(admin, "파리", group, reply_to=menu)
    assert world.match().room.time_zone == "Europe/Paris"


@pytest.mark.thorough
def test_an_evening_rush_keeps_the_rates_and_quick_matches_go_first(world):
    figures = evening_rush(world, room_count=16, seats=4)
    assert figures.seconds_until_all_notes > 2  # There was a queue.
    assert (figures.refused_for_flooding, figures.most_in_a_second <= 30) == (0, True)
    assert figures.least_seconds_to_write > 23 * 3600
    assert max(figures.tap_delays + figures.note_delays) < 1.5
