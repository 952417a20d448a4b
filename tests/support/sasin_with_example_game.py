"""`sasin`, with the example game added to the lists and nothing else changed."""

import os

import django

from gamecore.games import GAMES
from gamecore.site import settings
from gamecore.site.cli import main
from tests.example_game.core import LONE_NUMBER

GAMES["lone"] = LONE_NUMBER
settings.INSTALLED_APPS.append("tests.example_game")

os.environ["DJANGO_SETTINGS_MODULE"] = "gamecore.site.settings"
django.setup()  # The last list imports models.

from telegrambot.games.registry import TELEGRAM_GAMES  # noqa: E402
from tests.example_game.game import GAME  # noqa: E402

TELEGRAM_GAMES["lone"] = GAME

if __name__ == "__main__":
    main()
