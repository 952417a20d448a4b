"""A laptop or TV shows the group's view, by a key of its own."""

import pytest

from gamecore.actions.hosting import invitations
from telegrambot.web import qr
from tests.support import deathnote as dn
from tests.support.guests import begin, big_screen, come, invite, reload
from tests.support.live_table import SITE
from tests.support.table import observe_tables
from tests.telegrambot.web import test_secrecy
from tests.telegrambot.web.test_phantom_secrecy import DEALS, a_crime


@pytest.fixture
def host(world, tables, settings):
    return invite(world, tables, settings)[1]


def test_the_lobby_has_a_code_to_join_and_shows_no_strangers_name(world, tables, host):
    screen = big_screen(tables, host)
    address = f"{SITE}/table/join/{invitations.key_of(world.match())}/"
    assert qr.code_for(address) in screen.html
    come(tables, "Zoe")
    assert "let them in: 1" in screen.text
    assert "Zoe" not in screen.html
    host.press("Admit")
    assert "Zoe" in screen.text
    host.press("No more guests")
    assert "/table/join/" not in screen.html


def test_it_counts_down_tells_the_collection_and_makes_no_move(world, tables, host):
    screen = big_screen(tables, host)
    code = begin(world, host, 4)
    assert f'data-deadline="{round(world.match().deadline.timestamp() * 1000)}"' in screen.html
    assert not screen.buttons
    for tap in (f"ready:{code}:1:1", f"abort:{code}", f"screen:{code}:0", f"join:{code}"):
        assert tables.open(screen.authorization).post(tap).status_code == 403
    world.finish_phase()
    assert 'data-once="news 1" data-sound=' in screen.html


def test_no_other_key_opens_it(world, tables, host):
    screen, match = big_screen(tables, host), world.match()
    for key in ("", "wrong", "x" * 5000, match.code, invitations.key_of(match)):
        assert tables.open(f"screen {key}", "screen").status == 401
    assert tables.open(host.authorization, "screen").status == 401
    group, users = world.friends(1)
    assert tables.open(screen.authorization, world.lobby(group, users).code).status == 403


def test_the_host_switches_the_link_off_for_good(tables, host):
    screen = big_screen(tables, host)
    host.press("Switch the link off")
    assert not screen.open
    assert big_screen(tables, host).authorization != screen.authorization
    assert reload(tables, screen).status == 401


def test_it_follows_a_rematch(world, tables, host):
    screen = big_screen(tables, host)
    host.press("Yes, call it off")
    host.press("Open a new one")
    assert not screen.open
    assert world.match().code in reload(tables, screen).text


def test_no_page_tells_the_result_before_the_group_has_heard_it(world, tables):
    group, (*users, watcher) = world.friends(6)
    dn.begin(world, group, users, cast=["l", "mello", "kira", "near", "misa"], second=1)
    page = tables.open(watcher)
    screen = big_screen(tables, page)
    world.keep_pauses()
    dn.play_turn(world, users, {1: ("kill", 2)})
    assert not world.match().live
    assert 'id="result"' not in screen.html + page.html
    assert "Rematch" not in page.text
    world.advance(60)
    tables.sync(world.match().pk)
    assert 'id="result"' in screen.html
    assert 'id="result"' in page.html


def watched(world, tables, scenario, *arguments):
    """The scenario's first page sets a big screen up as soon as it is open."""
    screens, open_table = [], tables.open

    def open_with_screen(*arguments):
        tables.open = open_table
        page = open_table(*arguments)
        screens.append(big_screen(tables, page))
        return page

    tables.open = open_with_screen
    scenario(world, tables, *arguments)
    return screens


@pytest.mark.secrecy
@pytest.mark.parametrize(
    ("scenario", "one", "other"),
    [
        (
            test_secrecy.death_note,
            (["l", "mello", "kira", "near", "misa"], False),
            (["near", "mello", "misa", "kira", "l"], True),
        ),
        (a_crime, (3, DEALS[3][0]), (3, DEALS[3][1])),
    ],
)
def test_matches_that_differ_in_a_secret_send_it_the_same_bytes(tables, scenario, one, other):
    first = observe_tables(tables, watched, scenario, *one)
    assert len(first[0][0]) > 3
    assert first == observe_tables(tables, watched, scenario, *other)
