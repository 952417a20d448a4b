"""Telegram often leaves out a person's language code."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import get_language

from gamecore.models import Player, Room
from telegrambot.database.threads import SENDERS_THREAD, in_database


def newcomers(world, *languages, title="Friends", **options):
    """Nothing but their language codes tells what they speak."""
    users = [world.person(f"P{n}", code, started=False) for n, code in enumerate(languages)]
    return world.telegram.add_group(title, users, **options), users


def room():
    return Room.objects.get(private=False)


def test_a_person_gets_their_first_real_code_and_keeps_it(world):
    mina = world.person("Mina", "ko")
    assert "I am Sasin" in mina.last.text
    world.say(mina, "/start")
    assert "나는 사신" in mina.last.text
    mina.set_language("en")
    world.say(mina, "/start")
    assert "나는 사신" in mina.last.text


def test_a_choice_outlasts_the_first_real_code(world):
    group, (admin,) = newcomers(world, None)
    world.say(admin, "/language en")
    world.say(admin, "/language en", group)
    admin.set_language("ko")
    world.tap(admin, group.last, "Death Note")
    assert (room().language, Player.objects.get().language) == ("en", "en")


def test_hangul_stands_in_for_a_code_until_one_comes(world):
    group, (mina,) = newcomers(world, "en", title="보드게임")
    world.say(mina, "/help", group)
    assert room().language == "ko"
    assert "나는 사신" in world.person("민준", None).last.text
    world.tap(mina, group.last, data="do:rules")
    assert room().language == "en"


def test_a_group_turns_korean_with_its_welcome_its_lobby_and_its_people(world):
    group, (host, silent, korean) = newcomers(world, None, None, "ko", bot=False)
    host.open("https://t.me/sasin_bot?startgroup=play", group)
    world.settle()
    host.follow(world.tap(host, group, "Death Note"))
    world.settle()
    welcome, lobby = group.bot_messages
    assert "Join" in str(lobby.labels)

    world.tap(korean, lobby, "Join")
    assert "나는 사신" in group.message(welcome).text
    assert "Join" not in str(group.message(lobby).labels)
    silent.start(f"join_{world.match().code}")
    world.settle()
    assert [player.language for player in Player.objects.all()] == ["ko"] * 3
    assert "자리" in silent.last.text


def test_a_group_takes_the_language_that_its_adder_has_chosen(world):
    group, (mina,) = newcomers(world, "en", bot=False)
    world.say(mina, "/language ko")
    mina.open(next(button.url for button in mina.last.buttons if button.url), group)
    world.settle()
    assert "나는 사신" in group.last.text


def test_a_room_does_not_change_its_language_in_the_middle_of_a_match(world):
    group, (host, korean) = newcomers(world, None, "ko")
    host.start()
    world.begin(group, [host], computers=3)
    world.tap(korean, group.last, data="do:rules")
    assert room().language == "en"
    world.say(host, "/abort", group)
    world.tap(korean, group.last, data="do:rules")
    assert room().language == "ko"


@pytest.mark.parametrize("times", ["/new deathnote daily 21:00", "set_quiet:23:8"])
def test_a_room_does_not_change_its_language_if_that_moves_its_times(world, times):
    group, (host, korean) = newcomers(world, None, "ko")
    world.say(host, times if times.startswith("/") else "/settings", group)
    if not times.startswith("/"):
        world.tap(host, group.last, data=times)
    world.tap(korean, group.last, data="do:rules")
    assert room().zone.key == "UTC"

    world.tap(host, group.last, data="set_zone:Europe/Paris")
    world.tap(korean, group.last, data="do:rules")
    assert (room().language, room().zone.key) == ("ko", "Europe/Paris")


def test_only_english_that_nobody_has_used_is_unknown_after_an_upgrade(transactional_db):
    executor = MigrationExecutor(connection)
    latest, first = executor.loader.graph.leaf_nodes(), [("gamecore", "0001_initial")]
    old = executor.migrate(first).apps
    try:
        players, rooms, matches, seats = (
            old.get_model("gamecore", name).objects for name in ("Player", "Room", "Match", "Seat")
        )
        players.create(name="korean", language="ko")
        players.create(name="idle")
        rooms.create(title="korean", language="ko")
        rooms.create(title="idle")
        rooms.create(title="set up", time_zone="UTC")
        match = matches.create(room=rooms.create(title="played"), turn_seconds=60)
        seats.create(match=match, player=players.create(name="played"))
    finally:
        MigrationExecutor(connection).migrate(latest)
    for model in (Player, Room):
        assert [str(row) for row in model.objects.filter(language_known=False)] == ["idle"]


def test_no_language_outlasts_its_update_or_its_message(world):
    people = [world.person(f"P{number}", code) for number, code in enumerate(["en", "ko"] * 2)]
    for person in people:
        person.say("/nonsense")  # A refusal leaves the handler by an exception.
    world.settle()
    assert ["I do not know" in person.last.text for person in people] == [True, False] * 2
    assert world.rig.call(in_database(get_language)) == "en"
    assert world.rig.call(in_database(get_language, on=SENDERS_THREAD)) == "en"
