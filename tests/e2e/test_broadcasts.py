"""Announcements, from the panel's form to the groups."""

from datetime import time

import pytest

from adminpanel.models import AuditEntry
from gamecore.models import Room
from telegrambot import tasks
from telegrambot.models import Broadcast, BroadcastRoom
from telegrambot.operations import broadcasts, pruning
from tests.support import deathnote
from tests.support.panel import operator, submit, text
from tests.support.schedules import count

NEW, LIST = "/admin/announcements/new/", "/admin/announcements/"


@pytest.fixture
def browser(world):
    return operator("ryuk", "send_broadcasts")


def write(browser, step="send", rooms="all", **texts):
    fields = {f"text_{code}": words for code, words in (texts or {"en": "Upgrade"}).items()}
    return submit(browser, NEW, nonce="one", rooms=rooms, step=step, **fields)


def beat(world):
    """Twice, since the second run notes what became of the first one's messages."""
    for _run in range(2):
        tasks.send_broadcasts()
        world.settle()


def group(world, language="en", **room):
    chat, (user,) = world.friends(1, language)
    world.say(user, "/status", chat)
    Room.objects.filter(chat_id=chat.id).update(**room)
    return chat


def test_each_group_gets_it_once_in_its_language_as_previewed(world, browser):
    english, korean, japanese = group(world), group(world, "ko"), group(world)
    Room.objects.filter(chat_id=japanese.id).update(language="ja")
    left_out = [group(world, reachable=False), group(world, admission="blocked")]
    left_out += [group(world, admission="waiting"), group(world, private=True)]
    Room.objects.create(title="A party")
    texts = {"en": " <b>Down</b> at {nine} & back\r\n\r\nsoon ", "ko": "9시에 점검해요"}

    preview = write(browser, "preview", **texts)
    assert "Groups that will get it: 3" in preview and "get the text in English" in preview
    assert "From this bot's operator <b>Down</b> at {nine} & back soon" in preview
    assert not Broadcast.objects.exists()
    assert "on its way" in write(browser, **texts)
    assert "already" in write(browser, **texts)
    beat(world)

    body = "\n\n<b>Down</b> at {nine} & back\n\nsoon"
    assert english.last.text == "📣 From this bot's operator" + body
    assert japanese.last.text == "📣 このボットの運営者からのお知らせ" + body
    assert korean.last.text == "📣 봇 운영자의 공지\n\n9시에 점검해요"
    assert [count(chat, "📣") for chat in (english, korean, *left_out)] == [1, 1, 0, 0, 0, 0]
    assert "Sent: 3 of 3" in text(browser.get(LIST))
    assert AuditEntry.objects.get().action == "send_broadcast"

    world.jump(91 * 86400)
    pruning.prune()
    assert not BroadcastRoom.objects.exists()


def test_only_active_groups_and_a_single_language(world, browser):
    idle, (playing, users) = group(world), world.friends(4)
    assert "No group would get it" in write(browser, rooms="active")
    deathnote.begin(world, playing, users)
    write(browser, rooms="active", ko="점검")
    beat(world)
    assert playing.last.text.endswith("점검") and not count(idle, "📣")


def test_it_waits_out_quiet_hours_even_if_they_begin_while_it_is_in_the_outbox(world, browser):
    hours = {"time_zone": "Asia/Seoul", "quiet_until": time(14)}  # It is noon there.
    asleep, dozing = group(world, quiet_from=time(11), **hours), group(world)
    assert "in quiet hours now: 1" in write(browser, "preview")
    write(browser)
    tasks.send_broadcasts()
    Room.objects.filter(chat_id=dozing.id).update(quiet_from=time(11), **hours)
    beat(world)
    assert "Sent: 0 of 2 · In quiet hours: 2" in text(browser.get(LIST))
    world.advance(2 * 3600)
    beat(world)
    assert count(asleep, "📣") == count(dozing, "📣") == 1


def test_the_rest_can_be_cancelled(world, browser, monkeypatch):
    monkeypatch.setattr(broadcasts, "MOST_IN_OUTBOX", 1)
    chats = [group(world) for _group in range(3)]
    write(browser)
    tasks.send_broadcasts()
    world.settle()
    tasks.send_broadcasts()
    for _click in range(2):
        browser.post(f"{LIST}{Broadcast.objects.get().pk}/cancel/")
    beat(world)
    assert [count(chat, "📣") for chat in chats] == [1, 0, 0]
    assert "Sent: 1 of 3 · Sending cancelled: 2" in text(browser.get(LIST))
    assert AuditEntry.objects.filter(action="cancel_broadcast").count() == 1


def test_a_group_that_is_blocked_meanwhile_and_old_news_are_skipped(world, browser):
    blocked, late = group(world), group(world)
    write(browser)
    tasks.send_broadcasts()
    Room.objects.filter(chat_id=blocked.id).update(admission="blocked")
    with world.faults.error(502, method="sendMessage"):
        world.settle()
    world.restart(down_for=3 * 86400)
    beat(world)
    assert not count(blocked, "📣") and not count(late, "📣")
    assert "Could not be sent: 2" in text(browser.get(LIST))


def test_it_does_not_interrupt_an_ending(world, browser):
    world.keep_pauses()
    chat, users = world.friends(4)
    deathnote.begin(world, chat, users)
    deathnote.play_turn(world, users, {0: ("kill", 0)})
    write(browser)
    beat(world)
    assert not count(chat, "📣")
    world.advance(60)
    beat(world)
    assert "📣" in chat.last.text


def test_the_text_has_limits_and_the_longest_is_one_message(world, browser):
    chat = group(world)
    assert "at least one language" in write(browser, en=" \r\n ")
    assert "at most 2000 characters" in write(browser, en="a" * 2001)
    assert not Broadcast.objects.exists()
    write(browser, en="🍎" * 1998 + "\r\n🍎")
    beat(world)
    assert chat.last.text.startswith("📣") and chat.last.text.count("🍎") == 1999


@pytest.mark.parametrize("closed", ["General", "Games"])
def test_a_forum_gets_it_where_it_last_played_or_else_in_general(world, browser, closed):
    chat, users = world.friends(1, forum=True)
    world.lobby(chat, users, topic=(games := chat.add_topic("Games")))
    chat.close_topic(games if closed == "Games" else None)
    write(browser)
    beat(world)
    assert chat.find("📣").topic == (None if closed == "Games" else games)
