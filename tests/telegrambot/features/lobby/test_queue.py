"""People who come during a match queue for the next."""

import pytest

from gamecore.actions.community import bans, forgetting
from tests.support import hosting, rematches
from tests.support.hosting import player_of
from tests.support.rematches import finish, names, newcomer, rematch, seated

QUEUE = "⏭"


def queue(party, *people):
    users = [newcomer(party, name) for name in people]
    for user in users:
        party.world.tap(user, party.group.last, data=f"queue:{party.code}:1")
    return users


@hosting.everywhere
def test_a_newcomer_takes_a_computer_players_place(world, game, language):
    party = rematches.begin(world, game, language, people=2, computers=2)
    assert not party.group.find(button=QUEUE)  # They can still join this one.
    (nora,) = queue(party, "Nora")
    party.heard("in the queue", "대기", nora)
    party.say(party.admin, "/abort")
    world.restart()
    rematch(party)
    assert seated(party) == (names(*party.players, nora), 1) and party.seat(nora).carried_over
    assert not party.heard("Your wait is over", "자리가 났", nora).silent
    assert not nora.find(button=party.words("Leave the queue", "대기 취소"))


def test_somebody_in_the_queue_can_watch_meanwhile_and_keeps_their_place(world):
    party = rematches.begin(world, "phantom", people=2, computers=2)
    (nora,) = queue(party, "Nora")
    party.tap(nora, "Watch", nora)
    assert nora.find("You are watching")
    rematch(finish(party))
    assert party.seat(nora)


def test_at_a_full_table_the_queue_gets_each_seat_that_is_given_up(world):
    party = rematches.begin(world, "phantom")
    nora, omar = newcomer(party, "Nora"), newcomer(party, "Omar")
    for user in (nora, omar, nora):
        assert "queue" in party.tap(user, QUEUE).text
    assert len([message for message in nora.bot_messages if "queue" in message.text]) == 1
    rematch(finish(party))
    assert seated(party)[0] == names(*party.players) and omar.find("The table is full")
    assert "Nora, Omar" in party.group.last.text

    party.tap(party.players[3], "sit this one out", party.players[3])
    assert seated(party)[0] == names(*party.players[:3], nora) and not nora.find("is full")
    party.tap(party.host, "Begin")
    party.say(party.admin, "/abort")
    rematch(party)
    assert omar.name in seated(party)[0]


def test_any_new_quick_lobby_seats_the_queue_but_a_slow_one_does_not(world):
    party = rematches.begin(world)
    (nora,) = queue(party, "Nora")
    party.say(party.admin, "/new phantom 1d")
    assert not world.table().seat_of(player_of(nora))
    party.say(party.admin, f"/abort {party.code}")
    party.say(party.host, "/new phantom")
    party.code = world.match().code
    assert seated(party)[0] == names(party.host, nora)


def test_somebody_who_has_not_pressed_start_queues_through_the_link(world):
    party = rematches.begin(world)
    shy = newcomer(party, "Shy", started=False)
    shy.follow(party.tap(shy, QUEUE))
    world.settle()
    rematch(finish(party))
    assert seated(party)[0][-1] == "Shy"


def test_a_player_needs_no_queue_and_a_stranger_gets_none(world):
    party = rematches.begin(world)
    assert "keep your seat" in party.tap(party.host, QUEUE).text
    stranger = world.person("Stranger")
    world.tap(stranger, stranger.last, data=f"queue:{party.code}:1")
    world.say(stranger, f"/start queue_{party.code}")
    assert not party.match.room.lobby_watches.exists()


GONE = {
    "button": lambda party, user: party.tap(user, "Leave the queue", user),
    "command": lambda party, user: party.say(user, "/notify off"),
    "banned": lambda party, user: bans.ban(player_of(user), "Spam"),
    "forgotten": lambda party, user: forgetting.forget(player_of(user)),
    "left": lambda party, user: user.leave(party.group),
}


@pytest.mark.parametrize("how", GONE)
def test_leaving_the_queue(world, how):
    party = rematches.begin(world)
    (nora,) = queue(party, "Nora")
    GONE[how](party, nora)
    rematch(finish(party))
    assert seated(party)[0] == names(*party.players) and not nora.find(party.code)


def test_after_an_hour_a_place_in_the_queue_is_only_a_notification(world):
    party = rematches.begin(world)
    (nora,) = queue(party, "Nora")
    finish(party)
    world.advance(3601)
    rematch(party)
    assert seated(party)[0] == names(party.host) and nora.find("A lobby is open")


def test_somebody_who_looks_on_at_the_table_queues_there(world, tables):
    party = rematches.begin(world)
    tables.open(party.admin).press(QUEUE)
    rematch(finish(party))
    assert party.seat(party.admin).carried_over
