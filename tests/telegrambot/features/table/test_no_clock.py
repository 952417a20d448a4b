import pytest

from gamecore.actions.turns.clock import IDLE_SECONDS, IDLE_WARNING_SECONDS
from tests.support import deathnote as dn
from tests.support import hosting, phantom
from tests.support.live_table import begin_without_clock

UNTIL_ASKED = IDLE_SECONDS - IDLE_WARNING_SECONDS


def countdowns(party):
    chats = (party.group, party.admin, *party.players)
    messages = [message for chat in chats for message in chat.bot_messages]
    return [message.text for message in messages if "tg-time" in message.html]


def test_the_length_button_leads_to_no_clock_and_back(world):
    group, users = world.friends(2)
    world.lobby(group, users, "/new deathnote 10m")
    world.tap(users[0], group, "⏱")
    assert "No clock" in group.last.text and world.match().untimed
    world.advance(1)
    world.tap(users[0], group, "⏱ No clock")
    assert "30 s a turn" in group.last.text and not world.match().untimed


def test_a_slow_match_keeps_its_clock(world):
    group, users = world.friends(2)
    match = world.lobby(group, users, "/new deathnote 2d")
    assert "quick" in world.tap(users[0], group.last, data=f"noclock:{match.code}").text
    world.advance(1)
    world.tap(users[0], group, "⏱")
    assert world.match().turn_seconds == 3600


@hosting.either_way
def test_a_turn_waits_and_nothing_shows_a_deadline(world, game, language):
    party = begin_without_clock(world, game, language)
    phase = party.match.phase
    world.advance(UNTIL_ASKED - 1)
    for command in ("/status", "/schedule"):
        party.say(party.host, command)
    world.say(party.host, "/status")
    assert party.match.phase == phase and not countdowns(party)
    assert "⏳" not in party.host.last.text
    party.heard("No clock", "시간제한 없음")
    assert not any(seat.missed for seat in party.match.seats.all())


def test_the_notes_are_collected_when_all_are_ready(world):
    party = begin_without_clock(world)
    world.advance(900)
    for user in party.players:
        dn.write(world, user)
        dn.ready(world, user)
    assert party.match.phase == 2 and party.match.open_ended


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_the_hosts_word_gives_a_last_call_with_a_true_countdown(world, game):
    party = begin_without_clock(world, game)
    phase = party.match.phase
    assert "no clock" in party.say(party.host, "/extend")
    party.tap(party.host, "⚙️")
    assert not party.group.find(button="Add 1")
    party.say(party.host, "/collect")
    assert party.seconds_left == 30 and countdowns(party)
    assert not party.group.find("No clock")
    world.advance(31)
    assert party.match.phase > phase and party.match.open_ended and not countdowns(party)


def test_a_player_who_never_moves_can_always_be_hurried(world):
    party = begin_without_clock(world, "phantom")
    for _move in range(7):
        phase = party.match.phase
        party.say(party.host, "/collect")
        world.advance(31)
        assert party.match.phase > phase


def test_a_human_shinigami_collects_at_a_word_or_when_all_are_ready(world):
    party = begin_without_clock(world, people=4, moderated=True)
    world.tap(party.admin, party.admin, "🎲")
    world.advance(1200)
    assert party.match.moderated and not countdowns(party)
    for user in party.players:
        dn.write(world, user)
    world.tap(party.admin, party.admin, "Collect now")
    world.advance(1)
    world.tap(party.admin, party.admin, "🎲")
    for user in party.players:
        dn.write(world, user)
        dn.ready(world, user)
    assert world.table().rules.resolved(world.table().state) == 2


@hosting.either_way
def test_a_forgotten_match_is_called_off_after_a_question(world, game, language):
    party = begin_without_clock(world, game, language)
    world.advance(UNTIL_ASKED)
    party.heard("still playing?", "아직 하고 있나요")
    world.advance(IDLE_WARNING_SECONDS)
    assert (party.match.status, party.match.stop_reason) == ("abandoned", "idle")
    party.heard("Nobody has played", "오랫동안 아무도")
    assert not countdowns(party)


@pytest.mark.parametrize("sign", ["button", "move"])
def test_a_sign_of_life_keeps_the_match(world, sign):
    party = begin_without_clock(world, "phantom")
    world.advance(UNTIL_ASKED + 100)
    assert "no seat" in party.tap(party.admin, "still playing").text
    if sign == "button":
        party.tap(party.players[1], "still playing")
    else:
        phantom.move(world, party.players)
    assert not party.group.find("still playing?")
    world.advance(UNTIL_ASKED)
    assert party.match.live and party.group.find("still playing?")


def test_neither_a_pause_nor_an_outage_uses_up_the_limit(world):
    party = begin_without_clock(world)
    world.advance(UNTIL_ASKED + 200)
    party.say(party.host, "/pause")
    assert not party.group.find("still playing?")
    world.advance(600)
    assert party.seconds_left == IDLE_SECONDS and not countdowns(party)
    world.restart(down_for=3 * IDLE_SECONDS)
    assert party.seconds_left == IDLE_SECONDS and not countdowns(party)
    assert party.match.phase == 1


def test_turns_with_only_computers_left_do_not_wait(world):
    party = begin_without_clock(world, people=5)
    for seat, user in enumerate(party.players):
        dn.write(world, user, *(("kill", 4) if seat == 0 else ()))
        dn.ready(world, user)
    for user in party.players[:4]:
        assert party.match.open_ended
        party.walk_out(user)
    assert party.seconds_left == 30 and countdowns(party)
    world.advance(31)
    assert not party.match.live or (party.match.phase == 3 and party.match.countdown_to)


def test_a_rematch_has_no_clock_either(world):
    party = begin_without_clock(world)
    party.say(party.admin, "/abort")
    party.tap(party.host, "Rematch")
    assert world.match().untimed and "No clock" in party.group.last.text
