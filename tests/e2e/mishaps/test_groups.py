"""What groups, and Telegram itself, do to the bot."""

import pytest
from django.utils import timezone

from gamecore.models import Room
from telegrambot.models import PanelLink


@pytest.mark.parametrize("notice", [{}, {"new_chat_first": True}, {"announce": False}])
def test_a_match_moves_with_a_group_that_becomes_a_supergroup(world, game, notice):
    group, users = world.friends(2, supergroup=False)
    match = game.begin(group, users)
    group.migrate(**notice)
    world.settle()
    assert bool(game.board(group)) == ("announce" not in notice)
    game.next_phase(users)

    assert list(Room.objects.values_list("pk", "chat_id")) == [(match.room_id, group.id)]
    assert match.code in game.board(group).text
    assert world.match().status == "running"


def test_a_room_that_was_used_before_the_news_of_its_move_is_merged(world):
    group, users = world.friends(1, supergroup=False)
    old = world.lobby(group, users)
    group.migrate(announce=False)
    world.say(users[0], "/new", group)
    world.advance(15 * 60)
    assert world.match(old.code).room.chat_id == group.id
    assert Room.objects.get().matches.count() == 2


@pytest.mark.parametrize("status_at", [0, 1, 2])
@pytest.mark.parametrize("new_chat_first", [False, True])
def test_an_upgrade_to_a_supergroup_brings_no_welcome(world, status_at, new_chat_first):
    group, users = world.friends(1, "ko", supergroup=False)
    world.say(users[0], "/help", group)
    group.migrate(announce=False)
    group.announce_migration(new_chat_first=new_chat_first, status_at=status_at)
    world.advance(60)
    assert group.bot_messages == []
    assert list(Room.objects.values_list("chat_id", "language")) == [(group.id, "ko")]


def test_a_supergroup_with_another_groups_title_is_welcomed(world):
    small, users = world.friends(1, supergroup=False)
    world.say(users[0], "/help", small)
    twin = world.telegram.add_group(small.title, users, bot=False)
    twin.add_bot()
    world.settle()
    assert len(twin.bot_messages) == 1 and twin.find("I am Sasin")


def test_everything_from_before_the_news_of_a_move_goes_with_the_room(world, game, settings):
    settings.SASIN_PUBLIC_URL = "https://sasin.example"
    group, users = world.friends(2, supergroup=False)
    world.say(users[0], "/help", group)
    kept = Room.objects.get()
    group.migrate(announce=False)
    world.say(users[0], "/settings", group)
    world.tap(users[0], group.last, "Replay links")
    with world.faults.error(502, method=["sendMessage", "sendPhoto"], chat=users[0]):
        game.begin(group, users)
        world.say(users[0], "/panel", group)
        world.say(users[1], "/notify", group)
        users[1].say("/top@sasin_bot", group)
        group.announce_migration()
        world.settle()
    world.advance(20)

    room = Room.objects.get()
    assert (room.pk, room.chat_id, room.public_replays) == (kept.pk, group.id, False)
    assert room.lobby_watches.exists() and PanelLink.objects.get().room == room
    assert group.find("ranking") and game.move_button(users[0]) and users[0].find("panel")


def test_a_late_tap_in_the_old_chat_does_not_replace_the_room(world):
    group, users = world.friends(1, supergroup=False)
    world.say(users[0], "/language ko", group)
    kept, welcome = Room.objects.get(), group.last
    group.migrate()
    world.tap(users[0], welcome, data="do:rules")
    assert list(Room.objects.values_list("pk", "language")) == [(kept.pk, "ko")]
    assert len(group.bot_messages) == 1


def test_a_closed_general_costs_only_the_reply_that_goes_there(world, game):
    group, users = world.friends(2, forum=True)
    game.begin(group, users, topic=group.add_topic("Games"))
    group.close_topic(None)
    world.say(users[0], "/help", group)
    assert world.match().status == "running" and Room.objects.get().reachable
    assert not users[0].find("paused")


@pytest.mark.parametrize("remedy", ["reopen", "promote"])
def test_a_match_in_a_closed_general_waits_alone(world, game, remedy):
    group, users = world.friends(2, forum=True)
    other = game.begin(group, users, f"/new {game.key} 2h", topic=group.add_topic("Games"))
    match = game.begin(group, users)
    group.close_topic(None)
    world.say(users[0], f"/status {match.code}", group)
    assert [world.match(m.code).status for m in (match, other)] == ["paused", "running"]

    group.reopen_topic(None) if remedy == "reopen" else group.promote_bot()
    world.settle()
    assert world.match(match.code).status == "running" and game.board(group).topic is None


def test_a_match_returns_to_its_reopened_topic_if_general_is_closed(world, game):
    group, users = world.friends(2, forum=True)
    game.begin(group, users, topic=(topic := group.add_topic("Games")))
    group.close_topic(None)
    group.close_topic(topic)
    world.settle()
    assert world.match().status == "paused"
    group.reopen_topic(topic)
    world.settle()
    assert world.match().status == "running" and game.board(group).topic == topic


def test_each_topic_has_its_own_match(world, game):
    group, users = world.friends(2, forum=True)
    topics = [group.add_topic(name) for name in ("One", "Two")]
    matches = [game.begin(group, users, topic=topic) for topic in topics]
    world.say(users[0], "/status", group, topic=topics[0])

    assert (group.last.topic, matches[0].code in group.last.text) == (topics[0], True)
    for match, topic in zip(matches, topics, strict=True):
        assert {m.topic for m in group.bot_messages if match.code in m.text} == {topic}


@pytest.mark.parametrize("fate", ["close_topic", "delete_topic"])
def test_a_match_whose_topic_is_gone_goes_on_in_general(world, game, fate):
    group, users = world.friends(2, forum=True)
    topic = group.add_topic("Games")
    game.begin(group, users, topic=topic)
    getattr(group, fate)(topic)
    game.next_phase(users)

    assert group.find("so it goes on here").topic is None
    assert game.board(group).topic is None
    world.say(users[0], "/status", group)
    assert group.last == game.board(group)


@pytest.mark.parametrize(
    ("shut", "opened"), [("remove_bot", "add_bot"), ("mute_bot", "unmute_bot")]
)
def test_a_match_pauses_while_the_bot_cannot_write(world, game, shut, opened):
    group, users = world.friends(2)
    match = game.begin(group, users)
    world.advance(10)
    getattr(group, shut)()
    world.advance(300)
    assert all(user.find("The match is paused") for user in users)
    assert (world.match().status, world.match().phase) == ("paused", match.phase)

    getattr(group, opened)()
    world.settle()
    assert group.find("I am back") and users[0].find("I am back")
    assert (world.match().deadline - timezone.now()).total_seconds() == 50


def test_a_mute_that_no_update_reports_is_noticed_and_so_is_its_end(world, game):
    group, users = world.friends(2)
    game.begin(group, users)
    with world.faults.error(400, "Bad Request: CHAT_WRITE_FORBIDDEN", chat=group):
        game.move(users[0])
        world.advance(61)
        assert world.match().status == "paused"
    world.advance(61)
    assert world.match().status == "running" and group.find("I am back")


def test_a_match_is_abandoned_if_the_bot_never_comes_back(world, game):
    group, users = world.friends(2)
    game.begin(group, users)
    group.remove_bot()
    world.settle()
    world.jump(3600)
    world.settle()
    assert world.match().status == "abandoned"
    assert "called off" in users[0].last.text


def test_the_bot_plays_on_where_it_may_not_pin_or_send_photos(world, game):
    group, users = world.friends(4)
    group.forbid_photos()
    match = game.begin(group, users, f"/new {game.key} 2h")
    world.faults.error(400, "Bad Request: not enough rights to send photos", method="sendPhoto")
    for _phase in range(game.driver.phases_to_news):
        game.next_phase(users)
    world.say(users[0], "/me")

    assert 400 in {call.status for call in world.telegram.calls("pinChatMessage")}
    since = [*group.bot_messages, *users[0].bot_messages[-2:]]
    assert any(game.driver.news in message.text for message in since)
    assert world.match().status == "running" and world.match().phase > match.phase


def test_a_deleted_board_is_posted_again(world, game):
    group, users = world.friends(2)
    game.begin(group, users)
    users[0].delete(game.board(group))
    game.move(users[0])
    world.advance(5)
    assert game.board(group)


@pytest.mark.parametrize("fault", ["flood", "error", "drop"])
def test_messages_are_retried_in_order_and_no_turn_runs_out(world, game, fault):
    group, users = world.friends(2)
    with getattr(world.faults, fault)(method=["sendMessage", "sendPhoto"], chat=users[0]):
        match = game.begin(group, users)
        world.advance(70 if fault == "error" else 3)
        assert (world.match().deadline, world.match().phase) == (None, match.phase)
    world.advance_until(lambda: world.match().deadline, limit=20)

    assert (world.match().deadline - timezone.now()).total_seconds() == 60
    assert game.move_button(users[0])[0] == users[0].last


def test_a_general_that_opens_with_no_update_is_noticed(world, game):
    group, users = world.friends(2, forum=True)
    game.begin(group, users)
    with world.faults.error(400, "Bad Request: TOPIC_CLOSED", method="sendMessage", chat=group):
        world.say(users[0], "/status", group)
        assert world.match().status == "paused"
    world.advance(61)
    assert world.match().status == "running"
