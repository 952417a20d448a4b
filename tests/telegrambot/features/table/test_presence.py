import pytest

from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import presence
from gamecore.actions.turns import play
from gamecore.models import Player
from gamecore.rules.deathnote import Action
from tests.support import deathnote as dn
from tests.support import hosting, phantom
from tests.support.hosting import player_of
from tests.support.live_table import SITE, act, sit, wait_for_sweep, write
from tests.support.secrecy import observe

AT_TABLE = "You are at the table"


@pytest.fixture(autouse=True)
def public(settings):
    settings.SASIN_PUBLIC_URL = SITE


def begin_at_table(world, people=4, game="deathnote", cast=None):
    party = hosting.gather(world, people=people)
    match = world.lobby(party.group, party.players, f"/new {game} 2m")
    party.code = match.code
    sit(world, match, *party.players)
    if game == "deathnote":
        world.dice.rigged = [cast or dn.cast_for(people)]
    party.tap(party.host, "Begin")
    return party


def play_at_table(party, *, ready=True):
    """Everybody thinks, writes, changes their mind and, with `ready`, gets ready."""
    world, match = party.world, party.match
    for user in party.players:
        sit(world, match, *party.players)
        world.advance(10)
        table = world.table()
        seat = table.seat_of(player_of(user))
        act(world, match, play.make_move, seat.player, match.phase, table.legal_moves(seat)[-1])
        write(world, match, seat.player, ready=ready)
    while party.match.phase == match.phase:
        sit(world, match, *party.players)
        world.advance(10)


@pytest.mark.parametrize("ready", [True, False])
def test_a_seven_player_turn_at_the_table_costs_at_most_18_calls(world, ready):
    party = begin_at_table(world, 7)
    for _turn in range(2):
        world.telegram.clear_calls()
        play_at_table(party, ready=ready)
        calls = world.telegram.calls()
        assert len(calls) <= 18 and {call.chat_id for call in calls} == {party.group.id}
    assert party.match.phase == 3


def test_the_turn_in_which_the_chats_notes_give_way_is_within_the_budget_too(world):
    party = hosting.begin(world, people=7)
    sit(world, party.match, *party.players)
    for user in party.players:
        write(world, party.match, player_of(user), ready=user != party.host)
    world.telegram.clear_calls()
    act(world, party.match, play.set_ready, player_of(party.host), 1, ready=True)
    play_at_table(party)
    assert len(world.telegram.calls()) <= 18
    assert all(len(user.find(AT_TABLE).buttons) == 2 for user in party.players)


def test_somebody_who_is_out_is_asked_to_guess_in_the_chat_only_once_they_leave_the_table(world):
    party = begin_at_table(world, 7)
    victim = party.players[6]
    for user in party.players[1:]:
        write(world, party.match, player_of(user))
    write(world, party.match, player_of(party.host), Action.KILL, 6)
    assert party.match.phase == 2 and not victim.find("Who is Kira?")

    presence.leave(party.match.pk, player_of(victim).pk)
    wait_for_sweep(world, presence.AFTER_LEAVING.seconds)
    assert "Who is Kira?" in victim.last.text


def test_a_note_that_is_in_the_chat_follows_the_moves_made_at_the_table(world):
    party = hosting.begin(world, people=4)
    sit(world, party.match, party.host)
    write(world, party.match, player_of(party.host), Action.KILL, 2)
    note = dn.note_of(party.host)
    assert "Written" in note.text and "You are ready" in note.text


@pytest.mark.parametrize("way", ["closes it", "is cut off", "asks"])
def test_whoever_goes_back_to_the_chat_finds_a_true_note(world, way):
    party = begin_at_table(world)
    assert party.host.find(AT_TABLE) and not party.host.find("Your note")
    play_at_table(party)
    write(world, party.match, player_of(party.host), Action.KILL, 2, ready=False)
    if way == "closes it":
        presence.leave(party.match.pk, player_of(party.host).pk)
        wait_for_sweep(world, presence.AFTER_LEAVING.seconds)
    elif way == "is cut off":
        wait_for_sweep(world, presence.LASTS.seconds)
    else:
        world.tap(party.host, party.host, "Play in the chat")
    note = dn.note_of(party.host)
    assert "turn 2" in note.text and "Nothing is written" not in note.text
    assert not party.host.find(AT_TABLE)
    assert dn.write(world, party.host).text == "Written."


def test_a_reload_costs_no_call(world):
    party = begin_at_table(world)
    world.telegram.clear_calls()
    presence.leave(party.match.pk, player_of(party.host).pk)
    wait_for_sweep(world, 2)
    sit(world, party.match, party.host)
    wait_for_sweep(world, 10)
    assert not world.telegram.calls()


def test_a_hand_waits_at_the_table_and_nothing_of_it_outlives_the_match(world):
    party = begin_at_table(world, 3, "phantom")
    while not phantom.view(world).crimes:
        table = world.table()
        seat = table.owing[0]
        move = table.legal_moves(seat)[0]
        act(world, table.match, play.make_move, seat.player, table.match.phase, move)
    assert [m.text for m in party.host.bot_messages if AT_TABLE in m.text] == [party.host.last.text]
    mover = party.players[world.table().owing[0].index]
    presence.leave(party.match.pk, player_of(mover).pk)
    wait_for_sweep(world, 5)
    assert "Your move" in mover.last.text
    party.say(party.admin, "/abort")
    assert not any(user.find(AT_TABLE) for user in party.players)


def test_the_clock_does_not_wait_for_telegram_once_the_table_is_open(world):
    party = hosting.gather(world, people=4)
    party.code = world.lobby(party.group, party.players).code
    world.faults.flood(600, chat=party.players[1])
    party.tap(party.host, "Begin")
    assert party.match.deadline is None
    sit(world, party.match, party.players[1])
    assert party.match.deadline


def test_somebody_at_the_table_keeps_their_seat_when_they_block_the_bot(world):
    party = begin_at_table(world)
    away = party.players[1]
    away.block()
    play_at_table(party)
    assert party.seat(away).by_person and party.match.deadline
    wait_for_sweep(world, presence.LASTS.seconds)
    assert party.seat(away).by_person
    world.finish_phase()
    assert party.seat(away).absence == "unreachable"


def test_somebody_who_never_pressed_start_can_play_at_the_table(world):
    party = hosting.gather(world, people=3)
    party.code = world.lobby(party.group, party.players).code
    shy = world.person("Shy", started=False)
    shy.join(party.group)
    party.tap(shy, "Join")
    sit(world, party.match, shy)
    act(world, party.match, lobby.join, player_of(shy))
    party.tap(party.host, "Begin")
    write(world, party.match, player_of(shy))
    assert party.seat(shy).ready_phase == 1 and party.match.deadline
    assert not Player.objects.get(telegram_id=shy.id).reachable


@pytest.mark.secrecy
def test_coming_and_going_tells_nobody_a_secret(world):
    def scenario(world, cast):
        party = begin_at_table(world, cast=cast)
        world.telegram.clear_calls()
        for user in party.players[:2]:
            write(world, party.match, player_of(user))
            presence.leave(party.match.pk, player_of(user).pk)
            wait_for_sweep(world, 6)
        world.finish_phase()
        return [party.group, party.players[2]]

    kira, detective, *others = dn.cast_for(4)
    assert observe(world, scenario, [kira, detective, *others]) == observe(
        world, scenario, [detective, kira, *others]
    )
