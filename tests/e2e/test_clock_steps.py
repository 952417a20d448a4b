"""The system clock steps by an hour, and matches go on."""

import time
from datetime import timedelta
from unittest import mock

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from adminpanel import health
from gamecore.actions import outages, receiving
from gamecore.actions.hosting import presence, table_controls
from gamecore.actions.hosting.table_controls import Actor
from gamecore.models import Match, Timer
from gamecore.site.celery import SWEEP_SECONDS, app
from gamecore.table import locked_table
from telegrambot.inbound.flood import RateLimit
from telegrambot.inbound.webhook_watch import WebhookHealth
from telegrambot.operations import pulses
from telegrambot.outbound import outbox, pacing
from telegrambot.runtime import celery_threads
from tests.support import deathnote as dn
from tests.support import guests
from tests.support.live_table import SITE, sit, wait_for_sweep
from tests.support.marks import thorough
from tests.support.world import START

HOUR = 3600


@pytest.fixture
def four(world):
    """With 120 s left of the first turn."""
    group, users = world.friends(4)
    dn.begin(world, group, users)
    world.advance(60)
    return group, users


def seconds_left(world):
    return (world.match().deadline - timezone.now()).total_seconds()


@pytest.mark.parametrize("step", [-HOUR, thorough(-40), HOUR])
def test_a_quick_turn_keeps_its_time_and_the_board_says_so(world, four, step):
    group, _users = four
    world.telegram.clear_calls()
    world.step_clock(step)
    assert not receiving.is_receiving()
    world.settle()

    assert receiving.is_receiving() and seconds_left(world) == 120
    (edit,) = world.telegram.calls("editMessageText", chat=group)
    assert f'unix="{world.match().deadline.timestamp():.0f}"' in edit.params["text"]
    world.advance(119)
    assert world.match().phase == 1
    world.advance(1)
    assert world.match().phase == 2


@pytest.mark.parametrize("step", [-HOUR, HOUR])
def test_a_vote_keeps_its_time_and_says_so(world, four, step):
    group, _users = four
    with locked_table(pk=world.match().pk) as table:
        table_controls.abort(table, Actor(table.match.host))
    world.settle()
    closes_at = world.match().votes.get().closes_at + timedelta(seconds=step)
    world.step_clock(step)
    world.settle()
    assert Timer.objects.get(kind="vote").due_at == closes_at
    edits = world.telegram.calls("editMessageText", chat=group)
    assert any(f'unix="{closes_at.timestamp():.0f}"' in edit.params["text"] for edit in edits)


def test_messages_go_on_within_the_rates_and_a_429_keeps_its_length(world):
    _group, (mina, joon) = world.friends(2)
    world.enforce_limits()
    world.telegram.limits = False  # The emulator's own rates would follow the step too.
    world.say(mina, "/help")
    world.faults.flood(20, chat=joon, times=1)
    world.say(joon, "/help")
    before = len(mina.bot_messages), len(joon.bot_messages)
    world.step_clock(-HOUR)

    world.say(mina, "/help")
    world.advance(19)
    assert (len(mina.bot_messages), len(joon.bot_messages)) == (before[0] + 1, before[1])
    world.advance(1)
    assert len(joon.bot_messages) == before[1] + 1


def test_a_turn_that_begins_right_after_the_step_is_a_whole_one(world):
    group, users = world.friends(4)
    match = world.lobby(group, users, computers=1)
    world.step_clock(-40)
    world.tap(users[0], group.last, data=f"begin:{match.code}")
    world.advance(6)
    assert round(seconds_left(world)) == 174
    assert world.match().moves.filter(seat_number=4).exists()


def test_fixed_times_keep_their_hour_and_a_computer_its_few_seconds(world):
    group, users = world.friends(4)
    deadline = world.begin(group, users, "/new daily 21:00", computers=1).deadline
    reminder = Timer.objects.get(kind="warning").due_at
    world.step_clock(-HOUR)
    world.advance(6)
    assert world.match().deadline == Timer.objects.get(kind="deadline").due_at == deadline
    assert Timer.objects.get(kind="warning").due_at == reminder
    assert world.match().moves.filter(seat_number=4).exists()


@pytest.mark.parametrize(("played", "left"), [(115, 30), thorough(0, 120)])
def test_a_step_while_stopped_leaves_time_to_write(world, four, played, left):
    world.advance(played)
    world.restart(down_for=600 - HOUR)
    assert seconds_left(world) == left


def test_an_outage_after_a_step_is_made_good_though_one_came_before(world, four):
    world.restart(down_for=600)
    world.step_clock(-HOUR)
    world.settle()
    world.restart(down_for=600)
    assert seconds_left(world) == 120


def test_health_still_sees_a_part_that_dies(world):
    pulses.record([*pulses.PARTS, pulses.CLOCK])
    world.step_clock(-HOUR)
    assert not pulses.alive() and not health.check().receiving
    world.settle()
    assert not health.check().stopped and health.check().last_update is None

    world.advance(30)
    pulses.record([pulses.CLOCK])
    assert health.check().stopped == ["sender"]


def test_an_allowance_is_neither_used_up_nor_refilled():
    with time_machine.travel(START, tick=False) as clock:
        allowance = RateLimit(burst=2, interval=3)
        assert allowance.admits(1)
        clock.shift(-HOUR)
        assert [allowance.admits(1), allowance.admits(1)] == [True, False]
        clock.shift(3)
        assert allowance.admits(1)


def test_the_rest_before_a_step_still_refills_an_allowance():
    with time_machine.travel(START, tick=False) as clock, mock.patch("time.monotonic") as monotonic:
        monotonic.return_value = 0
        allowance = RateLimit(burst=2, interval=3)
        assert [allowance.admits(1) for _tap in range(3)] == [True, True, False]
        monotonic.return_value = 600
        clock.shift(600 - HOUR)
        assert [allowance.admits(1) for _tap in range(3)] == [True, True, False]


def test_the_chat_takes_over_from_a_table_whose_process_died_at_the_step(world, settings):
    settings.SASIN_PUBLIC_URL = SITE
    group, users = world.friends(4)
    match = world.lobby(group, users)
    sit(world, match, users[0])
    world.tap(users[0], group.last, data=f"begin:{match.code}")
    assert not users[0].find("Nothing is written yet")
    world.step_clock(-HOUR)
    world.settle()
    wait_for_sweep(world, presence.LASTS.seconds)
    assert users[0].find("Nothing is written yet")


def test_a_report_that_straddles_the_step_does_not_stop_the_clocks(world, four):
    queries = []

    def step_and_correct(execute, *arguments):
        result = execute(*arguments)
        queries.append(arguments)
        if len(queries) == 1:
            world.step_clock(-HOUR)
            pulses.record([pulses.CLOCK])  # As another process would.
        return result

    with connection.execute_wrapper(step_and_correct):
        outages.report_received()
    assert receiving.is_receiving()
    world.advance(119)
    assert world.match().phase == 1
    world.advance(1)
    assert world.match().phase == 2


def test_a_room_with_no_chat_is_not_kept_from_its_result(world, tables, monkeypatch):
    guests.party(tables, "Mina")
    monkeypatch.setattr(outbox, "PAUSE_SECONDS", 2)
    match = world.match()
    match.status, match.ended_at = Match.Status.ENDED, timezone.now()
    assert pacing.steps_to_come(match, 3) == 3
    world.step_clock(-HOUR)
    assert pacing.steps_to_come(match, 3) == 0


def test_beat_keeps_sweeping():
    with (
        time_machine.travel(START, tick=False) as clock,
        mock.patch.object(celery_threads._Scheduler, "apply_entry") as applied,
        mock.patch.object(celery_threads._Scheduler, "producer"),
    ):
        scheduler = celery_threads._Scheduler(app)
        scheduler.tick()
        clock.shift(timedelta(hours=-1))
        scheduler.tick()
        clock.shift(SWEEP_SECONDS)
        for _entry in scheduler.schedule:  # A tick sends one task.
            scheduler.tick()
    assert [call.args[0].task for call in applied.call_args_list].count("gamecore.tasks.sweep") == 1


def test_the_webhook_is_heard_again_though_telegrams_clock_is_an_hour_ahead():
    now = time.time()
    health, error_at = WebhookHealth(now), now + HOUR
    assert not health.is_delivering(now, pending=1, error_at=error_at, delivered_at=0)
    assert health.is_delivering(now + 160, pending=0, error_at=error_at, delivered_at=now + 159)


def test_a_start_link_can_be_opened_again_after_a_step_back(world):
    mina = world.person("Mina")
    world.say(mina, "/start me_all")
    world.step_clock(-3600)
    world.advance(10)
    world.say(mina, "/start me_all")
    assert sum("in no match" in message.text for message in mina.bot_messages) == 2
