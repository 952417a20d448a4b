"""What the bot hears, by polling and by webhook."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import time_machine
from starlette.responses import JSONResponse
from starlette.routing import Route, Router

from telegrambot.emulator import serve


def texts(updates):
    return [update["message"]["text"] for update in updates]


def test_privacy_mode(api, ann, club):
    for text in ("chatter", "/bare", "/new@other_bot", "see /new@sasin_bot", "/NEW@Sasin_Bot 3분"):
        ann.say(text, club)
    api("sendMessage", chat_id=club.id, text="a")
    ann.say("/after_the_bot", club)
    club.other_bot_says("hello")
    ann.say("/after_another", club)
    ann.say("a reply", reply_to=club.last)
    updates = api.updates()
    assert texts(updates) == ["/NEW@Sasin_Bot 3분", "/after_the_bot", "a reply"]
    reply = updates[-1]["message"]
    assert (reply["message_thread_id"], "is_topic_message" in reply) == (club.last.id, False)

    club.promote_bot()
    ann.say("an admin hears all", club)
    assert texts(api.updates()[1:]) == ["an admin hears all"]


def test_anonymous_admins_and_channels_come_as_anonymous_senders(api, ann, bob, club):
    ann.say("/new@sasin_bot", club, anonymous=True)
    bob.say("/new@sasin_bot", club, as_channel=True)
    senders = [(u["message"]["from"]["id"], u["message"]["sender_chat"]) for u in api.updates()]
    assert [(user, chat["type"]) for user, chat in senders] == [
        (1087968824, "supergroup"),
        (136817688, "channel"),
    ]
    with pytest.raises(ValueError, match="Only an admin"):
        bob.say("a", club, anonymous=True)


@pytest.mark.parametrize("new_chat_first", [False, True])
def test_migration(tg, api, ann, new_chat_first):
    group = tg.add_group("Small", [ann], supergroup=False)
    group.migrate(new_chat_first=new_chat_first)
    status, *notices = api.updates()
    assert status["my_chat_member"]["chat"]["id"] == group.id
    assert status["my_chat_member"]["old_chat_member"]["status"] == "left"
    old, new = (u["message"] for u in notices[:: -1 if new_chat_first else 1])
    assert (old["chat"]["id"], old["migrate_to_chat_id"]) == (group.old_id, group.id)
    assert (new["chat"]["id"], new["migrate_from_chat_id"]) == (group.id, group.old_id)
    assert api("sendMessage", chat_id=group.id, text="a")["chat"]["type"] == "supergroup"


def test_updates_wait_until_confirmed_or_expired(tg, api, ann):
    with time_machine.travel(1e9, tick=False) as clock:
        ann.tap(ann.say("a"), data="x")
        assert len(api("getUpdates")) == len(api("getUpdates")) == 2
        clock.shift(151)
        assert texts(api("getUpdates")) == ["a"]
        clock.shift(24 * 3600)
        assert tg.pending_updates == 0


def test_ids_restart_lower_after_a_week_of_silence(api, ann):
    with time_machine.travel(1e9, tick=False) as clock:
        ann.say("before")
        (before,) = api.updates()
        clock.shift(8 * 24 * 3600)
        ann.say("after")
        (after,) = api("getUpdates", offset=before["update_id"] + 1)
    assert after["update_id"] != before["update_id"] + 1


def test_a_stale_offset_confirms_nothing_after_ids_restart(tg, api, ann):
    tg.restart_update_ids(5)
    ann.say("a")
    assert [update["update_id"] for update in api("getUpdates", offset=900)] == [5]


def test_allowed_updates_are_remembered(api, ann):
    api("getUpdates", allowed_updates=["edited_message"])
    api("getUpdates")
    ann.edit(ann.say("a"), "b")
    assert [update["edited_message"]["text"] for update in api.updates()] == ["b"]


def test_a_long_poll_wakes_for_an_update_and_yields_to_a_newer_poll(tg, api, ann):
    with ThreadPoolExecutor() as pool:
        older = pool.submit(api.refusal, "getUpdates", timeout=4)
        tg.wait_for(lambda: tg.updates_changed.listeners)
        newer = pool.submit(api, "getUpdates", timeout=4)
        assert "terminated by other getUpdates request" in older.result()
        ann.say("a")
        assert texts(newer.result()) == ["a"]


def test_a_webhook_is_retried_in_order_and_may_answer(tg, api, ann, bob):
    received, refused = [], {"first"}

    async def hook(request):
        assert request.headers["X-Telegram-Bot-Api-Secret-Token"] == "s3"
        message = (await request.json())["message"]
        received.append(message["text"])
        answer = {"method": "sendMessage", "chat_id": message["chat"]["id"], "text": "ok"}
        return JSONResponse(answer, 500 if message["text"] in refused else 200)

    with (
        serve(Router([Route("/", hook, methods=["POST"])])) as url,
        time_machine.travel(1e9, tick=False) as clock,
    ):
        ann.say("first")
        ann.say("second")
        api("setWebhook", url=url, secret_token="s3")
        assert "while webhook is active" in api.refusal("getUpdates")
        tg.wait_for(lambda: received == ["first", "first"])
        bob.say("another chat")
        tg.wait_for(lambda: bob.find("ok"))
        info = api("getWebhookInfo")
        assert (info["pending_update_count"], "500" in info["last_error_message"]) == (2, True)

        refused.clear()
        clock.shift(2)
        tg.wait_for(lambda: tg.pending_updates == 0)
        assert received == ["first", "first", "another chat", "first", "second"]

        api("deleteWebhook")
        ann.say("polled")
        assert texts(api.updates()) == ["polled"]
