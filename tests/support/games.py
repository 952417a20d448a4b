"""The listed games and the example game, for the tests that hold for every game."""

from contextlib import contextmanager
from importlib import import_module
from unittest import mock

from django.conf import settings
from django.test import modify_settings

from adminpanel.forms import rooms
from gamecore.games import GAMES
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.wiring import SCREENS
from tests.example_game.core import LONE_NUMBER
from tests.example_game.game import GAME

EXAMPLE = LONE_NUMBER.rules.key
EVERY_GAME = {**GAMES, EXAMPLE: LONE_NUMBER}


@contextmanager
def example_listed():
    import_module(settings.ROOT_URLCONF)  # What reads the lists at import must not keep the game.
    with (
        mock.patch.dict(GAMES, {EXAMPLE: LONE_NUMBER}),
        mock.patch.dict(TELEGRAM_GAMES, {EXAMPLE: GAME}),
        modify_settings(INSTALLED_APPS={"append": "tests.example_game"}),
        # These two were made from the lists at import.
        mock.patch.dict(rooms._TURNS, {f"turn__{EXAMPLE}": EXAMPLE}),
        mock.patch.dict(SCREENS.by_name, GAME.screens.by_name),
    ):
        yield
