"""A match's public messages in private chats: instead of the group, and beside it."""

import pytest

from gamecore.actions.community import people, rooms
from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import readers
from gamecore.db.transaction import writing
from gamecore.models import Player
from gamecore.rules.deathnote import cast_for
from gamecore.table import locked_table
from telegrambot.outbound.outbox import PAUSE_SECONDS
from tests.support import deathnote, phantom
from tests.support.secrecy import observe


def player_of(user):
    return Player.objects.get(telegram_id=user.id)


def in_private(world, group, users, game):
    with writing():
        room = rooms.get_or_create_room(group.id, group.title, "en")
        table = lobby.open_lobby(room, player_of(users[0]), game, in_private=True)
        for user in users[1:]:
            lobby.join(table, player_of(user))
    world.settle()
    return table.match


def follow(world, user, change=readers.add):
    with locked_table(pk=world.match().pk) as table:
        change(table, player_of(user))
    world.settle()


def texts(chat):
    return [message.text for message in chat.bot_messages]


def test_two_tables_play_in_private_beside_the_groups_own_match(world):
    group, users = world.friends(4)
    people.set_language(player_of(users[1]), "ko")
    before = world.telegram.calls(chat=group)
    first = in_private(world, group, users[:2], "phantom")
    second = in_private(world, group, users[2:], "phantom")
    assert "Players: 2/4" in users[0].last.text
    assert "2/4" in users[1].last.text
    assert "Players" not in users[1].last.text

    for match, pair in ((first, users[:2]), (second, users[2:])):
        world.tap(pair[1], pair[1].last, data=f"option:{match.code}:target:5")
        world.tap(pair[0], pair[0], "Begin")
    phantom.play_out(world, users[:2], code=first.code)

    assert any("The culprit" in text for text in texts(users[0]))
    assert "🏆" in users[0].last.text
    assert not any(first.code in text for text in texts(users[2]))
    assert world.telegram.calls(chat=group) == before
    assert world.lobby(group, users[:2]).code not in (first.code, second.code)


def test_in_private_the_note_comes_last_and_the_ending_is_paced(world):
    world.keep_pauses()
    world.enforce_limits()
    group, users = world.friends(4)
    world.advance(5)
    match = in_private(world, group, users, "deathnote")
    world.advance(5)
    world.dice.rigged = [cast_for(4), [3]]
    world.tap(users[0], users[0], "Begin")
    world.advance_until(lambda: world.match().deadline)
    assert all(user.last == deathnote.note_of(user) for user in users)

    deathnote.play_turn(world, users, {3: ("kill", 0)})
    world.advance(60)

    assert not world.match(match.code).live
    sent = [call.time for call in world.telegram.calls(chat=users[2]) if "send" in call.method]
    assert sent[-1] - sent[-5] >= 3 * PAUSE_SECONDS
    assert not [call for call in world.telegram.calls() if call.status == 429]


def test_a_reader_gets_the_board_at_once_and_loses_it_when_they_stop(world):
    group, (*users, reader) = world.friends(5)
    deathnote.begin(world, group, users)
    follow(world, reader)
    assert "Turn 1" in reader.last.text

    deathnote.play_turn(world, users)
    *copies, prediction = texts(reader)
    assert copies[-2:] == texts(group)[-2:] and "Who is Kira?" in prediction

    follow(world, reader, readers.remove)
    heard = texts(reader)
    deathnote.play_turn(world, users)
    assert texts(reader) == heard[:-1]  # The prediction goes with its turn.
    assert "Notes in" not in reader.last.text


def test_a_reader_who_blocks_the_bot_holds_nothing_up(world):
    group, (*users, reader) = world.friends(5)
    deathnote.begin(world, group, users)
    follow(world, reader)
    reader.block()
    deathnote.play_turn(world, users)

    assert world.match().phase == 2
    assert world.match().deadline


@pytest.mark.secrecy
def test_a_reader_cannot_tell_who_is_who(world):
    def scenario(world, cast):
        group, (*users, reader) = world.friends(5)
        deathnote.begin(world, group, users, cast=cast)
        follow(world, reader)
        deathnote.play_turn(world, users)
        return [reader]

    cast = list(cast_for(4))
    assert observe(world, scenario, cast) == observe(world, scenario, cast[::-1])
