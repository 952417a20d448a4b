"""Every verb that a page can send, from people who may not use it, and with bad arguments."""

import pytest

from gamecore.models import TimelineEntry
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.web import acting, company_taps, hosting_taps, page_taps
from tests.support import first_case, guests
from tests.support.chats import data_of

ARGUMENTS = ("", ":1:1", ":1:held:1", ":1:%00", ":" + "9" * 15, ":1:1:" + "9" * 15)


def verbs_of(game):
    live = TELEGRAM_GAMES[game].live_table
    own = (page_taps.routes, hosting_taps.routes, company_taps.routes, live.routes)
    return sorted({*acting.CHAT_VERBS, *live.chat_verbs, *(v for each in own for v in each.taps)})


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_no_tap_of_an_outsider_changes_the_match(world, tables, settings, game):
    _users, host = guests.invite(world, tables, settings, game, people=2)
    removed, waiting = guests.admit(tables, host, "Removed"), guests.come(tables, "Waiting")
    host.press("Remove Removed")
    screen = guests.big_screen(tables, host)
    code = guests.begin(world, host, computers=2)
    stranger = tables.open(world.person("Stranger"))
    screen.code = code

    def state():
        return world.match().move_count, world.match().status, TimelineEntry.objects.count()

    before = state()
    for page in (removed, waiting, screen, stranger):
        for verb in verbs_of(game):
            assert page.post(f"{verb}:{code}:1").status_code in (401, 403, 409), verb
    assert state() == before


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_no_arguments_make_a_guests_tap_fail(world, tables, settings, game):
    _users, host = guests.invite(world, tables, settings, game, people=2)
    guest = guests.admit(tables, host, "Ann")
    code = guests.begin(world, host, computers=1)
    for verb in sorted(set(verbs_of(game)) - {"quit", "leave"}):
        for arguments in ARGUMENTS:
            tap = f"{verb}:{code}{arguments}"
            assert guest.post(tap).status_code in (200, 409), tap
    assert world.match().status == "running"


def test_refused_words_are_not_kept(world, tables):
    group, users = world.friends(4)
    code = world.begin(group, users).code
    page = tables.open(users[0])
    for tap in ("speech:{}:private", "line:{}:9:private", "tell:{}:graveyard:private"):
        assert page.post(tap.format(code)).status_code == 409
    kept = [str(entry.data) for entry in TimelineEntry.objects.all()]
    assert len(kept) >= 3
    assert "private" not in "".join(kept)


def test_the_timeline_says_how_late_a_name_was_written(world, tables):
    group, users = world.friends(4)
    code = world.begin(group, users).code
    page = tables.open(users[0])
    world.finish_phase()
    world.advance(2)
    assert page.post(f"write:{code}:1:0:2").status_code == 409
    refused = TimelineEntry.objects.get(kind="refused")
    assert (refused.phase, round(refused.data["late"])) == (1, 2)


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_the_first_case_offers_no_control_of_a_clock_that_it_lacks(world, tables, game):
    user = first_case.start(world, game)
    page, code = tables.open(user), world.match().code
    world.tap(user, user.last, data=f"table:{code}:open")
    offered = [*page.buttons, *data_of(user.last)]
    assert f"table:{code}:abort" in offered
    assert not [tap for tap in offered if tap.startswith(("pause:", "collect:", "extend:"))]
