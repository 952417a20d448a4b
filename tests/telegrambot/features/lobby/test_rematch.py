"""Rematch keeps the table."""

import pytest

from gamecore.actions.community import bans, forgetting
from gamecore.rules.deathnote import cast_for
from tests.support import deathnote as dn
from tests.support import hosting, live_table, rematches
from tests.support.hosting import player_of
from tests.support.rematches import names, played, rematch, seated

KEPT = "Your seat is kept"


@hosting.everywhere
def test_finishers_keep_their_seats_and_one_tap_gives_one_up(world, game, language):
    party = played(world, game, language, people=3, computers=1)
    first, second, third = party.players
    rematch(party, second)
    assert seated(party) == (names(second, first, third), 1)
    assert f"{first.name} 🔁" in party.group.last.text and not second.find(button="✅")
    assert not party.heard(KEPT, "자리를 맡아", first).silent

    party.tap(third, party.words("sit this one out", "쉴게요"), third)
    party.tap(first, party.words("I'm in", "할게요"), first)
    assert seated(party) == (names(second, first), 1) and "🔁" not in party.group.last.text
    assert not third.find(party.code)
    party.heard("You have a seat", "✅", first)


def test_a_second_rematch_tap_or_join_says_that_one_is_there(world):
    party = played(world)
    rematch(party)
    party.tap(party.players[1], "Rematch")
    party.tap(party.players[2], "Join")
    party.tap(party.admin, "Rematch")
    assert seated(party)[0] == names(*party.players, party.admin)
    assert [party.seat(user).carried_over for user in party.players] == [False] * 3 + [True]


def test_the_lead_passes_to_somebody_who_is_known_to_be_there(world):
    party = played(world)
    rematch(party)
    party.tap(party.players[2], "Join")
    party.tap(party.host, "Leave")
    assert party.match.host == player_of(party.players[2])


def test_a_lobby_of_kept_seats_closes_with_its_host_and_can_be_opened_again(world):
    party = played(world)
    rematch(party)
    party.tap(party.host, "Leave")
    assert party.match.status == "abandoned"
    rematch(party, party.players[1])
    assert seated(party)[0] == names(*party.players[1:])


def sit_elsewhere(party, user):
    party.world.lobby(party.world.telegram.add_group("Others", [user]), [user])


GONE = {
    "banned": lambda party, user: bans.ban(player_of(user), "Spam"),
    "forgotten": lambda party, user: forgetting.forget(player_of(user)),
    "left": lambda party, user: user.leave(party.group),
    "thrown out": lambda party, user: party.group.kick(user),
    "blocked": lambda party, user: user.block(),
    "elsewhere": sit_elsewhere,
}


@pytest.mark.parametrize("how", GONE)
def test_nobody_is_seated_who_has_gone_since(world, how):
    party = played(world)
    *others, gone = party.players
    GONE[how](party, gone)
    world.settle()
    rematch(party)
    assert seated(party) == (names(*others), 0) and not gone.find(KEPT)


def test_somebody_who_walked_out_is_not_seated_but_the_dead_and_practisers_are(world):
    party = rematches.begin(world, people=6)
    *others, leaver = party.players
    dn.play_turn(world, party.players, {0: ("kill", 4)})
    party.walk_out(leaver)
    rematches.finish(party)
    world.say(others[1], "/practice phantom")
    rematch(party)
    assert seated(party)[0] == names(*others)


def test_an_old_button_brings_the_latest_table_or_after_an_hour_nobody(world):
    party = played(world)
    old, (*others, leaver) = party.group.last, party.players
    rematch(party)
    party.tap(leaver, "Leave")
    party.say(party.host, "/abort")
    world.tap(party.host, old, "Rematch")
    party.code = world.match().code
    assert seated(party)[0] == names(*others) and others[1].find(KEPT).silent

    party.say(party.host, "/abort")
    world.advance(3601)
    world.tap(party.host, old, "Rematch")
    party.code = world.match().code
    assert seated(party)[0] == names(party.host)


@pytest.mark.parametrize(
    ("game", "other", "label"),
    [("deathnote", "phantom", "Switch to 🎭"), ("phantom", "deathnote", "Switch to 📓")],
)
def test_the_result_offers_the_other_game_to_the_same_table(world, game, other, label):
    party = played(world, game, people=3, computers=1)
    match = rematch(party, label=label)
    assert (match.game, match.preset) == (other, match.rules.default_preset)
    assert seated(party) == (names(*party.players), 1)
    party.tap(party.host, "Begin")
    assert party.match.status == "running"


def test_nobody_is_picked_from_a_table_that_is_too_big_for_the_other_game(world):
    party = played(world, people=5, computers=2)
    world.tap(party.host, party.group.last, data=f"rematch:{party.code}:phantom")
    party.code = world.match().code
    assert seated(party) == (names(party.host), 0)


def test_a_made_up_game_is_refused(world):
    party = played(world)
    world.tap(party.host, party.group.last, data=f"rematch:{party.code}:chess")
    assert world.match().code == party.code


@pytest.mark.parametrize("again", [True, False])
def test_a_shinigami_keeps_the_chair_only_by_tapping_rematch(world, again):
    party = hosting.gather(world, people=4)
    party.code = world.lobby(party.group, party.players).code
    party.tap(party.admin, "🍎")
    world.dice.rigged = [cast_for(4)]
    party.tap(party.host, "Begin")
    party.tap(party.admin, "🎲", party.admin)
    dn.write(world, party.host, "kill", 0)
    world.tap(party.admin, party.admin.last, data=f"gather:{party.code}:1:sure")
    assert party.match.status == "ended"
    match = rematch(party, party.admin if again else party.host)
    assert match.active_moderator == (player_of(party.admin) if again else None)
    assert seated(party)[0] == names(*party.players, *([] if again else [party.admin]))


def test_a_guest_keeps_their_seat(world, settings):
    settings.SASIN_PUBLIC_URL = live_table.SITE
    party = hosting.gather(world, people=3)
    party.code = world.lobby(party.group, party.players).code
    party.tap(party.host, "🎟")
    live_table.ask_as_guest(world, party.match, "Gina")
    party.tap(party.host, "Admit Gina")
    party.tap(party.host, "Begin")
    party.say(party.admin, "/abort")
    rematch(party, label="Switch to")
    assert seated(party)[0] == [*names(*party.players), "Gina"] and not party.match.rated


def test_a_full_table_is_told_within_telegrams_rates(world):
    party = played(world, people=20)
    world.advance(60)
    world.enforce_limits()
    world.telegram.clear_calls()
    rematch(party)
    assert all(user.find(KEPT) for user in party.players[1:])
    assert len([call for call in world.telegram.calls() if call.chat_id == party.group.id]) == 1
    for user in party.players[1:]:
        party.tap(user, "I'm in", user)
        world.advance(1)
    world.advance(60)
    assert "🔁" not in party.group.last.text and "20/20" in party.group.last.text
    assert all(call.status != 429 for call in world.telegram.calls())
