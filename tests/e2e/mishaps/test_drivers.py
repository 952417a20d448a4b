from tests.support.game_drivers import DRIVERS
from tests.support.games import EVERY_GAME


def test_the_mishap_tests_can_play_every_game():
    missing = sorted(EVERY_GAME.keys() - DRIVERS.keys())
    assert not missing, f"Add a Driver for {missing} to tests/support/game_drivers.py"
