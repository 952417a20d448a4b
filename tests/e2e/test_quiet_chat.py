"""Answers bury no board and spoil no ending, and the Phantom rings only those who need it."""

import pytest

from gamecore.actions.turns import play
from tests.support import deathnote as dn
from tests.support import hosting, live_table, phantom, rematches

LONG = ("/help", "/rules", "/rules kira", "/stats", "/top", "/history")


def is_folded(message):
    return message.covered("expandable_blockquote") == [message.text]


@hosting.either_way
def test_long_answers_are_folded_and_the_board_comes_back(world, game, language):
    party = hosting.begin(world, game, language, people=4, turn="10m")
    for command in LONG:
        party.say(party.admin, command)
        answer, board = party.group.last, party.group.find(button="⚙️")
        assert is_folded(answer) and len(answer.keyboard) <= 1 and not answer.photo
        assert answer.silent and len([m for m in party.group.bot_messages if m.id > board.id]) <= 2


def test_a_lobby_is_kept_in_view_too_but_not_a_slow_one_nor_another_topics(world):
    group, users = world.friends(2, forum=True)
    world.lobby(group, users, "/new 1d")
    world.lobby(group, users, topic=group.add_topic("Games"))
    world.say(users[0], "/help", group)
    assert not is_folded(group.last) and len(group.last.keyboard) > 1
    world.lobby(group, users)
    world.say(users[0], "/help", group)
    assert is_folded(group.last)


@pytest.mark.secrecy
@pytest.mark.parametrize(
    ("command", "title"), [("/top", "🏆"), ("/stats", "The record"), ("/history", "📜")]
)
@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_standings_wait_until_the_ending_has_been_told(world, game, command, title):
    world.keep_pauses()
    party = rematches.played(world, game)
    asker, said_before = party.players[1], party.players[1].last.id
    world.say(asker, command)
    party.say(party.admin, command)
    party.say(party.admin, "/help")
    assert party.group.find("For everyone")
    world.restart()
    while not party.group.find(button="Rematch"):
        assert not party.group.find(button="History") and not party.group.find(button="My stats")
        assert not [m for m in asker.bot_messages if m.id > said_before and title in m.text]
        world.advance(0.5)
    world.advance(2)
    assert title in party.group.last.text and "Rematch" not in str(party.group.last.labels)
    assert [m for m in asker.bot_messages if m.id > said_before and title in m.text and m.buttons]


def test_whoever_must_wait_for_standings_is_told_so_once(world):
    world.keep_pauses()
    party = rematches.begin(world)
    asker = party.players[1]
    world.say(asker, "/top")
    ranking = asker.last
    assert not asker.find("One moment")
    rematches.finish(party)
    for command in ("/top", "/stats", "/history"):
        world.say(asker, command)
        party.say(party.admin, command)
    assert "One moment" in world.tap(asker, ranking, "My stats").text
    for chat in (asker, party.group):
        assert sum("One moment" in message.text for message in chat.bot_messages) == 1


def test_an_ending_holds_back_nobody_elses_standings(world):
    world.keep_pauses()
    party = rematches.begin(world)
    dn.play_turn(world, party.players, {0: ("kill", 0)})
    group, (other, _) = world.friends(2, title="Others")
    world.say(other, "/top", group)
    world.say(other, "/top")
    assert group.find("ranking") and other.find("Your ratings")


def rings(world, user):
    sent = [call for call in world.telegram.calls() if call.chat_id == user.id]
    return sum(
        call.method.startswith("send") and not call.params.get("disable_notification")
        for call in sent
    )


@hosting.both_languages
def test_the_phantom_does_not_ring_somebody_who_plays_in_the_group(world, language):
    party = hosting.begin(world, "phantom", language, people=4)
    phantom.play_crime(world, party.players, party.group)
    world.telegram.clear_calls()
    phantom.play_crime(world, party.players, party.group)
    assert [rings(world, user) for user in party.players] == [0] * 4

    # The hand in private is still good to move on, and doing so brings the ringing back.
    phantom.play_crime(world, party.players)
    assert all(rings(world, user) for user in party.players)


def test_somebody_who_has_looked_away_from_the_group_is_reminded_and_rung_again(world):
    party = hosting.begin(world, "phantom", people=4)
    for _move in range(4):
        phantom.move(world, party.players, party.group)
    away = party.players[world.table().owing[0].number]
    world.telegram.clear_calls()
    world.finish_phase()
    assert rings(world, away) == 1
    while party.seat(away) not in world.table().owing:
        phantom.move(world, party.players, party.group)
    assert rings(world, away) == 2


def test_a_slow_match_always_rings(world):
    party = hosting.begin(world, "phantom", people=4, turn="1d")
    for _move in range(4):
        phantom.move(world, party.players, party.group)
    world.telegram.clear_calls()
    phantom.move(world, party.players, party.group)
    assert rings(world, party.players[world.table().owing[0].number]) == 1


def test_the_phantom_does_not_ring_somebody_at_the_table(world, settings):
    settings.SASIN_PUBLIC_URL = live_table.SITE
    party = hosting.begin(world, "phantom", people=4)
    world.telegram.clear_calls()
    for _move in range(16):
        live_table.sit(world, party.match, *party.players)
        table = world.table()
        seat = table.owing[0]
        move = table.legal_moves(seat)[0]
        live_table.act(world, table.match, play.make_move, seat.player, table.match.phase, move)
    assert [rings(world, user) for user in party.players] == [0] * 4
