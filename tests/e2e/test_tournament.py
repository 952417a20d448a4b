"""A whole tournament by taps alone, with Telegram's rates on."""

import re

import pytest

from gamecore.queries import tournaments
from tests.support.fingers import READING_SECONDS
from tests.support.marks import thorough
from tests.support.secrecy import observe
from tests.support.tournament import Cup


@pytest.mark.parametrize(("people", "language"), [(6, "ko"), thorough(16, "en")])
def test_a_tournament_with_a_leaver_a_watcher_and_a_restart(world, people, language):
    cup = Cup(world, people, language, opened=False)
    *players, leaver = cup.users
    cup.say(cup.host, "/start")
    world.keep_pauses()
    world.enforce_limits()
    cup.press(cup.host, cup.group, "cupopen:")
    for user in (*players[1:], leaver):
        cup.tap(user, "join")
    while cup.tournament.options.get("target") != 5:
        world.advance(5)
        cup.press(cup.host, cup.group, f"cupset:{cup.tournament.pk}:target")
    cup.begin()
    cup.play_until(lambda: all(table.rules.resolved(table.state) for table in cup.tables))
    world.restart(down_for=45)
    cup.tap(leaver, "leave")
    world.advance_until(lambda: cup.showing(cup.group, "cupsure:")[0], 60)
    cup.confirm(leaver)
    cup.play_until(lambda: cup.stage == "break")
    world.restart(down_for=5)
    cup.wait_for("final")
    final = cup.tables[-1]
    watcher = next(user for user in players if user not in cup.people_at(final))
    world.advance(READING_SECONDS)
    cup.press(watcher, watcher, f"watch:{final.match.code}")
    cup.play_until(lambda: not cup.tournament.live)
    world.advance(60)

    champion = tournaments.champion(cup.tournament).name
    assert cup.group.last.text.splitlines()[2].count(champion) == 1
    assert all("👑" in user.last.text for user in players)
    assert watcher.find(final.match.code)
    assert not [call for call in world.telegram.calls() if call.status == 429]
    # The welcome, and the result in the scoreboard's place.
    assert len(cup.group.bot_messages) == 2


@pytest.mark.secrecy
def test_the_group_is_sent_the_same_whatever_is_dealt(world):
    def scenario(world, deck):
        cup = Cup(world, 8)
        world.dice.rigged = [[], [0], deck, [0], deck]
        cup.begin()
        cup.play_a_crime(up_to_phase=7)
        assert cup.tables[0].view(0).hands[0].cards[0] in deck[:2]
        cup.say(cup.host, "/status")
        return [cup.group]

    def seen(deck):
        (sent,) = observe(world, scenario, deck)
        return re.sub(r"cup(set)?[:_]\d+", "cup", sent)

    assert seen([1, 2, 3, 4, 5, 6, 7, 8]) == seen([10, 9, 8, 7, 6, 5, 4, 3])
