from urllib.parse import parse_qs

import pytest

from tests.support import hosting
from tests.support.live_table import SITE

OPEN = "🕹"


@pytest.fixture(autouse=True)
def public(settings):
    settings.SASIN_PUBLIC_URL = SITE


@pytest.fixture
def main_app(world):
    def set_to(page):
        world.telegram.main_web_app = page
        world.rig.call(world.rig.bot.get_me())

    set_to(f"{SITE}/table/")
    yield
    set_to(None)


def opened(user, chat):
    launch = user.open_web_app(chat.find(button=OPEN), OPEN)
    return launch.url, parse_qs(launch.init_data).get("start_param")


@hosting.either_way
def test_a_note_or_a_hand_opens_the_table_in_one_tap(world, game, language):
    party = hosting.begin(world, game, language)
    assert opened(party.host, party.host) == (f"{SITE}/table/{party.code}/", None)


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_the_lobby_and_the_board_open_the_main_app_in_one_tap(world, main_app, game):
    group, users = world.friends(2)
    code = world.lobby(group, users, f"/new {game}", computers=2).code
    expected = f"{SITE}/table/?tgWebAppStartParam={code}", [code]
    assert opened(users[1], group) == expected
    world.tap(users[0], group, "Begin")
    assert opened(users[1], group) == expected


def test_without_a_main_app_the_way_is_through_the_private_chat(world):
    party = hosting.begin(world)
    link = party.tap(party.admin, OPEN)
    party.admin.follow(link)
    stranger = world.person("Stranger")
    stranger.follow(link)
    world.settle()
    assert opened(party.admin, party.admin)[0] == f"{SITE}/table/{party.code}/"
    assert "members" in stranger.last.text and not stranger.find(button=OPEN)
    party.say(party.admin, "/abort")
    assert not party.admin.find(button=OPEN)


@pytest.mark.parametrize("game", ["deathnote", "phantom"])
def test_practice_has_the_table_too(world, game):
    mina = world.person("Mina")
    world.say(mina, f"/practice {game}")
    assert opened(mina, mina)[0] == f"{SITE}/table/{world.match().code}/"


def test_the_command_offers_this_groups_table_or_all_of_mine(world):
    group, users = world.friends(2)
    world.say(users[0], "/table")
    assert not users[0].last.buttons
    quick = world.lobby(group, users)
    world.say(users[1], "/table", group)
    assert group.last.button(OPEN).url.endswith(f"?start=table_{quick.code}")
    slow = world.lobby(group, users, "/new phantom 1d")
    world.say(users[0], "/table")
    offered = [button.web_app.url for button in users[0].last.buttons]
    assert offered == [f"{SITE}/table/{match.code}/" for match in (quick, slow)]
    world.say(users[0], "/help")
    assert "/table" in users[0].last.text


@pytest.mark.parametrize("site", ["", "http://sasin.example.com", "https://localhost"])
def test_without_an_https_address_there_is_no_trace_of_the_table(world, settings, site):
    settings.SASIN_PUBLIC_URL = site
    group, users = world.friends(2)
    match = world.lobby(group, users, computers=2)
    world.tap(users[0], group.last, data=f"guests:{match.code}:1")
    world.tap(users[0], group, "Begin")
    for command in ("/help", "/table"):
        world.say(users[0], command)
    assert "do not know that command" in users[0].last.text and world.match().rated
    sent = str([call.params for call in world.telegram.calls()])
    assert not any(trace in sent for trace in (OPEN, "🎟", "/table"))
