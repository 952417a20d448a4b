"""A refused link costs the button, never the message."""

import re

import pytest

from tests.support import deathnote as dn

REFUSAL = "Bad Request: BUTTON_URL_INVALID"


def test_the_result_is_delivered_without_a_link_to_localhost(world, settings):
    settings.SASIN_PUBLIC_URL = "http://localhost:8000"
    group, users = world.friends(7)
    dn.begin(world, group, users, second=4)
    dn.play_turn(world, users, {0: ("kill", 5), 2: ("block", 0)})
    dn.play_turn(world, users, {2: ("arrest", 0)})
    assert world.match().status == "ended"
    assert not any(button.url for button in group.find(button="Rematch").buttons)

    world.say(users[0], "/history", group)
    assert "replay" not in group.last.html
    assert not [call for call in world.telegram.calls() if "URL" in call.error]


def test_a_message_and_its_edit_outlive_a_link_that_only_telegram_refuses(world):
    group, (mina, joon) = world.friends(2)
    with world.faults.error(400, REFUSAL, method="sendMessage", times=1):
        world.say(mina, "/new", group)
    assert group.find(button="Join") and not any(button.url for button in group.last.buttons)
    with world.faults.error(400, REFUSAL, method="editMessageText", times=1):
        world.tap(joon, group, "Join")
    assert "Joon" in group.last.text


@pytest.mark.parametrize("address", ["http://localhost:8000", "https://sasin.example"])
def test_the_panels_address_is_written_out_if_it_cannot_be_a_button(world, settings, address):
    settings.SASIN_PUBLIC_URL = address
    group, (admin,) = world.friends(1)
    if "." in address:
        world.faults.error(400, REFUSAL, method="sendMessage", chat=admin, times=1)
    world.say(admin, "/panel", group)
    (written,) = admin.last.covered("code")
    assert re.fullmatch(f"{address}/admin/link/.+/", written)
    assert not admin.last.protect_content  # That would keep it from being copied.
