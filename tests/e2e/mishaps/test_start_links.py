"""The way from a tap in the group to the private chat, as real clients take it."""

from datetime import timedelta

import pytest

from gamecore.models import Player
from telegrambot.models import StartLink
from telegrambot.operations import pruning
from tests.support import deathnote as dn

GREETING = "I am Sasin"


@pytest.fixture
def party(world):
    mina, shy = world.person("Mina"), world.person("Shy", started=False)
    return world.telegram.add_group("Friends", [mina, shy]), mina, shy


def seated(world, shy):
    return shy.name in world.table().labels


def chaired(world, shy):
    return world.match().moderated and world.match().moderator.telegram_id == shy.id


def watching(world, shy):
    return Player.objects.get(telegram_id=shy.id).lobby_watches.exists()


@pytest.mark.parametrize("way", ["link", "link twice", "bare start"])
@pytest.mark.parametrize(
    ("command", "data", "done"),
    [
        ("/new", "join:{}", seated),
        ("/new", "chair:{}", chaired),
        ("/new", "notify:1", watching),
        ("/schedule in 3h", "join:{}", seated),
        ("/schedule in 3h", "confirm:{}", seated),
    ],
)
def test_start_finishes_what_a_tap_began(world, party, command, data, done, way):
    group, mina, shy = party
    world.say(mina, command, group)
    if "schedule" in command:
        world.tap(mina, group.last, data="plan:zone:Asia/Seoul")
    tap = world.tap(shy, group.last, data=data.format(world.match().code))
    assert tap.opens and not tap.alert and not done(world, shy)

    if way == "bare start":
        world.advance(60)
        shy.start()
    else:
        for _time in way.split():
            shy.follow(tap)
    world.settle()
    assert done(world, shy)
    assert len(shy.bot_messages) == 1 and GREETING not in shy.last.text


def test_a_commands_reply_keeps_its_text_and_is_remembered_too(world, party):
    group, mina, shy = party
    world.say(mina, "/new", group)
    world.say(shy, "/join", group)
    assert "press Start" in group.last.text and group.last.buttons[0].url
    world.say(shy, "/start")
    assert seated(world, shy)

    world.advance(30)
    world.say(shy, "/start")
    assert GREETING in shy.last.text


def test_a_start_that_comes_too_late_gets_the_reason_and_a_greeting(world, party):
    group, mina, shy = party
    world.say(mina, "/new", group)
    world.tap(shy, group, "Join")
    world.say(mina, "/abort", group)
    world.say(shy, "/start")
    greeting, reason = shy.bot_messages
    assert GREETING in greeting.text and "called off" in reason.text
    assert Player.objects.get(telegram_id=shy.id).reachable


def test_a_refused_link_that_is_opened_twice_is_explained_once(world, party):
    _group, mina, _shy = party
    for _time in range(2):
        world.say(mina, "/start join_222222")
    assert ["do not know that match" in m.text for m in mina.bot_messages] == [False, True]


def test_the_link_is_remembered_only_briefly(world, party):
    group, mina, shy = party
    world.say(mina, "/new deathnote 12h", group)
    world.tap(shy, group, "Join")
    world.advance(timedelta(minutes=16).total_seconds())
    world.say(shy, "/start")
    assert not seated(world, shy) and GREETING in shy.last.text
    pruning.prune()
    assert not StartLink.objects.exists()


def test_the_link_goes_with_forgetme(world, party):
    _group, mina, _shy = party
    world.say(mina, "/start forgetme_ask")
    assert StartLink.objects.exists()
    world.tap(mina, mina.last, data="forget:yes")
    assert not StartLink.objects.exists()


def test_a_tap_in_the_group_proves_membership_until_they_leave(world, party):
    group, mina, shy = party
    gone = world.person("Gone", started=False)
    group.add(gone)
    group.promote(shy, anonymous=True)  # Telegram now says that they have left.
    world.say(mina, "/new", group)
    taps = {user: world.tap(user, group, "Join") for user in (shy, gone)}
    gone.leave(group)
    for user, tap in taps.items():
        user.follow(tap)
    world.settle()
    assert world.table().labels == ["Mina", "Shy"]


@pytest.mark.parametrize("anonymous", [False, True])
def test_the_add_me_link_brings_one_welcome(world, anonymous):
    group, (mina,) = world.friends(1, bot=False)
    group.promote(mina, anonymous=anonymous)
    mina.open(mina.last.button("Add me").url, group)
    world.advance(120)
    assert [GREETING in message.text for message in group.bot_messages] == [True]

    group.remove_bot()
    group.add_bot()
    world.say(mina, "/help", group)
    world.say(mina, "/start", group)
    assert sum(GREETING in message.text for message in group.bot_messages) == 3


def test_a_command_in_monospace_is_only_text(world):
    group, users = world.friends(1)
    group.promote_bot()
    dn.begin(world, group, users, computers=3)
    world.say(users[0], "/abort", group, monospace=True)
    assert world.match().status == "running"


def test_a_channels_direct_messages_are_left_to_its_admins(world):
    mina = world.person("Mina")
    inbox = world.telegram.add_group("News", [mina], bot=False, direct_messages=True)
    inbox.add_bot(admin=True)
    world.say(mina, "/new", inbox)
    assert world.telegram.calls(chat=inbox) == []
