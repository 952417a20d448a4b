"""Guests alone, in a room with no chat and no admin."""

import pytest

from gamecore.actions.community import parties
from gamecore.models import Match
from tests.support.guests import begin, come, party, reload


def host_name(world):
    return world.match().host.name


@pytest.mark.parametrize(
    ("game", "computers"),
    [("deathnote", 3), pytest.param("phantom", 1, marks=pytest.mark.thorough)],
)
def test_a_whole_match_and_a_rematch_need_no_telegram(world, tables, game, computers):
    screen, ann, bob = party(tables, "Ann", "Bob")
    calls = len(world.telegram.calls())
    assert ann.post(f"game:{world.match().code}:{game}").status_code == 200
    begin(world, ann, computers)
    for _phase in range(200):
        if not world.match().live:
            break
        for page in (ann, bob):
            if "Take my seat back" in page.text:
                page.press("Take my seat back")
        world.finish_phase()
    world.advance(60)
    tables.sync(world.match().pk)
    assert (world.match().game, world.match().rated) == (game, False)
    assert not world.match().live
    assert bob.press("Rematch").status_code == 200
    assert ann.post("guest:enter").status_code == 200
    assert {"Ann", "Bob"} <= set(reload(tables, screen).text.split())
    assert len(world.telegram.calls()) == calls


def test_the_host_sets_no_clock_and_collects(world, tables):
    _screen, ann, bob = party(tables, "Ann", "Bob")
    ann.press("Play with no clock")
    code = begin(world, ann, 3)
    assert "data-deadline" not in bob.html
    assert bob.post(f"collect:{code}:1").status_code == 409
    ann.press("Collect")
    assert "Ann called for the notes" in bob.text
    assert "data-deadline" in bob.html


@pytest.mark.parametrize("begun", [False, True])
def test_a_player_takes_over_only_from_a_host_who_has_gone(world, tables, begun):
    _screen, ann, bob = party(tables, "Ann", "Bob")
    if begun:
        begin(world, ann, 3)
    assert bob.press("Take over").status_code == 409
    ann.close()
    world.advance(15)
    assert bob.press("Take over").status_code == 200
    assert host_name(world) == "Bob"
    assert bob.press("Remove Ann").status_code == 200


def test_a_newcomer_takes_over_only_a_deserted_lobby(world, tables):
    _screen, ann, bob = party(tables, "Ann", "Bob")
    ann.close()
    cho = come(tables, "Cho")
    world.advance(61)
    assert cho.press("Take over").status_code == 409
    bob.close()
    world.advance(15)
    assert cho.press("Take over").status_code == 200
    assert host_name(world) == "Cho"


def test_whoever_scans_the_code_opens_a_lobby_that_has_closed(world, tables):
    screen, ann = party(tables, "Ann")
    ann.press("Leave", ending=world.match().code)
    assert world.match().status == Match.Status.ABANDONED
    assert "Scan the code to open a new lobby" in screen.text
    assert "Players: 1/" in come(tables, "Bob").text
    assert host_name(world) == "Bob"


def test_a_restart_goes_on_with_the_same_party(world, tables):
    screen, _ann = party(tables, "Ann")
    assert screen.authorization == f"screen {parties.start('Party', 'en')}"
    assert screen.authorization != f"screen {parties.start('Party', 'en', afresh=True)}"
