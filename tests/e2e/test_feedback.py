"""/feedback, and the panel's inbox."""

import re
from datetime import timedelta

import pytest

from gamecore.actions.community import admission, feedback, forgetting
from gamecore.models import Feedback, Player
from telegrambot.operations import pruning
from tests.support import deathnote
from tests.support.panel import operator, submit, text

INBOX = "/admin/feedback/"


@pytest.fixture
def boss(world):
    return operator("boss", owner=True)


def unread(browser):
    found = re.search(r'data-testid="unread">(\d+)', browser.get("/admin/log/").text)
    return int(found[1]) if found else 0


def test_words_reach_the_inbox_with_their_match_and_are_dealt_with(world, boss):
    group, users = world.friends(2)
    match = world.lobby(group, users)
    for _double in range(2):
        world.say(users[1], "/feedback Too <b>slow</b>", group)
    assert group.last.text == "Thank you. It is in the operator's inbox."
    assert unread(boss) == 1
    page = text(boss.get(INBOX))
    assert all(part in page for part in ("Unread", "Joon", "Friends", match.code, "<b>slow</b>"))
    assert unread(boss) == 0

    pk = Feedback.objects.get().pk
    assert "slow" not in submit(boss, f"{INBOX}{pk}/done/")
    assert "slow" in text(boss.get(f"{INBOX}?show=done"))
    submit(boss, f"{INBOX}{pk}/reopen/")
    assert "slow" in text(boss.get(INBOX))
    assert "It is deleted" in submit(boss, f"{INBOX}{pk}/delete/") and not Feedback.objects.all()


def test_without_words_a_group_is_told_how_and_a_person_is_asked(world):
    group, (mina,) = world.friends(1)
    world.say(mina, "/feedback \u200b", group)
    assert "anything secret in private" in group.last.text
    assert group.last.buttons[0].url.endswith("?start=feedback")
    for command in ("/start feedback", "/feedback"):
        world.say(mina, command)
        question = mina.last
        world.say(mina, f"After {command}\nand a second line", reply_to=question)
        assert "Thank you" in mina.last.text
    assert Feedback.objects.latest("pk").text == "After /feedback\nand a second line"
    world.say(mina, "\u200b\u200d", reply_to=question)
    assert "no words" in mina.last.text and Feedback.objects.count() == 2


def test_length_and_rate_have_limits(world):
    mina = world.person("Mina")
    world.say(mina, "/feedback")
    world.say(mina, "가" * 501, reply_to=mina.last)
    assert "500 characters" in mina.last.text
    for number in range(6):
        world.say(mina, f"/feedback {'가' * 499}{number}")
    assert "5 times an hour" in mina.last.text and Feedback.objects.count() == 5
    world.advance(3601)
    world.say(mina, "/feedback Again")
    assert Feedback.objects.count() == 6


@pytest.mark.secrecy
def test_words_stay_sealed_while_any_match_of_their_writer_runs(world, boss):
    group, users = world.friends(4)
    earlier = deathnote.begin(world, group, users)
    admission.call_off_everything(earlier.room)
    running = deathnote.begin(world, group, users)
    world.say(users[1], f"/feedback About {earlier.code}. Now I am Kira")
    assert earlier.code in users[1].last.text
    rival = operator("rival", owner=True, telegram_id=users[0].id)
    for browser in (boss, rival):
        page = text(browser.get(INBOX))
        assert running.code in page and "Kira" not in page and "Joon" not in page
        assert browser.post(f"{INBOX}{Feedback.objects.get().pk}/delete/").status_code == 403
        assert unread(browser) == 0
        browser.post(f"/admin/matches/{running.code}/secrets/", {"reason": "Stuck"})
    assert "I am Kira" in text(boss.get(INBOX)) and "Kira" not in text(rival.get(INBOX))

    world.say(users[2], "/feedback And I am L")
    assert Feedback.objects.latest("pk").match == running and unread(rival) == 0
    admission.call_off_everything(running.room)
    assert unread(rival) == 1 and "I am Kira" in text(rival.get(INBOX))
    world.say(users[2], "/feedback That was short")
    assert Feedback.objects.latest("pk").match == running


def test_the_inbox_has_pages_and_an_action_returns_to_its_own(boss):
    mina = Player.objects.create(telegram_id=1, name="Mina")
    rows = [Feedback.objects.create(player=mina, text=f"No. {n}.") for n in range(27)]
    assert "No. 1." not in text(boss.get(INBOX)) and unread(boss) == 2
    assert "No. 0." in submit(boss, f"{INBOX}{rows[1].pk}/done/")
    assert "No. 26." in submit(boss, f"{INBOX}{rows[0].pk}/delete/")


def test_feedback_goes_with_a_forgotten_writer_or_long_after_it_is_done(world):
    group, users = world.friends(3)
    world.begin(group, users, "/new phantom")
    for user in users:
        world.say(user, f"/feedback From {user.name}")
    forgetting.forget(Player.objects.get(name="Mina"))
    feedback.set_done(Feedback.objects.get(text="From Joon"), done=True)
    pruning.prune()
    assert Feedback.objects.count() == 2
    world.jump(timedelta(days=90, seconds=1).total_seconds())
    pruning.prune()
    assert Feedback.objects.get().text == "From Sora"
