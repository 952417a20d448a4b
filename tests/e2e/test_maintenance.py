"""Maintenance, as operators turn it on and off and as players meet it."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from adminpanel.management.commands import maintenance as command
from adminpanel.models import AuditEntry
from gamecore.actions import receiving, stops, timers
from gamecore.actions.community import parties, practice
from gamecore.models import Match, Player, Room
from gamecore.refusal import Refusal
from tests.support import deathnote, guests, schedules
from tests.support.panel import operator, submit, text
from tests.support.schedules import at
from tests.support.tournament import Cup

WHY = "Maintenance is coming up"


@pytest.fixture
def sasin(world, monkeypatch):
    monkeypatch.setattr(command, "LOOK_AGAIN_SECONDS", 0)

    def run(*arguments):
        call_command("maintenance", *arguments, stdout=(said := StringIO()))
        world.settle()
        return said.getvalue()

    return run


def test_a_running_match_finishes_and_the_panel_says_when_it_is_safe_to_stop(world):
    group, users = world.friends(4)
    match, browser = deathnote.begin(world, group, users), operator("ryuk", "run_maintenance")
    browser.post("/admin/maintenance/on/")
    page = submit(browser, "/admin/maintenance/on/")
    assert "Not yet safe to stop" in page and match.code in page
    assert "Maintenance has been on" in text(browser.get("/admin/players/"))

    deathnote.play_turn(world, users, {0: ("kill", 0)})
    assert world.match().status == "ended"
    assert "It is safe to stop" in text(browser.get("/admin/maintenance/"))
    world.advance(2)
    assert WHY in world.tap(users[0], group, "🔁").text
    assert Match.objects.count() == 1

    assert "Maintenance has been on" not in submit(browser, "/admin/maintenance/off/")
    world.advance(2)
    world.tap(users[0], group, "🔁")
    assert world.match().status == "lobby"
    logged = AuditEntry.objects.order_by("pk").values_list("action", "by_operator__username")
    assert list(logged) == [("maintenance_on", "ryuk"), ("maintenance_off", "ryuk")]


def test_matches_that_began_together_keep_their_places_in_the_list(world, sasin):
    tables = [world.friends(4) for _ in range(3)]
    codes = [deathnote.begin(world, group, users).code for group, users in tables]
    listed = f"({' '.join(codes)})"
    assert listed in sasin("on")
    for _group, users in reversed(tables):
        deathnote.write(world, users[0])
        assert listed in sasin()


def test_nothing_quick_opens_and_slow_play_goes_on(world, sasin):
    group, users = schedules.friends(world, 4)
    sasin("on")
    for words, chat in (("/new", group), ("/tournament", group), ("/new deathnote", None)):
        asked = world.say(users[0], words, chat)
        answer = (chat or users[0]).last
        assert answer.id > asked.id and WHY in answer.text, words
    player = Player.objects.get(telegram_id=users[0].id)
    own = Room.objects.create(private=True)
    for begin in (
        lambda: practice.begin(own, player, "phantom", {}),
        lambda: practice.begin_first_case(own, player, "deathnote"),
        lambda: parties.start("Party", "en"),
    ):
        with pytest.raises(Refusal, match="maintenance"):
            begin()
    assert not Match.objects.exists()

    assert world.begin(group, users, "/new deathnote 1d").status == "running"
    assert "It is safe to stop" in sasin("wait")


def test_an_open_lobby_keeps_its_seats_and_hears_when_it_can_begin(world, sasin):
    group, users = world.friends(4, "ko")
    match = world.lobby(group, users)
    lobby = group.last
    sasin("on")
    assert "점검" in group.last.text
    assert "점검" in world.tap(users[0], lobby, data=f"begin:{match.code}").text
    world.advance(2 * 3600 - 5)
    sasin("off")
    assert schedules.count(group, "점검") == 1 and "점검이 끝났어요" in group.last.text
    world.advance(600)
    world.tap(users[0], lobby, data=f"begin:{match.code}")
    assert (world.match().status, world.match().seat_count) == ("running", 4)
    assert not schedules.count(group, "점검")


@pytest.mark.parametrize("down_for", [600, 3 * 3600], ids=["briefly", "for hours"])
def test_a_weekly_start_waits_through_the_stop_and_the_series_keeps_its_time(
    world, sasin, down_for
):
    group, users = schedules.friends(world, 4)
    match = schedules.sign_up(world, group, users, "deathnote Mon 14:00 2m weekly")
    sasin("on")
    schedules.confirm(world, users, match)
    schedules.wait_until(world, at("01-04 14:01"))
    assert all(WHY in chat.last.text for chat in (group, *users))
    world.restart(down_for=down_for)
    assert world.match(match.code).status == "lobby"

    sasin("off")
    assert all(chat.find("Maintenance is over") and not chat.find(WHY) for chat in (group, *users))
    if down_for > 3600:
        assert "Are you still in?" in users[0].last.text
        schedules.confirm(world, users, match)
    world.advance_until(lambda: world.match(match.code).status == "running", 1801)
    assert world.match(match.code).seat_count == 4
    assert world.match().starts_at == at("01-11 14:00")


def test_a_tournament_waits_before_its_heats_and_before_its_final(world, sasin):
    cup = Cup(world, 5)
    sasin("on")
    assert WHY in cup.board.text and WHY in cup.tap(cup.host, "begin").text
    world.advance(1000)
    sasin("off")
    cup.begin()

    sasin("on")
    cup.finish_round()
    world.advance(3600)
    assert cup.stage == "break" and WHY in cup.board.text
    assert "It is safe to stop" in sasin("wait")
    sasin("off")
    assert "The final begins" in cup.board.text
    cup.wait_for("final", 121)


def test_the_command_waits_with_an_exit_status_and_is_logged(world, sasin):
    group, users = world.friends(4)
    match = deathnote.begin(world, group, users)
    with pytest.raises(CommandError, match="Turn it on first"):
        sasin("wait")
    with pytest.raises(CommandError, match="whole number of seconds"):
        sasin("wait", "--timeout", "5m")
    assert match.code in sasin("on")
    with pytest.raises(CommandError, match="Not yet safe") as error:
        sasin("wait", "--timeout", "0")
    assert error.value.returncode == 3
    assert "Command line Began maintenance" in text(operator().get("/admin/log/"))


def test_a_first_case_that_was_left_open_keeps_nobody_waiting(world, sasin):
    user = world.person("Mina")
    player = Player.objects.get(telegram_id=user.id)
    own, _new = Room.objects.get_or_create(chat_id=user.id, private=True)
    practice.begin_first_case(own, player, "deathnote")
    world.settle()
    assert world.match().code in sasin("on")
    world.advance(600)
    assert world.match().live and "It is safe to stop" in sasin("wait")


def test_guests_learn_of_maintenance_and_of_a_stop_at_the_live_table(world, tables, sasin):
    _screen, ann, bob = guests.party(tables, "Ann", "Bob")
    code = world.match().code
    ann.post(f"bots:{code}:3")
    sasin("on")
    assert WHY in ann.post(f"begin:{code}").text
    sasin("off")
    world.advance(2)
    assert ann.post(f"begin:{code}").status_code == 200

    receiving.interrupt()
    for _process in range(2):
        stops.tell(world.match().pk, timers.after(8))
    tables.sync(world.match().pk)
    assert bob.text.count("your clock is stopped") == 1
    world.restart(down_for=1)
    assert "your clock is stopped" not in guests.reload(tables, bob).text


def test_a_held_start_is_released_even_if_the_clock_has_stepped_back_before_it(world, sasin):
    group, users = schedules.friends(world, 4)
    match = schedules.sign_up(world, group, users, "deathnote Mon 14:00 2m")
    sasin("on")
    schedules.confirm(world, users, match)
    schedules.wait_until(world, at("01-04 14:01"))
    world.step_clock(-300)
    sasin("off")
    world.advance_until(lambda: world.match(match.code).status == "running", 301)
