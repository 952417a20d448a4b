"""The webhook, /healthz and /metrics, called as Telegram and a monitor call them."""

from unittest import mock

from django.db import OperationalError

from gamecore.actions import receiving
from gamecore.models import MatchMove
from telegrambot.inbound import source
from telegrambot.inbound.webhook import SECRET_HEADER
from telegrambot.inbound.webhook_watch import WebhookHealth, WebhookWatch
from telegrambot.models import ReceivedUpdate
from telegrambot.runtime.request_limits import MAX_BYTES
from tests.support import deathnote as dn


def test_a_tap_is_committed_once_and_answered_in_the_response(world, call):
    group, users = world.friends(4)
    match = dn.begin(world, group, users)
    tap = users[0].tap(dn.note_of(users[0]), data=f"g:{match.code}:{match.phase}:blank")
    (update,) = world.rig.call(world.rig.bot.get_updates())
    notes = MatchMove.objects.filter(source="person")

    with mock.patch("telegrambot.inbound.update_handler.writing", side_effect=OperationalError):
        assert call(json=update.to_dict()).status_code == 503
    assert notes.count() == 0

    answer = call(json=update.to_dict()).json()
    assert (answer["method"], answer["callback_query_id"]) == ("answerCallbackQuery", tap.id)
    assert notes.count() == 1

    assert call(json=update.to_dict()).status_code == 200
    world.settle()  # The poller gets it too, as after a switch.
    assert notes.count() == 1


def test_what_is_not_an_update_from_telegram_is_refused(call):
    async def chunks():
        for _chunk in range(17):
            yield b" " * 65536

    update = {"update_id": 1}
    for headers in ({}, {SECRET_HEADER: "wrong"}, {SECRET_HEADER: "비밀".encode()}):
        assert call(headers=headers, json=update).status_code == 403
    assert call(content=b" " * (MAX_BYTES + 1)).status_code == 413
    assert call(content=chunks()).status_code == 413
    for body in (b"", b"[]", b"\xff", b"[" * 100_000):
        assert call(content=body).status_code == 400
    assert call("GET").status_code == 405
    assert not ReceivedUpdate.objects.exists()


def test_health_follows_the_database_and_only_reports_telegram(call):
    assert call("GET", "/healthz").json() == {"database": True, "telegram": True}
    receiving.interrupt()
    deaf = call("GET", "/healthz")
    assert (deaf.status_code, deaf.json()["telegram"]) == (200, False)
    with mock.patch.object(receiving, "is_receiving", side_effect=OperationalError):
        assert call("GET", "/healthz").status_code == 503


def test_metrics_need_their_token_and_do_not_move_on_a_note(world, call, settings):
    assert call("GET", "/metrics").status_code == 404
    settings.SASIN_METRICS_TOKEN = "sesame"
    assert call("GET", "/metrics", {"Authorization": "Bearer wrong"}).status_code == 401
    group, users = world.friends(4)
    dn.begin(world, group, users)

    before = call("GET", "/metrics", {"Authorization": "Bearer sesame"}).text
    dn.write(world, users[0], "kill", 1)

    assert 'sasin_matches{game="deathnote",status="running"} 1.0' in before
    assert call("GET", "/metrics", {"Authorization": "Bearer sesame"}).text == before


def test_the_watch_sets_the_webhook_and_reports_only_while_nothing_is_stuck(world, settings):
    bot, settings.SASIN_PUBLIC_URL = world.rig.bot, f"{world.rig.url}/nothing-here"
    watch = WebhookWatch(bot)
    receiving.interrupt()
    try:
        assert world.rig.call(watch.check()) == ""
        assert receiving.is_receiving()

        world.telegram.add_user("Mina", "en").start()
        problem = world.telegram.wait_for(lambda: world.rig.call(watch.check()))
        assert "404" in problem

        world.rig.call(bot.delete_webhook())
        assert "changing this bot's webhook" in world.rig.call(watch.check())
        world.rig.call(watch.check())
        assert world.rig.call(bot.get_webhook_info()).url == source.webhook_url()
    finally:
        world.rig.call(bot.delete_webhook())


def verdicts(*samples):
    """Each sample is (seconds, pending, time of the last error, time of the last delivery)."""
    start = 1_000_000
    evidence = WebhookHealth(start)
    return [
        evidence.is_delivering(
            start + now,
            pending=pending,
            error_at=0 if error is None else start + error,
            delivered_at=start + delivered,
        )
        for now, pending, error, delivered in samples
    ]


def test_a_busy_webhook_is_heard_though_its_queue_is_never_empty():
    assert verdicts((0, 0, -99, 0), *((t, 5, -99, t) for t in range(2, 20, 2))) == [True] * 10


def test_after_a_start_or_an_error_the_queue_must_empty_first():
    assert verdicts((0, 3, None, 0), (1, 0, None, 1)) == [False, True]
    assert verdicts((0, 0, None, 0), (2, 1, 1, 0), (4, 1, 1, 4), (6, 0, 1, 6)) == [
        *(True, False, False, True)
    ]


def test_a_queue_that_stands_without_an_error_is_an_outage():
    assert verdicts((0, 0, None, 0), (2, 1, None, 0), (8, 1, None, 0)) == [True, True, False]


def test_taps_that_merely_expired_prove_nothing_until_a_delivery_or_a_limit():
    outage = ((0, 0, None, 0), (2, 1, 1, 0), (160, 0, 130, 0))
    assert verdicts(*outage, (170, 0, 130, 169))[-2:] == [False, True]
    assert verdicts(*outage, (1100, 0, 130, 0))[-1]


def test_one_update_that_never_gets_through_does_not_stop_every_clock():
    flowing = [(t, 1, t // 60 * 60, t) for t in range(0, 200, 2)]
    *recovered, worse = verdicts(*flowing, (200, 2, 199, 198))
    assert all(recovered[35:])
    assert not worse
