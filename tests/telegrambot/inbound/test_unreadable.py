"""What the library cannot parse costs nobody else anything, and reaches no log."""

import json
import logging

import pytest
from telegram.error import InvalidToken

from telegrambot.inbound.poller import Poller
from telegrambot.inbound.webhook_watch import WebhookWatch
from telegrambot.models import FailedUpdate, Outgoing
from tests.support.raw import raw_updates, rewriting, with_result

pytestmark = pytest.mark.secrecy

SECRET = "kira-is-mina"
USER = {"id": 5, "is_bot": False, "first_name": SECRET}
CHAT = {"id": 5, "type": "private"}


def update(kind="message", **event):
    return json.dumps({"update_id": "$ID", kind: event}).replace('"$ID"', "$ID")


def message(**changes):
    said = {"message_id": 1, "date": 1, "chat": CHAT, "from": USER, "text": SECRET, **changes}
    return update(**{name: value for name, value in said.items() if value is not None})


BAD = [
    message(chat=None),
    message(chat=3),
    message(text=[SECRET]),
    message(date=1e30),
    message(**{"from": USER | {"id": 2**63}}),
    message(**{"from": USER | {"id": [1]}}),
    message(**{"from": USER | {"language_code": 7}}),
    message(chat=None, **{"a\0key": "a\0value", "\ud800": "\udfff", "n": float("nan")}),
    message(chat="DEEP").replace('"DEEP"', "[" * 500 + "]" * 500),
    message(chat="DEEP").replace('"DEEP"', '{"]\\"":' * 50_000 + "1" + "}" * 50_000),
    message(chat="LONG").replace('"LONG"', "9" * 5000),
    message().replace("$ID", str(2**63)),
    message().replace("$ID", '"7"'),
    message().replace('"update_id": $ID,', ""),
    update("callback_query", id="\ud800", chat_instance="1", **{"from": USER}),
    update(
        "chat_member",
        chat=CHAT,
        date=1,
        old_chat_member={"status": "left", "user": USER},
        new_chat_member={"status": "restricted", "user": USER},
        **{"from": USER},
    ),
]


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    caplog.set_level(logging.DEBUG)
    yield
    assert not [line for line in caplog.get_records("call") if SECRET in line.getMessage()]
    assert not [line for line in caplog.get_records("call") if line.exc_info]


def test_a_poll_sets_each_bad_update_aside_alone_and_a_retry_hurts_nothing(world):
    mina = world.person("Mina", started=False)
    world.expects_errors = True
    with raw_updates(world.telegram) as push:
        for text in (*BAD, "null"):
            push(text)
        mina.start()
        world.settle()
    assert len(mina.bot_messages) == 1
    assert (FailedUpdate.objects.count(), world.telegram.pending_updates) == (len(BAD) + 1, 0)
    assert FailedUpdate.objects.latest("update_id").sender_id == USER["id"]

    FailedUpdate.objects.update(retry_wanted=True)
    world.advance(5)
    assert FailedUpdate.objects.filter(retry_wanted=False).count() == len(BAD) + 1
    assert FailedUpdate.objects.count() == len(BAD) + 1
    assert Outgoing.objects.count() == 1


def test_an_update_without_an_id_is_stored_once_though_it_cannot_be_confirmed(world):
    world.expects_errors = True
    with raw_updates(world.telegram) as push:
        push("{}")
        for _poll in range(3):
            world.rig.call(world.poller.poll(0))
        assert (FailedUpdate.objects.count(), world.telegram.pending_updates) == (1, 1)
        assert world.person("Mina").bot_messages
    assert world.telegram.pending_updates == 0


def test_the_webhook_sets_each_bad_update_aside_once(call):
    for number, text in [*enumerate(BAD)] * 2:
        assert call(content=text.replace("$ID", str(number))).status_code == 200
    assert FailedUpdate.objects.count() == len(BAD)


def test_a_sent_message_that_cannot_be_parsed_is_sent_once_and_can_be_edited(world):
    group, (mina, joon) = world.friends(2)
    with rewriting("sendMessage", with_result(lambda sent: sent | {"chat": SECRET})):
        world.say(mina, "/new", group)
        world.advance(60)
    world.tap(joon, group, "Join")
    (lobby,) = (sent for sent in group.bot_messages if "/20" in sent.text)
    assert "Joon" in lobby.text


def test_a_sent_message_without_an_id_is_not_sent_again(world):
    world.expects_errors = True
    with rewriting("sendMessage", with_result(lambda sent: SECRET)):
        mina = world.person("Mina")
        world.advance(60)
    assert len(mina.bot_messages) == 1


@pytest.mark.parametrize(
    ("rewrite", "statuses"),
    [
        (with_result(lambda edited: edited | {"chat": SECRET}), [200]),
        # A proxy's page does not say that the edit arrived. The second try is "not modified".
        (lambda real: f"<p>{SECRET}".encode() if json.loads(real)["ok"] else real, [200, 400]),
    ],
)
def test_an_edit_is_repeated_only_if_its_response_holds_no_result(world, rewrite, statuses):
    group, (mina, joon) = world.friends(2)
    world.say(mina, "/new", group)
    world.telegram.clear_calls()
    with rewriting("editMessageText", rewrite):
        world.tap(joon, group, "Join")
        world.advance(30)
    edits = world.telegram.calls("editMessageText")
    assert [edit.status for edit in edits if edit.chat_id == group.id] == statuses
    assert not Outgoing.objects.filter(status="pending").exists()


def test_a_list_of_admins_that_cannot_be_parsed_is_a_look_up_that_failed(world):
    group, (mina,) = world.friends(1)
    for body in (f'{{"result": [{{"status": "{SECRET}"}}]}}', f"<p>{SECRET}", "[]", "{}"):
        before = len(group.bot_messages)
        with rewriting("getChatAdministrators", lambda _real, body=body: body.encode()):
            world.say(mina, "/settings", group)
        (reply,) = group.bot_messages[before:]
        assert "admin" in reply.text and not reply.keyboard


@pytest.mark.parametrize("method", ["getUpdates", "getWebhookInfo"])
def test_a_404_is_waited_out_and_a_revoked_token_is_not(world, running, settings, method):
    bot, settings.SASIN_PUBLIC_URL = world.rig.bot, world.rig.url
    receiver = Poller(bot) if method == "getUpdates" else WebhookWatch(bot)
    lost = world.faults.error(404, method=method, times=1)
    with running(receiver) as task:
        assert lost.hits == 1 and not task.done()
        with world.faults.error(401):
            world.telegram.wait_for(task.done)
        assert isinstance(task.exception(), InvalidToken)
