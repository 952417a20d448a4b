import pytest

from gamecore.actions.community import guests
from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import bot_switch, human_moderator, invitations, table_controls
from gamecore.actions.hosting.table_controls import Actor
from gamecore.actions.turns import play
from gamecore.db.transaction import writing
from gamecore.models import GuestRequest, Player, Rating
from gamecore.refusal import Refusal
from gamecore.rules.deathnote import Action, cast_for
from telegrambot.models import Outgoing
from telegrambot.operations import pruning
from tests.support import deathnote as dn
from tests.support import hosting
from tests.support.live_table import SITE, act, ask_as_guest, write

DAY = 86400


@pytest.fixture(autouse=True)
def public(settings):
    settings.SASIN_PUBLIC_URL = SITE


def open_lobby(world, language="en", people=3, command="/new"):
    party = hosting.gather(world, language, people)
    party.code = world.lobby(party.group, party.players, command).code
    party.tap(party.host, "🎟")
    return party


def seat_guest(party, name="Gina"):
    guest, token = ask_as_guest(party.world, party.match, name)
    party.world.advance(1)
    party.tap(party.host, f"✅ Admit {name}")
    party.world.advance(1)
    return guest, token


def begin(party):
    party.world.dice.rigged = [cast_for(party.match.seats.count())]
    party.tap(party.host, "Begin")


def refusal(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value.code


@hosting.both_languages
def test_the_host_invites_admits_and_declines(world, language):
    party = open_lobby(world, language)
    key = invitations.key_of(party.match)
    assert f"<code>{SITE}/table/join/{key}/</code>" in party.group.last.html and len(key) >= 22
    gina, _token = ask_as_guest(world, party.match, "<b>Gina")
    gus, _token = ask_as_guest(world, party.match, "Gus")
    waiting = party.heard("<b>Gina, Gus", "<b>Gina, Gus")

    assert party.tap(party.players[1], "Gina").text and not world.table().seat_of(gina)
    party.tap(party.host, "Gina")
    party.heard("4. <b>Gina 🎟", "4. <b>Gina 🎟")
    world.advance(1)
    assert world.tap(party.host, waiting, "Gina").text and len(world.table().seats) == 4
    world.advance(1)
    party.tap(party.host, party.words("Decline", "거절"))
    assert not party.group.find("Gus")
    assert refusal(act, world, party.match, invitations.ask, key, gus) == "guest_declined"


def test_only_the_host_or_an_admin_opens_a_match_and_only_a_quick_one(world):
    party = hosting.gather(world)
    quick = world.lobby(party.group, party.players)
    assert "host" in party.tap(party.players[1], "Invite guests").text
    slow = world.lobby(party.group, party.players, "/new 1d")
    assert not any("guests" in label for label in party.group.last.labels)
    assert "quick" in world.tap(party.host, party.group.last, data=f"guests:{slow.code}:1").text
    party.tap(party.admin, "Invite guests")
    assert invitations.key_of(quick) and not invitations.key_of(slow)


def test_nothing_but_the_key_and_the_host_gets_a_guest_in(world):
    party, other = open_lobby(world), open_lobby(world)
    guest, _token = guests.create("Gina", "en")
    for key in (party.code, "", "\0", "x" * 5000, invitations.key_of(other.match)):
        assert refusal(act, world, party.match, invitations.ask, key, guest) == "no_such_invitation"
    act(world, party.match, invitations.ask, invitations.key_of(party.match), guest)
    for action in (lobby.join, human_moderator.become_moderator, invitations.require_admitted):
        assert refusal(act, world, party.match, action, guest) == "not_admitted"


def test_closing_kills_the_link_and_keeps_the_seated(world):
    party = open_lobby(world)
    key = invitations.key_of(party.match)
    gina, _token = seat_guest(party)
    ask_as_guest(world, party.match, "Gus")
    party.tap(party.host, "No more guests")
    assert refusal(invitations.match_for, key) == "no_such_invitation"
    assert party.group.find("With guests") and not party.group.find("Gus")
    act(world, party.match, invitations.require_admitted, gina)
    world.advance(1)
    party.tap(party.host, "Invite guests")
    assert invitations.key_of(party.match) != key


def test_a_lobby_that_no_guest_came_to_is_rated_again_once_closed(world):
    party = open_lobby(world)
    world.advance(1)
    party.tap(party.host, "No more guests")
    assert party.match.rated and "unrated" not in party.group.last.text


def test_names_and_the_queue_have_limits(world):
    party = open_lobby(world)
    assert refusal(guests.create, "x" * 65, "en") == "too_long"
    assert refusal(guests.create, " \u200b🤖\0", "en") == "guest_needs_a_name"
    for _guest in range(invitations.MAX_WAITING):
        ask_as_guest(world, party.match, party.host.name)
    assert f"{party.host.name} 9" in party.group.last.text
    before = Player.objects.count()
    assert refusal(ask_as_guest, world, party.match, "Late") == "too_many_waiting"
    assert Player.objects.count() == before


def test_a_token_finds_its_guest_and_is_not_stored(world):
    guest, token = guests.create("Gina", "ko-KR")
    assert guests.by_token(token) == guest and guest.language == "ko"
    assert token not in str(list(Player.objects.values()))
    for wrong in ("", guest.token_hash, token[:-1], "\ud800", token * 9):
        assert guests.by_token(wrong) is None


def test_a_match_with_a_guest_is_unrated_and_sends_them_nothing(world):
    party = open_lobby(world)
    gina, _token = seat_guest(party)
    ask_as_guest(world, party.match, "Late")
    begin(party)
    assert party.match.deadline and not party.group.find("Late")
    for data in ("topic:{}:character", "whom:{}:3"):
        world.tap(party.host, party.group.last, data=data.format(party.code))
    write(world, party.match, gina)
    dn.play_turn(world, party.players, {0: ("kill", 0)})

    assert party.match.status == "ended" and party.group.find("open to guests")
    assert not Rating.objects.exists() and not Outgoing.objects.filter(player=gina).exists()
    assert not any(">Gina</a>" in message.html for message in party.group.bot_messages)


def test_a_guest_who_stays_away_loses_the_seat_like_anybody(world):
    party = open_lobby(world)
    gina, _token = seat_guest(party)
    begin(party)
    for _turn in range(2):
        dn.play_turn(world, party.players)
    assert world.table().seat_of(gina).absence == "missed"


def test_a_rematch_keeps_the_link_and_the_admitted_but_not_the_removed(world):
    party = open_lobby(world, people=4)
    key = invitations.key_of(party.match)
    (gina, _token), (gus, _other) = seat_guest(party), seat_guest(party, "Gus")
    party.say(party.host, "/kick Gus")
    for action, *arguments in ((invitations.require_admitted, gus), (invitations.ask, key, gus)):
        assert refusal(act, world, party.match, action, *arguments) == "kicked"
    begin(party)
    party.say(party.admin, "/abort")
    party.tap(party.host, "Rematch")

    rematch = invitations.match_for(key)
    assert rematch == world.match() and not rematch.rated
    act(world, rematch, invitations.ask, key, gina)
    assert world.table().seat_of(gina)
    assert refusal(act, world, rematch, invitations.ask, key, gus) == "guest_declined"


def test_a_guest_is_forgotten_whether_seated_or_waiting(world):
    party = open_lobby(world)
    gina, token = seat_guest(party)
    gus, _token = ask_as_guest(world, party.match, "Gus")
    guests.forget(gus)
    world.settle()
    assert not party.group.find("Gus")
    begin(party)
    guests.forget(gina)
    world.settle()
    assert guests.by_token(token) is None and not GuestRequest.objects.exists()
    assert world.table().seats[3].label == "👤" and world.table().seats[3].absence == "left"
    assert not Player.objects.filter(name__in=("Gina", "Gus")).exists()
    assert refusal(guests.forget, hosting.player_of(party.host)) == "not_a_guest"


def test_old_guests_are_pruned(world):
    def remembered_after(seconds):
        world.jump(seconds)
        pruning.prune()
        return set(Player.objects.filter(name__in=("Gina", "Gus")).values_list("name", flat=True))

    party = open_lobby(world)
    seat_guest(party)
    ask_as_guest(world, party.match, "Gus")
    begin(party)
    party.say(party.admin, "/abort")
    assert remembered_after(DAY - 60) == {"Gina", "Gus"}
    assert remembered_after(120) == {"Gina"}
    assert remembered_after(29 * DAY) == set()
    assert not hosting.player_of(party.host).forgotten


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_guests_play_a_whole_match_with_no_chat_at_all(world, game):
    host, _token = guests.create("Hana", "ko")
    match = guests.open_lobby(guests.open_room("Our table", "ko"), host, game).match
    friend, _token = ask_as_guest(world, match, "Gina")
    act(world, match, invitations.admit, Actor(host), friend.pk)
    act(world, match, lobby.set_computers, host, 2)
    act(world, match, lobby.set_no_clock, host)
    act(world, match, lobby.begin, host)
    assert bot_switch.hold_all(()) == 0
    world.restart()
    act(world, match, table_controls.pause, Actor(host))
    act(world, match, table_controls.resume, Actor(host))

    while (table := world.table()).match.live:
        if not table.owing:
            world.finish_phase()
        elif game == "deathnote":
            write(world, match, table.owing[0].player, Action.BLANK)
        else:
            seat = table.owing[0]
            move = table.legal_moves(seat)[0]
            act(world, match, play.make_move, seat.player, table.match.phase, move)
    assert table.match.status == "ended" and not Outgoing.objects.exists()

    with writing():
        again = lobby.open_rematch(table.match, friend)
    assert again.seat_of(friend) and again.match.host == friend and invitations.key_of(again.match)
