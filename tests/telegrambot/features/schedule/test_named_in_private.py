"""In private, /status and /table take a match's code, as every other command does."""

import pytest

from tests.support import schedules as sc


@pytest.mark.parametrize("command", ["/status", "/table"])
def test_a_code_picks_one_of_my_matches(world, settings, command):
    settings.SASIN_PUBLIC_URL = "https://sasin.example.com"
    group, (mina, joon) = sc.friends(world, 2)
    first, second = (sc.sign_up(world, group, [mina], f"{day} 9pm").code for day in ("fri", "sat"))
    world.say(mina, f"{command} {second.lower()}")
    assert second in mina.last.text and first not in mina.last.text + str(mina.last.labels)
    world.say(mina, command)
    assert first in mina.last.text + str(mina.last.labels)

    world.say(mina, f"{command} ZZZZZZ")
    world.say(joon, f"{command} {second}")
    assert mina.last.text == joon.last.text and first not in mina.last.text
