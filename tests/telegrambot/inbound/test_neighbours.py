"""One person's flood or slow update costs nobody else a tap or a turn."""

import asyncio
import threading
from contextlib import contextmanager
from unittest import mock

import pytest
from django.db import OperationalError

from gamecore import tasks
from gamecore.actions import receiving
from gamecore.models import Timer
from telegrambot.inbound import lanes
from telegrambot.inbound.poller import CATCH_UP_LIMIT_SECONDS, Poller
from telegrambot.inbound.progress import WAIT_LIMIT_SECONDS
from telegrambot.inbound.update_handler import UpdateHandler
from telegrambot.inbound.webhook_watch import WebhookWatch
from telegrambot.models import ReceivedUpdate
from tests.support import deathnote as dn

TOO_MANY = {"en": "Too many taps", "ko": "너무 빨리"}


@pytest.fixture
def tap_settings(world):
    group, (admin,) = world.friends(1, title="Neighbours")
    world.say(admin, "/settings", group)
    menu = group.last
    return lambda: admin.tap(menu, menu.buttons[0])


@pytest.fixture
def tap_pass(world):
    """In a match whose deadline is a second away."""
    group, users = world.friends(4)
    match = dn.begin(world, group, users)
    note = dn.note_of(users[0])
    world.advance(179)
    return lambda: users[0].tap(note, data=f"g:{match.code}:1:blank")


@contextmanager
def look_ups_hanging():
    look_up, answered = lanes.look_up, threading.Event()

    async def hanging(bot, lookup):
        await asyncio.to_thread(answered.wait, 60)
        return await look_up(bot, lookup)

    with mock.patch.object(lanes, "look_up", side_effect=hanging) as asked:
        try:
            yield asked
        finally:
            answered.set()


def poll(world):
    """Once, without waiting for what hangs."""
    world.rig.call(world.poller.poll(0, patience=0.2))


def phase_after_firing(world):
    tasks.fire.delay(*Timer.objects.filter(kind="deadline").values_list("pk", flat=True))
    world.rig.wait_for_worker()
    return world.match().phase


def misses(world):
    return [seat.missed for seat in world.table().seats]


@pytest.mark.parametrize("language", TOO_MANY)
def test_taps_that_need_a_look_up_have_an_allowance_and_share_the_look_up(world, language):
    group, (admin,) = world.friends(1, language)
    world.say(admin, "/settings", group)
    world.telegram.clear_calls()
    taps = [admin.tap(group.last, group.last.buttons[0]) for _tap in range(45)]
    world.settle()
    assert [TOO_MANY[language] in tap.text for tap in taps] == [False] * 30 + [True] * 15
    assert len(world.telegram.calls("getChatAdministrators")) == 1


def test_the_webhook_has_the_same_allowance_which_comes_back_with_time(world, call, tap_settings):
    def refused():
        tap_settings()
        update = world.rig.call(world.rig.bot.get_updates())[-1]
        return TOO_MANY["en"] in call(json=update.to_dict()).json().get("text", "")

    assert [refused() for _tap in range(31)] == [False] * 30 + [True]
    world.jump(1)
    assert [refused(), refused(), refused()] == [False, False, True]


def test_a_flood_of_made_up_taps_uses_up_none_of_the_same_persons_moves(world):
    group, users = world.friends(4)
    match = dn.begin(world, group, users)
    note = dn.note_of(users[0])
    flood = [users[0].tap(note, data=f"x{number}") for number in range(110)]
    move = users[0].tap(note, data=f"g:{match.code}:1:blank")
    world.settle()
    assert sum(TOO_MANY["en"] in tap.text for tap in flood) == 10
    assert move.answered and world.match().moves.filter(source="person").count() == 1


def test_no_tap_of_a_catch_up_is_dropped(world, tap_pass):
    before = ReceivedUpdate.objects.count()
    for _tap in range(130):
        tap_pass()
    world.restart(down_for=100)
    assert ReceivedUpdate.objects.count() - before == 130


def test_a_later_batch_passes_a_slow_update_which_stays_unconfirmed(
    world, running, tap_settings, tap_pass
):
    with running(Poller(world.rig.bot)):
        with look_ups_hanging() as asked:
            slow = tap_settings()
            world.telegram.wait_for(lambda: asked.called)
            tap_pass().wait(10)
            tap_pass().wait(10)
            assert not slow.answered and world.telegram.pending_updates == 3
        slow.wait(10)
        world.telegram.wait_for(lambda: not world.telegram.pending_updates)
    assert all(call.status == 200 for call in world.telegram.calls("answerCallbackQuery"))


def test_after_a_database_outage_no_tap_has_overtaken_the_same_persons_earlier_one(world, tap_pass):
    first, second = tap_pass(), tap_pass()
    failing = mock.patch.object(UpdateHandler, "handle", side_effect=OperationalError)
    with failing as handle, pytest.raises(OperationalError):
        world.settle()
    assert handle.call_count == 1
    world.settle()
    assert first.answered and second.answered


def test_a_deadline_waits_for_a_tap_that_telegram_holds(world, tap_pass):
    tap_pass()
    world.step_clock(2)
    assert phase_after_firing(world) == 1
    world.advance(5)
    assert (world.match().phase, misses(world)) == (2, [0, 1, 1, 1])


def test_a_deadline_waits_for_a_fetched_tap_but_not_beyond_its_limit(world, tap_settings, tap_pass):
    with look_ups_hanging():
        tap_settings()
        poll(world)
        world.step_clock(WAIT_LIMIT_SECONDS)
        poll(world)
        assert phase_after_firing(world) == 1
        world.step_clock(1)
        poll(world)
        assert phase_after_firing(world) == 2
    world.settle()


def test_a_flood_keeps_the_clocks_stopped_after_a_break_only_so_long(world, tap_settings):
    with world.faults.error(502):
        world.advance(1)
    with look_ups_hanging():
        for _tap in range(101):
            tap_settings()
        poll(world)
        assert not receiving.is_receiving()
        world.step_clock(CATCH_UP_LIMIT_SECONDS)
        poll(world)
        assert receiving.is_receiving()
    world.settle()


def test_a_deadline_does_not_wait_for_an_open_poll_to_end(world, running, tap_pass):
    with mock.patch("telegrambot.inbound.poller.POLL_SECONDS", 40), running(Poller(world.rig.bot)):
        world.step_clock(1)
        world.telegram.wait_for(lambda: world.match().phase == 2)
    assert world.telegram.calls("getWebhookInfo")


def test_with_the_webhook_a_deadline_waits_until_telegram_holds_nothing(
    world, running, call, settings, tap_pass
):
    bot, settings.SASIN_PUBLIC_URL = world.rig.bot, world.rig.url
    get_info = type(bot).get_webhook_info
    tap_pass()
    (update,) = world.rig.call(bot.get_updates())
    world.rig.call(bot.delete_webhook(drop_pending_updates=True))
    held = []

    async def counting_what_is_held(bot, **options):
        info = await get_info(bot, **options)
        return mock.Mock(url=info.url, last_error_date=None, pending_update_count=len(held))

    with (
        mock.patch.object(type(bot), "get_webhook_info", counting_what_is_held),
        running(WebhookWatch(bot)),
    ):
        held.append(update)
        world.telegram.clear_calls()
        world.step_clock(2)
        world.telegram.wait_for(lambda: len(world.telegram.calls("getWebhookInfo")) > 1)
        assert phase_after_firing(world) == 1
        call(json=held[0].to_dict())
        held.clear()
        # The note's edit waits for a sender, which this test lacks.
        world.telegram.wait_for(lambda: Timer.objects.filter(data__graced=True).exists())
    assert world.match().moves.filter(source="person").count() == 1
