"""A slow match, in which a card can be chosen ahead."""

import pytest

from gamecore.actions.turns import play
from gamecore.models import MatchMove
from gamecore.table import locked_table
from tests.support import phantom as ph
from tests.support.secrecy import observe

DEAL = [7, 2, 1, 8, 6, 9, 10, 4]


def slow_match(world, seats=2, deal=DEAL):
    group, users = world.friends(seats)
    ph.begin(world, group, users, "/new phantom 12h", deal=deal)
    return group, users


def cards_down(world):
    return [suspect.card for suspect in ph.view(world).table.suspects]


def test_cards_chosen_ahead_are_played_in_their_turns(world):
    group, (mina, joon) = slow_match(world)
    assert "only a Phantom may lie" in world.tap(joon, joon.last, "B ⭐").text
    world.tap(joon, joon.last, "A 🔴")
    world.tap(joon, joon.last, "A 🟦")
    [hidden] = joon.last.covered("spoiler")
    assert "Chosen ahead: 1 Phantom 🔴 Red ②\n⏩ Chosen ahead: 10 Politician 🟦 Blue ④" in hidden

    ph.play(world, mina, 0, "blue")
    assert cards_down(world) == [7, None, None, None]
    assert joon.last.silent
    world.restart()
    world.advance(60)
    assert "🔴 Red · Joon ②" in ph.table_in(group).text
    assert "Your move" in mina.last.text and not mina.last.silent
    ph.play(world, mina, 0, "yellow")
    world.advance(60)
    assert cards_down(world) == [7, 1, 6, 10]
    assert MatchMove.objects.last().source == "person"

    ph.play_crime(world, [mina, joon], guesses=[3, 1])
    for user in (mina, joon):
        assert "Last culprit: 10 Politician (Joon ④)" in user.last.text
        assert "Mina 2 (+2) · Joon 1 (+1)" in user.last.text
    world.advance(3600)
    assert cards_down(world) == [None] * 4


def test_a_choice_can_be_taken_back_even_once_the_turn_has_come(world):
    _group, (mina, joon) = slow_match(world)
    world.tap(joon, joon.last, "A 🔴")
    ph.play(world, mina, 0, "blue")
    world.tap(joon, joon.last, "Take my choice back")
    world.advance(3600)
    assert cards_down(world) == [7, None, None, None]
    assert "Chosen ahead" not in joon.last.text


def test_three_players_choose_ahead_once_they_have_discarded(world):
    _group, users = slow_match(world, 3, [7, 2, 1, 8, 3, 1, 6, 9, 4])
    ph.discard(world, users[0], 0)
    world.tap(users[0], users[0].last, "B 🔴")
    for user in users[1:]:
        ph.discard(world, user)
    world.advance(60)
    assert cards_down(world)[:3] == [1, None, None]


@pytest.mark.secrecy
def test_the_others_cannot_tell_a_phantom_that_was_chosen_ahead(world):
    def scenario(world, choices):
        group, (mina, joon) = slow_match(world)
        for label in choices:
            world.tap(joon, joon.last, label)
        ph.play(world, mina, 0, "blue")
        world.advance(60)
        assert ph.view(world).to_play == 2
        return group, mina

    honest = observe(world, scenario, ["B 🔴"])
    assert observe(world, scenario, ["A ⭐", "Take my choice back", "A 🔴"]) == honest


def test_a_match_that_is_stopped_level_is_shared_but_not_with_a_deserter(world):
    group, users = slow_match(world, 4)
    users[3].leave(group)
    world.settle()
    with locked_table(pk=world.match().pk) as table:
        play.advance(table, {"do": "stop"}, play.Source.HOST)
    world.settle()
    result = group.find("Mina, Joon, Sora share the win!")
    assert "Theo 🤖 · 0 points · walked out" in result.text
    assert not any(chat.find(button="Summary card") for chat in (group, *users))
