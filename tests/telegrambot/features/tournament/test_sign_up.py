"""The ways into a tournament, and its sign-up."""

import pytest

from gamecore.actions.community import bans
from gamecore.models import Match, Player, Result, Seat, Tournament
from gamecore.queries import tournaments
from tests.support import phantom, rematches
from tests.support.fingers import READING_SECONDS
from tests.support.tournament import Cup


def signed_up(cup):
    return [entrant.player.name for entrant in tournaments.entrants(cup.tournament)]


@pytest.mark.parametrize("typed", ["/tournament", "/new tournament", "/new 괴인 토너먼트"])
def test_a_command_opens_it(world, typed):
    cup = Cup(world, 2, opened=False)
    assert "4 more needed" in cup.say(cup.host, typed)
    assert signed_up(cup) == ["Mina"] and not Match.objects.exists()


@pytest.mark.parametrize("typed", ["/start", "/new", "/new phantom", "/help"])
def test_a_button_opens_it_from_the_welcome_and_from_a_new_lobby(world, typed):
    cup = Cup(world, 2, opened=False)
    cup.say(cup.host, typed)
    cup.press(cup.host, cup.group, "cupopen:")
    assert (cup.stage, cup.tournament.game, signed_up(cup)) == ("sign_up", "phantom", ["Mina"])
    assert not any(match.live for match in Match.objects.all())


@pytest.mark.parametrize("tapper", [0, 4])
def test_a_full_lobby_becomes_one_with_a_tap_and_keeps_whoever_found_no_seat(world, tapper):
    cup = Cup(world, 6, opened=False)
    match = world.lobby(cup.group, cup.users[:4], "/new phantom 2m")
    lobby = cup.group.last
    for late in cup.users[4:]:
        assert "Make it a tournament" in world.tap(late, lobby, data=f"join:{match.code}").text
    assert "no seat for Hana, Owen" in cup.group.last.text
    world.advance(READING_SECONDS)
    world.tap(cup.users[tapper], cup.group.last, "Make it a tournament")
    assert signed_up(cup) == [user.name for user in cup.users]
    assert (cup.tournament.host.name, cup.tournament.turn_seconds) == ("Mina", 120)
    assert not cup.group.find("no seat for") and cup.group.find("has become a tournament")


def test_a_stranger_cannot_turn_a_lobby_with_free_seats_into_one(world):
    cup = Cup(world, 3, opened=False)
    world.lobby(cup.group, cup.users[:2], "/new phantom")
    assert cup.press(cup.users[2], cup.group, "cupopen:").text == "Tap Join first."


def test_the_end_of_a_match_carries_its_table_over(world):
    cup = Cup(world, 5, opened=False)
    mina, joon, sora = table = cup.users[:3]
    phantom.begin(world, cup.group, table, target=5)
    phantom.play_out(world, table)
    cup.press(joon, cup.group, "cupopen:")
    assert signed_up(cup) == ["Joon", "Mina", "Sora"] and cup.tournament.options["target"] == 5
    assert "kept a place" in mina.last.text
    cup.tap(sora, "leave", sora)
    assert signed_up(cup) == ["Joon", "Mina"] and not sora.find("kept a place")


def test_somebody_who_never_opened_the_private_chat_is_led_there(world):
    cup = Cup(world, 2)
    newcomer = world.person("Nari", started=False)
    newcomer.join(cup.group)
    tap = cup.tap(newcomer, "join")
    assert "Nari" not in signed_up(cup)
    newcomer.follow(tap)
    world.settle()
    assert "Nari" in cup.board.text and "You are signed up" in newcomer.last.text


def test_its_link_is_only_for_the_group(world):
    cup, outsider = Cup(world, 1), world.person("Nari")
    outsider.start(f"cupjoin_{cup.tournament.pk}")
    world.settle()
    assert signed_up(cup) == ["Mina"] and "members of its group" in outsider.last.text


def test_it_takes_five_to_sixteen_people(world):
    cup = Cup(world, 17, joining=4)
    assert "needs 5 people, so 1 more" in cup.tap(cup.host, "begin").text
    answers = [cup.tap(user, "join").text for user in cup.users[4:]]
    assert answers[-1] == "The tournament is full: it takes 16 people."
    assert len(signed_up(cup)) == 16


def test_too_few_can_play_at_one_table_instead(world):
    cup = Cup(world, 3)
    cup.tap(cup.users[1], "lobby")
    assert world.table().labels == ["Mina", "Joon", "Sora"] and not cup.tournament.live
    assert "Players: 3/4" in cup.group.last.text


def test_the_host_passes_on_and_the_last_to_leave_closes_it(world):
    cup = Cup(world, 2)
    cup.say(cup.host, "/leave")
    assert "Joon 👑" in cup.board.text
    cup.tap(cup.users[1], "leave")
    assert cup.stage == "abandoned"


def test_a_sign_up_that_nobody_begins_closes(world):
    cup = Cup(world, 2)
    cup.wait_for("abandoned", 15 * 60 + 1)
    assert "Nobody began" in cup.group.last.text
    assert "Players: 1/4" in cup.say(cup.host, "/new phantom")


def test_whoever_is_kicked_banned_or_gone_loses_their_place(world):
    cup = Cup(world, 6)
    _mina, joon, sora, theo, hana, _owen = cup.users
    assert "Only the host" in cup.say(sora, "/kick Joon")
    cup.say(cup.host, "/kick joon")
    bans.ban(Player.objects.get(telegram_id=sora.id), "")
    theo.block()
    hana.leave(cup.group)
    world.settle()
    assert signed_up(cup) == ["Mina", "Owen"] and "Players: 2/16" in cup.board.text
    assert "removed" in cup.tap(joon, "join").text
    assert "barred" in cup.tap(sora, "join").text


def test_one_thing_is_gathered_at_a_time(world):
    cup = Cup(world, 2)
    assert "A tournament is on here" in cup.say(cup.host, "/new")
    assert "Players: 2/16" in cup.say(cup.host, "/tournament")
    cup.tap(cup.host, "cancel")
    cup.confirm(cup.host)
    world.begin(cup.group, cup.users, "/new phantom")
    assert "A match is being played" in cup.say(cup.host, "/tournament")
    assert Tournament.objects.count() == 1


def test_names_stay_text_and_namesakes_are_told_apart(world):
    cup = Cup(world, 5, joining=2)
    for user, name in zip(cup.users[2:], ("<b>Al</b>", "Mina", "Mina"), strict=True):
        user.rename(name)
        cup.tap(user, "join")
    cup.begin()
    assert all(name in cup.board.text for name in ("<b>Al<", "Mina 2", "Mina 3"))


def test_made_up_buttons_are_refused(world):
    cup = Cup(world, 2)
    pk = cup.tournament.pk
    other, (stranger,) = world.friends(1, title="Others")
    world.say(stranger, "/help", other)
    for data in (
        f"cup:{pk}:win",
        f"cupset:{pk}:target:0",
        f"cupset:{pk}:length:86400",
        "cupopen:x",
    ):
        assert world.tap(cup.host, cup.board, data=data).alert
        world.advance(READING_SECONDS)
    assert world.tap(stranger, other.last, data=f"cup:{pk}:join").alert
    assert world.tap(stranger, stranger.last, data=f"cup:{pk}:join").alert
    assert (cup.tournament.turn_seconds, signed_up(cup)) == (60, ["Mina", "Joon"])


def test_whoever_was_carried_over_and_never_moves_loses_nothing(world):
    cup = Cup(world, 5, opened=False)
    mina, joon = pair = cup.users[:2]
    phantom.begin(world, cup.group, pair, target=5)
    phantom.play_out(world, pair)
    cup.press(mina, cup.group, "cupopen:")
    for user in cup.users[2:]:
        cup.tap(user, "join")
    cup.begin()
    seat = Seat.objects.filter(player__telegram_id=joon.id, match__tournament=cup.tournament)
    cup.play_until(lambda: seat.get().absence, silent=[joon])
    cup.finish_round()
    assert joon not in cup.finalists() and not seat.get().missed
    assert not Result.objects.filter(match=seat.get().match, player=seat.get().player).exists()


def test_a_results_button_still_leads_to_a_tournament_after_somebody_tapped_rematch(world):
    party = rematches.played(world, people=5)
    result = party.group.find(button="Rematch")
    rematches.rematch(party, party.players[1])
    assert not world.tap(party.host, result, "🏆").alert
    assert "Players: 5/16" in party.group.last.text
