"""The live table of a match with no group."""

import pytest

from gamecore.actions.community import parties
from gamecore.models import Match
from tests.support import deathnote, live_table
from tests.support.invited import begin_deathnote, come, gather, heard, link_of, people, press


@pytest.fixture(autouse=True)
def public_address(world, settings):
    settings.SASIN_PUBLIC_URL = live_table.SITE


def test_it_opens_from_the_chat_and_what_is_done_there_reaches_every_chat(world, tables):
    host, friend = people(world, 2)
    gather(world, [host, friend], "/new phantom")
    assert friend.last.button("Open the table").web_app

    page = tables.open(friend)
    page.press("Begin")
    assert heard(host, "Round 1")
    assert "Round 1" in page.text


def test_the_talk_shows_at_the_table(world, tables):
    users = people(world, 4)
    begin_deathnote(world, users)
    page = tables.open(users[1])
    world.say(users[0], "I <3 apples")
    assert "I <3 apples" in page.text


@pytest.mark.secrecy
def test_only_those_who_came_by_the_link_and_were_not_removed_can_look(world, tables):
    host, leaver, pest, stranger = people(world, 4)
    gather(world, [host, pest])
    come(world, leaver, link_of(host))
    press(world, leaver, "leave:")
    pages = {user: tables.open(user) for user in (leaver, pest, stranger)}
    assert [page.open for page in pages.values()] == [True, True, False]

    world.say(host, "/kick Sora")
    assert not pages[pest].open
    press(world, host, "link:")
    assert not pages[leaver].open


@pytest.mark.secrecy
def test_the_graveyard_does_not_show_at_a_living_players_table(world, tables):
    users = people(world, 6)
    begin_deathnote(world, users)
    deathnote.play_turn(world, users, {0: ("kill", 2)})
    living, dead = tables.open(users[1]), tables.open(users[2])
    world.say(users[2], "It was Mina")
    dead.post(f"tell:{world.match().code}:table:It%20was%20Mina")
    living.post(f"tell:{world.match().code}:table:Who%3F")
    assert heard(users[3], "Joon: Who?")
    assert not heard(users[3], "It was Mina")
    assert "It was Mina" in dead.text
    assert not any("It was Mina" in piece for _time, piece in living.received)


def test_a_guest_can_be_let_in_and_no_party_takes_the_table_for_its_own(world, tables):
    (host,) = people(world, 1)
    match = gather(world, [host])
    press(world, host, "guests:")
    live_table.ask_as_guest(world, match, "Gina")
    press(world, host, "admit:")
    assert world.table().labels == ["Mina", "Gina"]

    parties.start("Kitchen", "en")
    assert Match.objects.count() == 2
