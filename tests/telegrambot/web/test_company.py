"""The graveyard and the guesses at the live table."""

from urllib.parse import quote

import pytest

from gamecore.actions.hosting import invitations
from gamecore.actions.hosting.table_controls import Actor
from gamecore.models import RelayLine, TimelineEntry
from gamecore.rules.deathnote import cast_for
from tests.support import deathnote, live_table, phantom
from tests.support.graveyard import KIRA, MELLO, NEAR, L, heard, with_two_out
from tests.support.table import observe_tables


def tell(page, text, circle="graveyard"):
    return page.post(f"tell:{page.code}:{circle}:{quote(text, safe='')}")


def test_lines_pass_between_a_page_and_a_chat_as_text(world, tables):
    _group, users = with_two_out(world)
    page = tables.open(users[NEAR])
    assert "Talk to the others who are out" in page.text
    assert tell(page, "<i>boo</i>: 가").status_code == 200
    assert users[MELLO].last.text.endswith("Sora: <i>boo</i>: 가")
    world.say(users[MELLO], "eek")
    assert "Theo eek" in page.text
    assert "<i>boo" not in page.html
    assert not heard(world, users[NEAR], "eek")
    page.press("Mute")
    assert "eek" not in page.text
    page.press("Unmute")
    assert "eek" in page.text
    assert "up to 300" in tell(page, "가" * 301).json()["text"]


def test_a_guest_who_is_out_talks_and_guesses(world, tables):
    group, users = world.friends(6)
    match = world.lobby(group, users)
    live_table.act(world, match, invitations.open_to_guests, Actor(match.host))
    guest, token = live_table.ask_as_guest(world, match, "Gina")
    live_table.act(world, match, invitations.admit, Actor(match.host), guest.pk)
    page = tables.open(f"guest {token}")
    world.dice.rigged = [cast_for(7)]
    world.tap(users[0], group.last, data=f"begin:{match.code}")
    assert "Graveyard" not in page.text
    for victim in (6, NEAR):
        for seat, user in enumerate(users):
            deathnote.write(world, user, *(("kill", victim) if seat == KIRA else ()))
        world.finish_phase()
    tell(page, "hi")
    assert users[NEAR].last.text.endswith("Gina: hi")
    assert page.press(ending=f"victim:{L}").status_code == 200
    assert "✓ Joon" in page.text


def test_a_member_guesses_at_the_table_and_is_sent_nothing_in_private(world, tables):
    group, users = world.friends(3)
    phantom.begin(world, group, users, target=5)
    wendy = world.person("Wendy")
    wendy.join(group)
    before, page = len(wendy.bot_messages), tables.open(wendy)
    assert page.press(ending="culprit:1").status_code == 200
    phantom.play_crime(world, users, group)
    assert "of 1 so far" in page.text
    phantom.play_out(world, users, group)
    assert "👁 Wendy" in page.text
    assert len(wendy.bot_messages) == before


@pytest.mark.secrecy
def test_a_page_shows_the_graveyard_only_to_a_watcher_who_has_asked(world, tables):
    group, users = with_two_out(world)
    wendy = world.person("Wendy")
    wendy.join(group)
    watcher, player = tables.open(wendy), tables.open(users[L])
    world.say(users[NEAR], "psst")
    assert "psst" not in watcher.html
    assert player.post(f"haunt:{player.code}:sure").status_code == 409
    watcher.press("take no seat")
    assert "psst" in watcher.text
    assert "7 days" in tables.open(users[NEAR]).text
    for page in (watcher, player):
        assert tell(page, "secret").status_code == 409
    assert "psst" not in str(player.received)
    assert RelayLine.objects.count() == 1
    assert not any("secret" in str(entry.data) for entry in TimelineEntry.objects.all())


def chatter(world, tables, talking):
    group, users = with_two_out(world)
    wendy = world.person("Wendy")
    wendy.join(group)
    pages = [tables.open(user) for user in (users[KIRA], users[L], wendy)]
    ghost = tables.open(users[NEAR])
    if talking:
        tell(ghost, "Mina is Kira")
        ghost.press(ending=f"victim:{L}")
    world.advance(5)
    return pages


@pytest.mark.secrecy
def test_no_other_page_is_sent_a_byte_more_when_the_dead_talk(tables):
    assert observe_tables(tables, chatter, True) == observe_tables(tables, chatter, False)
