"""Nothing that befalls a person or a table stalls a tournament."""

import pytest

from gamecore.actions.community import bans
from gamecore.actions.hosting import table_controls
from gamecore.actions.tournaments import rounds
from gamecore.models import Player
from gamecore.table import locked_table
from tests.support.fingers import READING_SECONDS
from tests.support.tournament import Cup


def leave(cup, user):
    cup.say(user, "/leave")
    cup.confirm(user)


def leave_in_private(cup, user):
    cup.world.say(user, "/leave")
    cup.confirm(user, user)


def leave_the_group(cup, user):
    user.leave(cup.group)


def block(cup, user):
    user.block()


def be_banned(cup, user):
    bans.ban(Player.objects.get(telegram_id=user.id), "")


def be_forgotten(cup, user):
    cup.world.say(user, "/forgetme")
    cup.world.tap(user, user.last, data="forget:yes")


def abort(table):
    with locked_table(pk=table.match.pk) as locked:
        table_controls.abort(locked, table_controls.Actor(admin=True))


@pytest.mark.parametrize(
    "go", [leave, leave_in_private, leave_the_group, block, be_banned, be_forgotten]
)
def test_somebody_can_go_at_any_stage(world, go):
    cup = Cup(world, 7).begin()
    gone = [cup.host]
    go(cup, cup.host)
    world.settle()
    assert cup.tournament.host.name == "Joon"
    cup.finish_round()
    gone.append(cup.finalists()[0])
    go(cup, gone[-1])
    cup.wait_for("final")
    finalists = cup.people_at(cup.tables[-1])
    assert len(finalists) == 4 and not any(user in finalists for user in gone)
    gone.append(finalists[0])
    go(cup, gone[-1])
    world.settle()
    cup.finish_round()
    placed = cup.tournament.entrants.exclude(place=None).values_list("player__name", flat=True)
    assert sorted(placed) == sorted(user.name for user in cup.users if user not in gone)
    if go is be_forgotten:
        assert not any(user.name in cup.group.last.text for user in gone)


def test_whoever_takes_their_seat_back_is_in_again(world):
    cup = Cup(world, 5).begin()
    leaver = cup.people_at(cup.tables[0])[0]
    leave(cup, leaver)
    world.say(leaver, "/me")
    cup.finish_round()
    cup.wait_for("final")
    cup.finish_round()
    assert cup.tournament.entrants.get(player__telegram_id=leaver.id).place


def test_somebody_silent_is_played_for_and_told_that_they_are_out(world):
    cup = Cup(world, 5).begin()
    silent = cup.people_at(cup.tables[0])[0]
    cup.play_until(lambda: cup.tables[0].seats[0].absence, silent=[silent])
    cup.finish_round()
    assert silent not in cup.finalists() and "You were away" in silent.last.text


def test_if_all_are_silent_it_is_called_off(world):
    cup = Cup(world, 5).begin()
    cup.wait_for("abandoned", rounds.round_seconds(cup.tournament))
    assert "Too few have stayed" in cup.group.last.text


def test_the_people_of_an_aborted_heat_get_the_seats_that_are_left(world):
    cup = Cup(world, 6).begin()
    abort(cup.tables[0])
    world.advance(20)
    unlucky, others = map(cup.people_at, cup.tables)
    assert "no result" in unlucky[0].last.text and "Watch table 2" in unlucky[0].last.labels[0]
    assert "No result" in cup.board.text and not unlucky[0].find(button="Rematch")
    cup.finish_round()
    assert [user in others for user in cup.finalists()] == [True, True, True, False]


def test_an_aborted_final_ends_it_without_a_champion(world):
    cup = Cup(world, 5).begin()
    cup.finish_round()
    cup.wait_for("final")
    abort(cup.tables[-1])
    cup.wait_for("abandoned")
    assert "without a champion" in cup.group.last.text


def test_the_last_one_who_stays_wins_without_a_final(world):
    cup = Cup(world, 5).begin()
    cup.finish_round()
    for user in cup.users[1:]:
        user.leave(cup.group)
    cup.wait_for("ended")
    assert "Mina is the champion" in cup.group.last.text and len(cup.tables) == 2


def test_the_time_limit_also_ends_a_table_that_is_on_a_break(world):
    cup = Cup(world, 5).begin()
    assert "Only the host" in cup.say(cup.users[1], "/pause")
    cup.say(cup.host, "/pause")
    assert cup.board.text.count("Paused") == 2
    cup.tap(cup.host, "resume")
    assert [table.match.status for table in cup.tables] == ["running"] * 2
    world.advance(READING_SECONDS)
    cup.tap(cup.host, "pause")
    cup.run_out_of_time()
    cup.wait_for("break")
    assert cup.host.find("time limit is reached")


@pytest.mark.parametrize("who", ["host", "admin", "anonymous admin"])
def test_the_host_or_an_admin_can_cancel(world, who):
    cup = Cup(world, 6).begin()
    assert "Only the host" in cup.tap(cup.users[1], "cancel").text
    user = cup.host if who == "host" else cup.users[2]
    cup.group.promote(cup.users[2], anonymous=who == "anonymous admin")
    cup.say(user, "/abort", **({"anonymous": True} if who == "anonymous admin" else {}))
    if who != "anonymous admin":
        assert "somebody else" in cup.confirm(cup.users[1]).text and cup.stage == "heats"
        cup.confirm(user)
    assert "is cancelled" in cup.group.last.text and "is cancelled" in cup.users[4].last.text
    assert not any(table.match.live for table in cup.tables)
    assert not cup.tournament.timers.exists()


def test_commands_in_the_group_mean_the_tournament(world):
    cup = Cup(world, 6, joining=5).begin()
    late = cup.users[5]
    for user, command, expected in (
        (late, "/join", "you can watch a table"),
        (late, "/leave", "not in this tournament"),
        (late, "/new phantom", "A tournament is on here"),
        (cup.host, "/extend", "its tables play in private"),
        (cup.host, "/addbot", "by itself"),
        (cup.host, "/begin", "has begun"),
        (cup.host, "/kick Joon", "only a table can"),
        (cup.host, "/table", "private chat"),
        (late, "/status", "Table 2"),
    ):
        assert expected in cup.say(user, command), command
    assert sum("Table 2" in message.text for message in cup.group.bot_messages) == 1


def test_a_slow_match_beside_it_is_named_by_its_code(world):
    cup = Cup(world, 5).begin()
    slow = world.begin(cup.group, cup.users[:2], "/new phantom 1d")
    cup.say(cup.host, f"/pause {slow.code}")
    assert world.match(slow.code).status == "paused"
    assert [table.match.status for table in cup.tables] == ["running"] * 2


def test_a_latecomer_cannot_take_a_computer_players_seat(world):
    cup = Cup(world, 6, joining=5).begin()
    cup.users[5].start(f"join_{cup.tables[0].match.code}")
    world.settle()
    assert sum(len(table.people) for table in cup.tables) == 5


@pytest.mark.parametrize("button", ["Another tournament", "Death Note"])
def test_a_latecomer_has_a_place_in_what_is_played_next(world, button):
    cup = Cup(world, 6, joining=5).begin()
    assert "already have a seat" in cup.tap(cup.users[1], "join").text
    assert "played next" in cup.tap(cup.users[5], "join").text
    cup.finish_round()
    cup.wait_for("final")
    cup.finish_round()
    world.tap(cup.host, cup.group, button)
    assert "Players:" in cup.group.last.text and "Owen" in cup.group.last.text


@pytest.mark.parametrize(("game", "kept"), [("deathnote", 4), ("phantom", 0)])
def test_the_next_lobby_keeps_those_who_stayed_if_they_all_fit(world, game, kept):
    cup = Cup(world, 6).begin()
    cup.tap(cup.users[5], "leave")
    cup.confirm(cup.users[5])
    cup.finish_round()
    cup.wait_for("final")
    assert "Who reaches the final?" not in cup.board.text
    cup.finish_round()
    cup.tap(cup.host, game)
    assert cup.people_at(world.table()) == cup.users[: kept + 1]
    assert cup.group.last.text.count(" 🔁") == kept
    assert bool(cup.users[1].find("Your seat is kept for the next match")) == bool(kept)
    assert cup.tap(cup.users[1], game).alert


def test_an_outage_takes_nothing_from_the_time_limit(world):
    cup = Cup(world, 5).begin()
    world.restart(down_for=3600)
    assert [table.match.status for table in cup.tables] == ["running"] * 2


def test_the_scoreboard_follows_the_group_to_its_new_chat(world):
    cup = Cup(world, 5, supergroup=False).begin()
    cup.group.migrate()
    world.settle()
    assert "Table 2" in cup.group.last.text


def test_it_goes_on_while_the_bot_may_not_write_in_the_group(world):
    cup = Cup(world, 5).begin()
    cup.group.mute_bot()
    cup.finish_round()
    cup.wait_for("final")
    cup.group.unmute_bot()
    world.settle()
    assert "The final is on" in cup.group.last.text
