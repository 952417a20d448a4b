from datetime import timedelta

import time_machine
from django.utils import timezone

from gamecore.models import MatchEvent, MatchMove, TimelineEntry
from gamecore.site.celery import app
from telegrambot import tasks
from telegrambot.features.replies import reply_screens
from telegrambot.models import FailedUpdate, Outgoing, ReceivedUpdate
from telegrambot.outbound import outbox
from tests.support import deathnote as dn


def prune(world, *, after_days):
    with time_machine.travel(timezone.now() + timedelta(days=after_days), tick=False):
        assert tasks.prune.name in app.conf.beat_schedule
        tasks.prune.delay()
        world.rig.wait_for_worker()


def test_old_traffic_goes_while_history_and_live_messages_stay(world):
    group, users = world.friends(4)
    over = dn.begin(world, group, users)
    dn.play_turn(world, users, {2: ("arrest", 0)}, second=1)
    type(over).objects.filter(pk=over.pk, ended_at=None).update(
        status="abandoned", ended_at=timezone.now(), deadline=None
    )
    over.timers.all().delete()
    live = dn.begin(world, group, users)
    for slot in ("menu:5", "who:6", "question"):
        Outgoing.objects.create(chat_id=1, slot=slot, screen="x", priority=2, status="sent")
    outbox.to_chat(2, reply_screens.answer, {"text": "Waiting"})
    FailedUpdate.objects.create(update_id=1, payload={})
    kept = (MatchMove.objects, MatchEvent.objects, TimelineEntry.objects, live.outgoing)
    before, messages = [rows.count() for rows in kept], Outgoing.objects.count()

    prune(world, after_days=2)
    assert ReceivedUpdate.objects.exists()
    assert Outgoing.objects.count() == messages

    prune(world, after_days=8)
    assert not ReceivedUpdate.objects.exists()
    assert not over.outgoing.exists()
    assert set(Outgoing.objects.filter(chat_id__in=(1, 2)).values_list("slot", "status")) == {
        ("question", "sent"),
        ("", "pending"),
    }
    assert FailedUpdate.objects.exists()

    prune(world, after_days=31)
    assert not FailedUpdate.objects.exists()
    assert [rows.count() for rows in kept] == before
