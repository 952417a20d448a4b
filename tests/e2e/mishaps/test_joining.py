"""Who gets a seat, and under which name."""

import pytest

from gamecore.models import Match, Player


def labels(world):
    return [seat.label for seat in world.table().seats]


def test_somebody_who_never_pressed_start_is_seated_by_start(world, game):
    mina, shy = world.person("Mina"), world.person("Shy", started=False)
    group = world.telegram.add_group("Friends", [mina, shy])
    world.say(mina, game.new, group)
    tap = world.tap(shy, group, "Join")
    assert labels(world) == ["Mina"]

    shy.follow(tap)
    world.settle()
    assert labels(world) == ["Mina", "Shy"]
    assert "Friends" in shy.last.text


def test_a_host_who_never_pressed_start_gets_the_link(world):
    shy = world.person("Shy", started=False)
    group = world.telegram.add_group("Friends", [shy])
    world.say(shy, "/new", group)
    assert labels(world) == []
    shy.open(group.last.buttons[0].url)
    world.settle()
    assert labels(world) == ["Shy"]


def test_a_join_link_does_not_let_an_outsider_in(world, game):
    group, (mina,) = world.friends(1)
    stranger = world.person("Stranger", started=False)
    match = world.lobby(group, [mina], game.new)
    stranger.start(f"join_{match.code}")
    world.settle()
    assert "members of its group" in stranger.last.text

    world.tap(stranger, stranger.last, data=f"join:{match.code}")
    assert labels(world) == ["Mina"]


def test_twelve_joins_in_a_second_cost_two_edits_at_most(world, game):
    group, users = world.friends(13)
    world.say(users[0], game.new, group)
    world.enforce_limits()
    for user in users[1:]:
        world.tap(user, group, "Join")
        world.jump(0.08)
    world.advance(2)

    seated = min(13, world.match().rules.max_seats)
    assert len(labels(world)) == seated
    assert group.find(f"{seated}/") and all(each.edits <= 2 for each in group.bot_messages)


def test_odd_names_show_as_text_and_tell_players_apart(world, game):
    names = ["<b>&_*[", "ㅤ‮", "🤖 Mina", "Мina"]
    group, users = world.friends(4, names=names)
    game.begin(group, users)

    assert labels(world) == ["<b>&_*[", "👤", "Mina", "Мina 2"]
    assert all(label in game.board(group).text for label in labels(world))


def test_a_match_keeps_its_labels_when_a_player_is_renamed(world, game):
    group, users = world.friends(2)
    game.begin(group, users)
    users[0].rename("Joon")
    game.next_phase(users)
    assert Player.objects.get(telegram_id=users[0].id).name == "Joon"
    assert labels(world)[:2] == ["Mina", "Joon"] and "Mina" in game.board(group).text


@pytest.mark.parametrize("disguise", ["anonymous", "as_channel"])
def test_an_anonymous_sender_is_never_seated(world, game, disguise):
    group, (mina,) = world.friends(1)
    world.say(mina, game.new, group, **{disguise: True})
    assert not Match.objects.exists() and Player.objects.count() == 1

    question = group.last
    world.tap(mina, question, "It's me")
    assert "earlier" in world.tap(mina, question, "It's me").text
    assert (world.match().game, labels(world)) == (game.key, ["Mina"])


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("/NEW@Sasin_Bot  데스노트 3분", "deathnote"),
        ("/New@SASIN_BOT 트릭과 괴인  3 MIN", "phantom"),
    ],
)
def test_a_command_works_however_it_is_typed(world, text, key):
    group, (mina,) = world.friends(1)
    world.say(mina, text, group)
    assert (world.match().game, world.match().turn_seconds) == (key, 180)


def test_other_bots_commands_edits_and_stickers_are_ignored(world):
    world.telegram.privacy = False
    group, (mina,) = world.friends(1)
    world.telegram.clear_calls()
    mina.say("/new@other_bot", group)
    mina.say("/weather", group)
    mina.edit(mina.say("hello", group), "/new@sasin_bot")
    mina.send_sticker(group)
    mina.send_sticker()
    world.settle()
    assert world.telegram.calls() == [] and not Match.objects.exists()
