"""A game that the shared code has never heard of works everywhere, once it is listed."""

import io
import json
import re
import sys
from datetime import date

import httpx
import pytest
from django.core.management import call_command

from gamecore.games import GAMES
from gamecore.models import Room
from telegrambot.games.registry import TELEGRAM_GAMES
from tests.support import panel, schedules
from tests.support.chats import times_sent
from tests.support.processes import Machine
from tests.support.secrecy import observe
from tools.friends import Friends
from tools.servers import free_port

pytestmark = pytest.mark.usefixtures("example_game")


def pick(world, user, number):
    return world.tap(user, user.last, str(number))


def mina_wins(world):
    """Five rounds with a prize of 2 each."""
    group, (mina, joon) = world.friends(2)
    world.dice.rigged = [[2]] * 5
    world.begin(group, [mina, joon], "/new lone")
    for _round in range(5):
        pick(world, mina, 4)
        pick(world, joon, 3)
    return group, mina


def printed(*arguments):
    call_command(*map(str, arguments), stdout=(out := io.StringIO()), stderr=io.StringIO())
    return out.getvalue()


def test_the_core_and_the_bot_list_the_same_games():
    assert list(TELEGRAM_GAMES) == list(GAMES)


def test_a_match_runs_from_the_lobby_through_every_timer_to_its_result(world):
    group, (mina, joon) = world.friends(2)
    world.say(mina, "/new Lone Number 60s", group)
    assert "Pick the highest number" in group.last.text
    world.tap(joon, group, "Join")
    world.tap(mina, group, "Fill to 4")
    world.tap(mina, group, "Begin")

    pick(world, mina, 4)
    assert "You picked 4" in mina.last.text
    world.advance(10)
    assert "Yet to pick: Joon\n" in group.last.text
    world.finish_phase()
    assert [times_sent(world, user, "still your move") for user in (mina, joon)] == [0, 1]
    assert group.find("Joon ran out of time") and "missed the last deadline" in joon.last.text
    picks = world.match().moves.filter(seat_number__isnull=False).order_by("number")
    assert [move.source for move in picks] == ["person", "computer", "computer", "timeout"]

    while world.match().live:
        for user in (mina, joon):
            pick(world, user, 2)
        world.finish_phase()
    assert (world.match().status, world.match().ending) == ("ended", "most_points")
    assert "Won by" in group.last.text and not group.find(button="My pick")
    world.tap(mina, group, "Rematch")
    assert (world.match().status, world.match().game) == ("lobby", "lone")


@pytest.mark.secrecy
def test_a_pick_is_secret_and_final(world):
    def scenario(world, number):
        group, (mina, joon) = world.friends(2)
        world.begin(group, [mina, joon], "/new lone")
        prompt = mina.last
        pick(world, mina, number)
        assert "already picked" in world.tap(mina, prompt, "2").text
        world.advance(59)
        return group, joon

    assert observe(world, scenario, 1) == observe(world, scenario, 4)


def test_the_welcome_opens_it_with_the_rooms_settings(world):
    group, (mina,) = world.friends(1)
    world.say(mina, "/settings", group)
    for label in ("Lone Number", "2 min", "7"):
        world.tap(mina, group.last, label)
    assert "Rounds: 7" in group.last.text

    world.say(mina, "/start", group)
    world.tap(mina, group.last, "Lone Number")
    match = world.match()
    assert (match.game, match.turn_seconds, match.options) == ("lone", 120, {"rounds": 7})


def test_it_can_be_read_about_and_practised(world):
    mina = world.person("Mina")
    world.say(mina, "/rules")
    world.tap(mina, mina.last, "Lone Number")
    assert "everybody secretly picks a number" in mina.last.text

    world.say(mina, "/practice")
    world.tap(mina, mina.last, "Practise Lone Number")
    for _round in range(2):
        world.tap(mina, mina.find("Pick a number"), "4")
        world.finish_phase()
    assert world.match().status == "ended" and "Won by" in mina.last.text


def test_a_scheduled_match_is_cut_to_fit_its_last_day(world):
    group, users = schedules.friends(world, 2)
    match = schedules.sign_up(world, group, users, "lone fri 9pm")
    schedules.choose(world, users[0], group, match, "pace", 86400)
    schedules.choose(world, users[0], group, match, "end", date(2027, 1, 10).toordinal())
    schedules.confirm(world, users, match)
    world.advance_until(lambda: world.match().deadline, 86400)
    assert "Round 1 of 2" in users[0].last.text


def test_its_result_reaches_the_standings_and_the_records(world, tmp_path):
    group, mina = mina_wins(world)
    for command, words in (
        ("/history", "Mina (10 points)"),
        ("/stats", "Won 1 of 1"),
        ("/top", "Mina"),
    ):
        world.say(mina, command, group)
        assert words in group.last.text.partition("Lone Number")[2], group.last.text

    (file := tmp_path / "matches.jsonl").write_text(printed("export_matches"))
    assert "Mina 4, Joon 3 → +2 for Mina" in printed("replay", file)
    assert json.loads(printed("replay", "--json", file))["scores"] == [10, 0]


def test_the_panel_shows_it_and_sets_its_turn_length(world):
    group, mina = mina_wins(world)
    ended, room = world.match(), Room.objects.get(private=False)
    running = world.begin(group, [mina], "/new lone", computers=1)
    client = panel.operator(owner=True)
    for path in ("", "matches/?game=lone", f"players/{ended.host_id}/", f"rooms/{room.pk}/"):
        assert "Lone Number" in panel.text(client.get(f"/admin/{path}")), path
    page = panel.text(client.get(f"/admin/matches/{ended.code}/?step=15&log=all"))
    assert "Won on points" in page and page.count("Picked 4") == 5
    assert "Yet to pick" in panel.text(client.get(f"/admin/matches/{running.code}/"))

    form = client.get(f"/admin/rooms/{room.pk}/").context["form"]
    fields = {field.name: field.value() for field in form if field.value()}
    panel.submit(client, f"/admin/rooms/{room.pk}/settings/", **fields | {"turn__lone": "45s"})
    assert Room.objects.get(pk=room.pk).turn_seconds == {"lone": 45}


@pytest.mark.secrecy
def test_its_replay_shows_each_viewer_what_they_knew(world, client):
    mina_wins(world)

    def page(step, viewer):
        address = f"/replay/{world.match().replay_key}/?step={step}&as={viewer}"
        return panel.text(client.get(address))

    for viewer, seen in (("all", "4"), ("1", "4"), ("2", "?"), ("group", "?")):
        assert f"Mina {seen} 0 Joon – 0" in page(2, viewer)
    last = page(15, "group")
    assert "Round 5" in last and "Mina 4 10 Joon 3 0" in last and "Won by: Mina" in last


def test_the_lab_measures_it():
    table = printed("simulate", "lone", "--matches", 50, "--seats", "hard,easy", "--jobs", 1)
    assert "most_points" in table and "hard" in table


@pytest.mark.thorough
def test_a_new_process_needs_only_the_lists(tmp_path):
    """The `example_game` fixture also patches what is made from the lists. This does not."""
    program, port = [sys.executable, "-m", "tests.support.sasin_with_example_game"], free_port()
    address = f"http://127.0.0.1:{port}"
    with Machine(tmp_path) as machine, httpx.Client(base_url=address, trust_env=False) as browser:
        sasin = machine.start("run", "--port", port, program=program, SASIN_PUBLIC_URL=address)
        friends = Friends(machine.telegram)
        mina = friends.users[0]
        mina.say("/practice lone")
        friends.wait_for(lambda: mina.find("Pick a number"))

        mina.say(f"/panel@{machine.telegram.bot_username}", friends.group)
        link = friends.wait_for(lambda: mina.find(button="panel")).buttons[0].url
        token = browser.get(link).cookies["csrftoken"]
        browser.post(link, data={"csrfmiddlewaretoken": token})
        room = re.search(
            r"/admin/rooms/\d+/", browser.get("/admin/rooms/", follow_redirects=True).text
        )[0]
        assert "Turn length: Lone Number" in browser.get(room).text
        assert browser.get("/static/lone/drawing.css").status_code == 200
        assert sasin.stop() == 0 and "ERROR" not in sasin.output
