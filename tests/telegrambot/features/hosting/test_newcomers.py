"""Latecomers, seats that change hands, and /notify."""

import pytest

from gamecore.actions.community import forgetting
from gamecore.actions.hosting import handovers, table_controls
from gamecore.actions.hosting.table_controls import Actor
from gamecore.db.transaction import writing
from gamecore.refusal import Refusal
from tests.support import deathnote as dn
from tests.support import hosting, phantom
from tests.support.chats import times_sent
from tests.support.hosting import OPERATOR, both_languages, everywhere, player_of


@everywhere
def test_a_latecomer_takes_a_computers_seat_and_never_a_second(world, game, language):
    party = hosting.begin(world, game, language, people=1, computers=3)
    late = world.person("Late", language, started=False)
    party.group.add(late)
    late.open(party.tap(late, "🙋").url)
    world.settle()
    assert "Late" in party.heard("joins, in the seat of", "자리를 이어받았어요").text
    party.heard("under way", "진행 중", late)
    assert any(message.protect_content for message in late.bot_messages)

    number = party.seat(late).number
    party.walk_out(late)
    assert party.tap(late, "🙋").alert
    assert [seat.number for seat in party.match.seats.filter(player=player_of(late))] == [number]


def test_a_latecomer_gets_time_to_rewrite_the_computers_note(world):
    party = hosting.begin(world, people=1)
    world.advance(115)
    party.say(party.admin, "/join")
    assert party.seconds_left == 30
    dn.write(world, party.admin)
    assert party.match.moves.last().source == "person"


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_the_door_closes_after_the_first_round(world, game):
    party = hosting.begin(world, game, people=1, computers=5 if game == "deathnote" else 1)
    if game == "deathnote":
        world.finish_phase()
    else:
        phantom.play_crime(world, party.players)
    assert not party.group.find(button="Join")
    assert "too late" in party.say(party.admin, "/join")


@pytest.mark.secrecy
@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_death_note_seat_that_a_person_has_held_goes_to_nobody_else(world, language):
    party = hosting.begin(world, language=language, people=4)
    leaver = party.players[3]
    party.walk_out(leaver)
    assert party.words("see their card", "카드가 보이기") in party.say(party.admin, "/join")
    with pytest.raises(Refusal, match="seat_was_held"):
        party.act(table_controls.replace, OPERATOR, party.seat(leaver), player_of(party.admin))
    assert not any(message.protect_content for message in party.admin.bot_messages)


@pytest.mark.secrecy
def test_whoever_may_have_seen_cards_under_another_name_closes_the_door(world):
    party = hosting.begin(world)
    entry = party.match.timeline.create(kind=handovers.SECRETS_SEEN, phase=1)
    assert "no more players" in party.say(party.admin, "/join")
    entry.delete()
    with writing():
        forgetting.forget(player_of(party.players[1]))
    party.players[1].start()
    world.settle()
    assert "no more players" in party.say(party.players[1], "/join")


@both_languages
def test_a_phantom_seat_can_change_hands_and_the_walk_out_still_lost(world, language):
    party = hosting.begin(world, "phantom", language, computers=1)
    leaver, newcomer = party.players[1], player_of(party.admin)
    party.walk_out(leaver)
    seat = party.seat(leaver)
    for partial in (Actor(player_of(party.host)), Actor(newcomer, admin=True)):
        with pytest.raises(Refusal, match="not_impartial"):
            party.act(table_controls.replace, partial, seat, newcomer)

    party.act(table_controls.replace, OPERATOR, seat, newcomer)
    assert leaver.name in party.heard("gave the seat of", "넘겼어요").text
    assert party.seat(party.admin).by_person
    assert player_of(leaver).former_seats.get().lost
    assert phantom.table_in(party.admin).protect_content
    assert party.words("cannot take another", "다시 자리를") in party.say(leaver, "/join")


@both_languages
def test_notify_tells_once_and_its_button_seats(world, language):
    party = hosting.gather(world, language)
    fickle, stranger = party.players[1], world.person("New", language, started=False)
    party.group.add(stranger)
    party.say(party.admin, "/notify")
    party.say(fickle, "/notify")
    party.say(fickle, "/notify off")
    party.say(stranger, "/notify")
    link = party.group.last.buttons[0].url
    fickle.open(link[:-1] + "x")
    stranger.open(link)
    world.settle()

    party.say(party.host, "/new")
    news = party.words("A lobby is open", "대기실이 열렸어요")
    assert party.admin.find(news)
    assert not fickle.find(news)
    stranger.open(party.tap(stranger, "🙋", stranger).url)
    world.settle()
    assert party.seat(stranger)

    party.menu(fickle, "🔔")
    party.say(party.host, "/abort")
    party.say(party.host, "/new phantom")
    assert fickle.find(news)
    assert times_sent(world, party.admin, news) == 1 and not party.admin.find(news)
