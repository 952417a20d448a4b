"""An outage that is too short, or too one-sided, to look like silence still costs nobody a turn."""

from unittest import mock

import pytest
from django.db import OperationalError
from django.utils import timezone

from gamecore import tasks
from gamecore.actions import timers
from gamecore.models import Timer
from tests.support import deathnote as dn
from tests.support.stepping import SteppedSender


@pytest.fixture
def kira(world):
    group, users = world.friends(4)
    dn.begin(world, group, users, second=1)
    return users[0]


def sender_down():
    return mock.patch.object(SteppedSender, "drain", return_value=float("inf"))


def test_a_turn_waits_for_a_note_that_no_sender_redraws(world, kira):
    with sender_down():
        dn.press(world, kira, "switch:1")
        world.advance(300)
        assert (world.match().phase, world.match().deadline) == (1, None)
    world.settle()

    assert (world.match().deadline - timezone.now()).total_seconds() == 30
    assert dn.press(world, kira, "name:1:1").text == "Written."


def test_a_note_that_is_only_busy_puts_the_collection_off_by_moments(world, kira):
    world.advance(179)
    with sender_down():
        dn.press(world, kira, "switch:1")
        world.advance(2)
    world.settle()
    with sender_down():
        dn.press(world, kira, "switch:0")
        world.advance(2)
        assert world.match().phase == 2


@pytest.mark.parametrize("failures", [1, 2])
def test_after_a_database_restart_no_deadline_fires_before_the_taps_are_read(world, kira, failures):
    deadline = Timer.objects.get(kind="deadline").pk
    world.advance(178)
    kira.tap(dn.note_of(kira), "Pass")
    world.jump(2)

    # The worker meets the outage in a sweep, and has its database back before the poller does.
    outage = [OperationalError] * failures + [None]
    with mock.patch.object(timers, "queue_imminent", side_effect=outage):
        tasks.sweep.delay()
        world.rig.wait_for_worker()
    tasks.fire.delay(deadline)
    world.rig.wait_for_worker()
    assert world.match().phase == 1

    world.advance(20)
    assert world.match().phase == 2
    assert world.table().seats[0].missed == 0
