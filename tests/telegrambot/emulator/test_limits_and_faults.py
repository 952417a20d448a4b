import time

import pytest
import time_machine

from telegrambot.emulator import Telegram
from telegrambot.emulator.api.dispatch import Dispatcher


@pytest.fixture
def clock(tg):
    tg.limits = True
    with time_machine.travel(1e9, tick=False) as clock:
        yield clock


def wait_asked(api, chat):
    """0 if a message went through, or else the retry_after."""
    body = api.client.post("sendMessage", json={"chat_id": chat.id, "text": "a"}).json()
    return 0 if body["ok"] else body["parameters"]["retry_after"]


def test_a_chat_takes_a_burst_of_three_then_one_a_second(api, ann, clock):
    assert [wait_asked(api, ann) for _ in range(4)] == [0, 0, 0, 1]
    clock.shift(1)
    api("editMessageText", chat_id=ann.id, message_id=1, text="edits count")
    assert wait_asked(api, ann) == 1


def test_a_group_takes_twenty_a_minute(api, club, clock):
    for _ in range(20):
        assert wait_asked(api, club) == 0
        clock.shift(1)
    assert wait_asked(api, club) == 40
    clock.shift(40)
    assert [wait_asked(api, club), wait_asked(api, club)] == [0, 1]


def test_all_chats_together_take_thirty_a_second(tg, api, clock):
    users = [tg.add_user(str(n), started=True) for n in range(31)]
    assert [wait_asked(api, user) for user in users] == [0] * 30 + [1]
    clock.shift(1)
    assert wait_asked(api, users[-1]) == 0


def test_a_fault_keeps_to_its_method_chat_and_count(tg, api, ann, club):
    fault = tg.faults.flood(9, method="sendMessage", chat=club, times=2)
    api("getChat", chat_id=club.id)
    assert [wait_asked(api, chat) for chat in (club, ann, club, club)] == [9, 0, 9, 0]
    assert fault.hits == 2
    assert [call.status for call in tg.calls("sendMessage", chat=club)] == [429, 429, 200]


def test_a_seed_repeats_a_faults_pattern(tg, api, ann):
    patterns = []
    for _ in range(2):
        with tg.faults.flood(probability=0.5, seed=3):
            patterns.append([wait_asked(api, ann) for _ in range(12)])
    assert patterns[0] == patterns[1]
    assert set(patterns[0]) == {0, 1}


def test_delay(tg, api):
    tg.faults.delay(0.06)
    began = time.monotonic()
    api("getMe")
    assert time.monotonic() - began >= 0.05


def test_updates_repeat_and_come_out_of_order(tg, api, ann):
    def poll(**params):
        return [update["update_id"] for update in api("getUpdates", **params)]

    tg.faults.repeat_updates(times=1)
    tg.faults.reorder_updates(times=1)
    ann.say("a")
    ann.say("b")
    second, first = poll()
    assert first < second
    assert poll(offset=second + 1) == [first]
    assert poll(offset=second + 1) == []


def test_the_call_log_can_be_bounded():
    world = Telegram(call_log=2)
    for method in ("getMe", "getMyCommands", "getWebhookInfo"):
        Dispatcher(world).call(method, {})
    assert [call.method for call in world.calls()] == ["getMyCommands", "getWebhookInfo"]
